package pearsort.measure;

import java.util.List;
import java.util.Optional;
import pearsort.detect.Detection;
import pearsort.picture.DefectKind;
import pearsort.picture.Picture;

/**
 * The pixels of one blemish in one view.
 *
 * @param pixels the centres of all or an even sample of them, as x and y; none if only its box is known
 * @param area in pixels
 */
public record Patch(Detection detection, List<double[]> pixels, double area) {
    /** Where a blemish can be: on the fruit, and not on its calyx. */
    interface Ground {
        boolean holds(double x, double y);
    }

    static Patch of(Picture picture, Ground ground, Detection defect) {
        return isCut(defect) ? Scratch.find(picture, ground, defect) : Blotch.find(picture, ground, defect);
    }

    static boolean isCut(Detection defect) {
        return defect.kind().equals(Optional.of(DefectKind.CUT));
    }
}
