package pearsort.calibrate;

import org.jspecify.annotations.Nullable;
import pearsort.camera.Link;
import pearsort.camera.Strip;
import pearsort.camera.Travel;
import pearsort.picture.Box;
import pearsort.picture.Picture;
import pearsort.support.InputException;

/**
 * Where the config expects a lane in its camera's picture.
 *
 * @param roi null for all of the picture
 */
public record Aim(@Nullable Box roi, Travel travel, double mmPerPixel, double datumPixel, double pitchMm) {
    Box regionIn(Picture picture) {
        return roi == null ? picture.bounds() : roi;
    }

    boolean fits(Picture picture) {
        return regionIn(picture).x1() <= picture.width() && regionIn(picture).y1() <= picture.height();
    }

    /** @throws InputException if the roi does not fit */
    public Strip stripOf(Picture picture) {
        if (!fits(picture)) {
            throw new InputException(
                    "The roi reaches outside the camera's " + Link.Size.of(picture) + " picture; make it smaller.");
        }
        return new Strip(regionIn(picture), travel, mmPerPixel);
    }
}
