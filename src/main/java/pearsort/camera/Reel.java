package pearsort.camera;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import pearsort.picture.Picture;
import pearsort.picture.PictureFiles;
import pearsort.support.InputException;

/** Stored pictures in order: a video file or a folder. */
public interface Reel extends AutoCloseable {
    /** @throws InputException if it is neither, or cannot be read */
    static Reel open(Path path) {
        return Files.isDirectory(path) ? new FolderReel(path, PictureFiles::read) : new VideoReel(path);
    }

    /**
     * The next picture, or nothing at the end.
     *
     * @throws LostPicture if this one is unreadable and the next may be read
     * @throws InputException if the reel is broken from here on
     */
    Optional<Picture> next();

    @Override
    void close();

    /** One picture is lost, and the count of the others holds. */
    final class LostPicture extends RuntimeException {
        private static final long serialVersionUID = 1;

        LostPicture(InputException cause) {
            super(cause.getMessage(), cause);
        }
    }
}
