package pearsort.measure;

import java.util.Arrays;
import pearsort.picture.Box;

/** A fruit as it lies before one camera. It turns places in that camera's picture into places on the curved skin. */
final class Posture {
    private static final double STRIDE_MM = 2.5;
    private static final int HALVINGS = 4;

    private final Profile profile;
    private final double mmPerPixel;
    /** The picture's right and down, and the way to the camera, each as along, across and up. */
    private final double[] right;

    private final double[] down;
    private final double[] gaze;
    private final double originX;
    private final double originY;
    private final double nearest;
    private final double furthest;
    private final double excessHeightMm;

    /**
     * @param lead the leading camera's view at about that moment, which gives the fruit's shape and heading
     * @param dip of the stem end away from the leading camera, in radians
     */
    Posture(View lead, double dip, Shot shot) {
        profile = new Profile(lead.solid(), lead.mmPerPixel(), dip);
        mmPerPixel = shot.view().mmPerPixel();
        double lean = Math.toRadians(shot.leanDeg());
        double heading = lead.solid().axisRadians();
        right = onFruit(1, 0, 0, heading, dip);
        down = onFruit(0, Math.cos(lean), Math.sin(lean), heading, dip);
        gaze = onFruit(0, -Math.sin(lean), Math.cos(lean), heading, dip);
        Box seen = shot.view().outline().bounds();
        originX = seen.centreX() * mmPerPixel - (profile.reach(right, 1) - profile.reach(right, -1)) / 2;
        double below = profile.reach(down, 1);
        double above = profile.reach(down, -1);
        originY = seen.centreY() * mmPerPixel - (below - above) / 2;
        excessHeightMm = below + above - seen.height() * mmPerPixel;
        nearest = profile.reach(gaze, 1);
        furthest = -profile.reach(gaze, -1);
    }

    private static double[] onFruit(double x, double y, double z, double heading, double dip) {
        double level = x * Math.cos(heading) + y * Math.sin(heading);
        return new double[] {
            level * Math.cos(dip) - z * Math.sin(dip),
            y * Math.cos(heading) - x * Math.sin(heading),
            level * Math.sin(dip) + z * Math.cos(dip)
        };
    }

    double[] gaze() {
        return gaze;
    }

    double mmPerPixel() {
        return mmPerPixel;
    }

    /** By how much a fruit that lay so would reach further across the lane than this one is seen to. */
    double excessHeightMm() {
        return excessHeightMm;
    }

    /** Follows the pixel's ray to the skin. If it misses, the place is where it comes closest, and faces the camera not at all. */
    Place placeAt(double x, double y) {
        double[] foot = new double[3];
        Arrays.setAll(foot, i -> (x * mmPerPixel - originX) * right[i] + (y * mmPerPixel - originY) * down[i]);
        double closest = nearest;
        double least = Double.POSITIVE_INFINITY;
        for (double height = nearest; height >= furthest; height -= STRIDE_MM) {
            double excess = excess(foot, height);
            if (excess < 0) {
                return place(foot, skinAbove(foot, height), true);
            } else if (excess < least) {
                least = excess;
                closest = height;
            }
        }
        return place(foot, closest, false);
    }

    private double skinAbove(double[] foot, double inside) {
        double height = inside;
        double step = STRIDE_MM / 2;
        for (int i = 0; i < HALVINGS; i++, step /= 2) {
            height += excess(foot, height + step) < 0 ? step : 0;
        }
        return height;
    }

    private double excess(double[] foot, double height) {
        return profile.excess(foot[0] + height * gaze[0], foot[1] + height * gaze[1], foot[2] + height * gaze[2]);
    }

    private Place place(double[] foot, double height, boolean isHit) {
        double along = foot[0] + height * gaze[0];
        double across = foot[1] + height * gaze[1] - profile.middleAt(along);
        double up = foot[2] + height * gaze[2];
        double radius = Math.sqrt(across * across + up * up) + 1e-9;
        double pitch = profile.pitchAt(along);
        double facing = Math.sin(pitch) * gaze[0] + Math.cos(pitch) * (across * gaze[1] + up * gaze[2]) / radius;
        return new Place(along, Math.atan2(across, up), radius, pitch, isHit ? Math.max(0, facing) : 0);
    }
}
