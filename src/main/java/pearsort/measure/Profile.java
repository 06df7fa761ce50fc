package pearsort.measure;

/** A fruit's side view in millimetres, from an outline that its dip has foreshortened. Along is 0 in the middle of the bulb. */
final class Profile {
    /** In diameters, from the calyx end. */
    private static final double BULB = 0.48;
    /** The skin's slope is taken over this much of it either way. */
    private static final double SLOPE_SPAN_MM = 3.5;

    private static final double STEP_MM = 0.5;

    private final double start;
    private final double[] radii;
    private final double[] middles;

    /** @param dip of the stem end away from the camera, in radians */
    Profile(Solid solid, double mmPerPixel, double dip) {
        double bulb = Math.min(solid.length(), BULB * solid.diameter());
        double shrink = Math.cos(dip);
        start = -bulb * mmPerPixel;
        // The first and the last are 0, and close the two ends.
        radii = new double[(int) ((bulb + (solid.length() - bulb) / shrink) * mmPerPixel / STEP_MM) + 2];
        middles = new double[radii.length];
        for (int i = 0; i < radii.length; i++) {
            double seen = bulb + along(i) / mmPerPixel * (along(i) > 0 ? shrink : 1);
            radii[i] = i == 0 || i == radii.length - 1 ? 0 : solid.radiusAt(seen) * mmPerPixel;
            middles[i] = (solid.middleAt(seen) - solid.middleAt(bulb)) * mmPerPixel;
        }
    }

    private double along(int section) {
        return start + section * STEP_MM;
    }

    private int section(double along) {
        return (int) Math.max(0, Math.min(radii.length - 1, (along - start) / STEP_MM + 0.5));
    }

    double middleAt(double along) {
        return middles[section(along)];
    }

    /** The squared distance from the middle line less the squared radius: below 0 inside the fruit. */
    double excess(double along, double across, double up) {
        int section = section(along);
        double aside = across - middles[section];
        return aside * aside + up * up - radii[section] * radii[section];
    }

    /** The angle of the skin's normal toward the stem. */
    double pitchAt(double along) {
        int here = section(along);
        int before = reachFrom(here, -1);
        int after = reachFrom(here, 1);
        return Math.atan2(radii[before] - radii[after], (after - before) * STEP_MM);
    }

    private int reachFrom(int here, int step) {
        int there = here;
        while (there + step >= 0 && there + step < radii.length) {
            there += step;
            double run = (there - here) * STEP_MM;
            double rise = radii[there] - radii[here];
            if (run * run + rise * rise >= SLOPE_SPAN_MM * SLOPE_SPAN_MM) {
                break;
            }
        }
        return there;
    }

    /** How far the fruit reaches in a direction, which is a unit vector of along, across and up. */
    double reach(double[] direction, int sense) {
        double round = Math.sqrt(Math.max(0, 1 - direction[0] * direction[0]));
        double most = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < radii.length; i++) {
            most = Math.max(most, sense * (along(i) * direction[0] + middles[i] * direction[1]) + radii[i] * round);
        }
        return most;
    }
}
