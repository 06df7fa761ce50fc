package pearsort.measure;

import java.util.Arrays;
import java.util.List;
import pearsort.detect.Detection;
import pearsort.picture.Box;
import pearsort.picture.Picture;

/**
 * Finds the line of an elongated defect in its box. Such a box is mostly sound skin, whose shading varies by more than
 * a thin line differs from it, so the line is sought as a valley: darker than the skin on both sides.
 */
final class Scratch {
    /** Pixels from a line's middle to sound skin. */
    private static final int REACH = 3;

    private static final int[][] ACROSS = {{REACH, 0}, {0, REACH}, {REACH - 1, REACH - 1}, {REACH - 1, 1 - REACH}};
    /** A line may break for this many pixels, as under a highlight. */
    private static final int GAP = 2;

    /** The model's box often stops short of a line's faint ends, by up to this many pixels or this share of its length. */
    private static final int BEYOND_BOX = 8;

    private static final double SHARE_BEYOND_BOX = 0.4;

    private Scratch() {}

    static Patch find(Picture picture, Patch.Ground ground, Detection defect) {
        List<double[]> line = pixels(picture, ground, defect.box());
        return new Patch(defect, line, line.size());
    }

    /** The centres of the line's pixels; none if the box shows no line. */
    private static List<double[]> pixels(Picture picture, Patch.Ground ground, Box box) {
        Box area = box.grow(Math.max(BEYOND_BOX, SHARE_BEYOND_BOX * box.longSide()))
                .intersect(picture.bounds().grow(-REACH));
        int left = (int) area.x0();
        int top = (int) area.y0();
        int width = Math.max(0, (int) area.x1() - left);
        double[] depths = new double[width * Math.max(0, (int) area.y1() - top)];
        if (depths.length == 0) {
            return List.of();
        }
        Arrays.setAll(depths, i -> depth(picture, ground, left + i % width, top + i / width));
        // The line has at least as many pixels as the box is long.
        double core = Linear.quantile(depths, Math.max(0, 1 - 0.6 * box.longSide() / depths.length));
        Mask dark = new Mask(area);
        double least = Math.max(0.02, 0.39 * core);
        for (int i = 0; i < depths.length; i++) {
            if (depths[i] > least) {
                dark.set(dark.cellOf(left + i % width, top + Math.floorDiv(i, width)));
            }
        }
        dark.keepLargest(GAP);
        return dark.centres();
    }

    /** The share by which a pixel is darker than both its sides, in the direction where that is most. */
    private static double depth(Picture picture, Patch.Ground ground, int x, int y) {
        if (!ground.holds(x + 0.5, y + 0.5)) {
            return 0;
        }
        double sides = 0;
        for (int[] step : ACROSS) {
            sides = Math.max(
                    sides,
                    Math.min(
                            brightness(picture, x + step[0], y + step[1]),
                            brightness(picture, x - step[0], y - step[1])));
        }
        return 1 - brightness(picture, x, y) / sides;
    }

    private static double brightness(Picture picture, int x, int y) {
        return picture.at(x, y, 1) + picture.at(x, y, 2) + 10.0;
    }
}
