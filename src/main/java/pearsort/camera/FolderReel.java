package pearsort.camera;

import java.nio.file.Path;
import java.util.Iterator;
import java.util.Optional;
import java.util.function.Function;
import pearsort.picture.Picture;
import pearsort.picture.PictureFiles;
import pearsort.support.InputException;

/** The pictures of a folder, in the order of their names. */
final class FolderReel implements Reel {
    private final Iterator<Path> files;

    private final Function<Path, Picture> reader;

    FolderReel(Path folder, Function<Path, Picture> reader) {
        this.reader = reader;
        files = PictureFiles.list(folder).iterator();
    }

    @Override
    public Optional<Picture> next() {
        try {
            return files.hasNext() ? Optional.of(reader.apply(files.next())) : Optional.empty();
        } catch (InputException e) {
            throw new LostPicture(e);
        }
    }

    @Override
    public void close() {}
}
