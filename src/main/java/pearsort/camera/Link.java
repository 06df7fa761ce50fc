package pearsort.camera;

import java.util.Optional;
import pearsort.picture.Picture;

/** One connection to a live camera. One thread opens it, reads it and closes it, and it is never used again. */
public interface Link extends AutoCloseable {
    /** Makes a connection, with every setting applied. */
    interface Opener {
        /** @throws CameraException if there is none to be had now */
        Link open();
    }

    record Size(int width, int height) {
        public static Size of(Picture picture) {
            return new Size(picture.width(), picture.height());
        }

        @Override
        public String toString() {
            return width + " x " + height;
        }
    }

    Size size();

    /**
     * Waits a little for a frame, whose number counts exposures from any origin and skips those that were lost.
     *
     * @throws CameraException if the camera is lost
     */
    Optional<Frame> next();

    @Override
    void close();
}
