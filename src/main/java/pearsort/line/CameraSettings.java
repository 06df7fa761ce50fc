package pearsort.line;

import org.jspecify.annotations.Nullable;
import pearsort.camera.Source;
import pearsort.camera.Travel;
import pearsort.picture.Box;
import pearsort.track.Sync;

/**
 * One of a lane's cameras. Pixels are the camera's own.
 *
 * @param roi the lane's part of the picture; null for all of it
 * @param datumPixel the column, or the row if fruit move up or down, of carrier n's centre at Position = 256·(n + offsetCarriers)
 * @param place where the config says this, for messages
 */
public record CameraSettings(
        Source source,
        double mmPerPixel,
        Travel travel,
        @Nullable Box roi,
        double datumPixel,
        double offsetCarriers,
        Sync sync,
        Part part,
        String place) {}
