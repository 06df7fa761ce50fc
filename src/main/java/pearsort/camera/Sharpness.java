package pearsort.camera;

import pearsort.picture.Picture;

/**
 * How much of the strongest edges' contrast falls within two pixels: near 1 when sharp and 0.17 for an even slope,
 * whatever the light. It is not a number where the picture has no edges to tell by.
 *
 * @param along the direction of travel, in which a long exposure smears
 */
public record Sharpness(double along, double across) {
    /** What a Gaussian blur of about 2.5 pixels leaves, which hides a 3 mm spot. */
    public static final double LEAST = 0.3;

    private static final int REACH = 6;
    private static final int LINE_STEP = 8;
    private static final int LEAST_CONTRAST = 50;
    /** Enough that a hot pixel or two cannot pass for a sharp edge. */
    private static final double STRONGEST_EDGES = 6;

    public static Sharpness of(Picture strip) {
        int top = Cells.pathTop(strip);
        int rows = Cells.pathBottom(strip) - top;
        int rowBytes = 3 * strip.width();
        return new Sharpness(
                measure(strip.bgr(), top * rowBytes, rows, rowBytes, strip.width(), 3),
                measure(strip.bgr(), top * rowBytes, strip.width(), 3, rows, rowBytes));
    }

    private static double measure(byte[] bgr, int start, int lines, int lineBytes, int length, int stepBytes) {
        Histogram fine = new Histogram();
        Histogram coarse = new Histogram();
        for (int line = 0; line < lines; line += LINE_STEP) {
            for (int i = 1; i < length - 1; i++) {
                int at = start + line * lineBytes + i * stepBytes;
                fine.add(contrast(bgr, at, stepBytes));
                coarse.add(i < REACH || i >= length - REACH ? 0 : contrast(bgr, at, REACH * stepBytes));
            }
        }
        double share = STRONGEST_EDGES / Math.max(1, fine.count());
        // One edge shows at REACH times as many places from afar.
        int contrast = coarse.quantile(1 - REACH * share);
        return contrast < LEAST_CONTRAST ? Double.NaN : fine.quantile(1 - share) / (double) contrast;
    }

    /** Fruit differ from a pale belt in blue, and from a dark one in green. */
    private static int contrast(byte[] bgr, int at, int reach) {
        return Math.max(
                Math.abs((bgr[at + reach] & 0xff) - (bgr[at - reach] & 0xff)),
                Math.abs((bgr[at + reach + 1] & 0xff) - (bgr[at - reach + 1] & 0xff)));
    }

    public boolean isBlurred() {
        return along < LEAST || across < LEAST;
    }
}
