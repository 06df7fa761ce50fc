package pearsort.camera;

import pearsort.picture.Box;
import pearsort.picture.Picture;

/**
 * A lane's part of a camera's picture, turned so that fruit move right, and scaled to what the model was trained on.
 * Turning, unlike mirroring, keeps angles counter-clockwise from the direction of travel.
 */
public final class Strip {
    private static final double MODEL_MM_PER_PIXEL = 0.625;
    /** Within this factor of the model's scale, resampling would cost more sharpness than it gains. */
    private static final double SCALE_SLACK = 1.25;

    private final Box region;
    private final Travel travel;
    private final double scale;
    private final double mmPerPixel;

    /** @param region in the camera's pixels */
    public Strip(Box region, Travel travel, double cameraMmPerPixel) {
        this.region = region;
        this.travel = travel;
        scale = scaleFor(cameraMmPerPixel);
        mmPerPixel = cameraMmPerPixel / scale;
    }

    private static double scaleFor(double mmPerPixel) {
        double ratio = mmPerPixel / MODEL_MM_PER_PIXEL;
        return ratio >= 1 / SCALE_SLACK && ratio <= SCALE_SLACK ? 1 : ratio;
    }

    public Picture cut(Picture frame) {
        return frame.crop((int) region.x0(), (int) region.y0(), (int) region.width(), (int) region.height())
                .resize(scaled(region.width()), scaled(region.height()))
                .quarterTurns(travel.quarterTurns);
    }

    /** Where a camera's column, or its row if fruit move up or down, lies in the strip. */
    public double xOf(double cameraPixel) {
        return scale
                * switch (travel) {
                    case RIGHT -> cameraPixel - region.x0();
                    case LEFT -> region.x1() - cameraPixel;
                    case DOWN -> cameraPixel - region.y0();
                    case UP -> region.y1() - cameraPixel;
                };
    }

    /** The camera's column or row of a place in the strip: the inverse of {@link #xOf}. */
    public double cameraPixelOf(double x) {
        return (x - xOf(0)) / (xOf(1) - xOf(0));
    }

    public int width() {
        return scaled(travel.quarterTurns % 2 == 0 ? region.width() : region.height());
    }

    public int height() {
        return scaled(travel.quarterTurns % 2 == 0 ? region.height() : region.width());
    }

    public double mmPerPixel() {
        return mmPerPixel;
    }

    private int scaled(double pixels) {
        return (int) Math.max(1, Math.round(pixels * scale));
    }
}
