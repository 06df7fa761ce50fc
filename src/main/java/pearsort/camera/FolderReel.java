package pearsort.camera;

import java.nio.file.Path;
import java.util.Iterator;
import java.util.Optional;
import pearsort.picture.Picture;
import pearsort.picture.PictureFiles;
import pearsort.support.InputException;

/** The pictures of a folder, in the order of their names. */
final class FolderReel implements Reel {
    private final Iterator<Path> files;

    FolderReel(Path folder) {
        files = PictureFiles.list(folder).iterator();
    }

    @Override
    public Optional<Picture> next() {
        try {
            return files.hasNext() ? Optional.of(PictureFiles.read(files.next())) : Optional.empty();
        } catch (InputException e) {
            throw new LostPicture(e);
        }
    }

    @Override
    public void close() {}
}
