package pearsort.camera;

import pearsort.picture.Box;
import pearsort.picture.Picture;

/**
 * How bright a part of a picture is, in grey levels.
 *
 * @param darkest the 2nd percentile
 * @param low the 20th
 * @param brightest the 98th
 * @param clipped the share whose green is at the sensor's limit
 * @param clippedSkin the share that is clipped and still yellow, as fruit is and a white belt is not
 */
public record Levels(int darkest, int low, int median, int brightest, double clipped, double clippedSkin) {
    private static final int STEP = 4;
    private static final int LIMIT = 250;
    private static final int BLUEST_SKIN = 200;

    /** Of the fruit's path. */
    public static Levels of(Picture strip) {
        return of(strip, 0, Cells.pathTop(strip), strip.width(), Cells.pathBottom(strip));
    }

    /** Of the middle of a box, which is all fruit whichever way the fruit lies. */
    static Levels ofMiddle(Picture picture, Box box) {
        return of(
                picture,
                (int) Math.max(0, box.x0() + box.width() / 4),
                (int) Math.max(0, box.y0() + box.height() / 4),
                (int) Math.min(picture.width(), box.x1() - box.width() / 4),
                (int) Math.min(picture.height(), box.y1() - box.height() / 4));
    }

    private static Levels of(Picture picture, int x0, int y0, int x1, int y1) {
        Histogram lumas = new Histogram();
        int clipped = 0;
        int clippedSkin = 0;
        for (int y = y0; y < y1; y += STEP) {
            for (int x = x0; x < x1; x += STEP) {
                lumas.add(Cells.luma(picture, x, y));
                if (picture.at(x, y, 1) >= LIMIT) {
                    clipped++;
                    clippedSkin += picture.at(x, y, 0) <= BLUEST_SKIN ? 1 : 0;
                }
            }
        }
        double count = Math.max(1, lumas.count());
        return new Levels(
                lumas.quantile(0.02),
                lumas.quantile(0.2),
                lumas.quantile(0.5),
                lumas.quantile(0.98),
                clipped / count,
                clippedSkin / count);
    }
}
