package pearsort.measure;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;

/**
 * How a fruit turned under the camera.
 *
 * @param turned for each view, the radians since the first, in the sense of {@link Place#azimuth}
 * @param dip of its stem end away from the camera, in radians
 */
record Roll(double[] turned, double dip) {
    /** Level, and as a tapering pear lies. */
    static final List<Double> DIPS = List.of(0.0, 0.34);

    /** A view shows this much of the girth well enough to find a blemish on it. */
    private static final double SEEN_ARC = Math.toRadians(130);

    /**
     * @param known from each view to the next, where the skin tells
     * @param radiansAFrame for the other steps
     */
    static Roll of(List<View> views, List<OptionalDouble> known, double radiansAFrame, double dip) {
        double[] turned = new double[views.size()];
        for (int i = 1; i < turned.length; i++) {
            turned[i] = turned[i - 1]
                    + known.get(i - 1)
                            .orElse(radiansAFrame
                                    * (views.get(i).frame() - views.get(i - 1).frame()));
        }
        return new Roll(turned, dip);
    }

    /** Where a place in this view lies on the fruit, with the turning taken out. */
    double[] onFruit(Place place, int view) {
        double[] point = place.point(turned[view]);
        point[0] -= place.radius() * Math.cos(place.azimuth()) * Math.sin(dip);
        return point;
    }

    double shareOfGirthSeen() {
        double[] sides = Arrays.stream(turned)
                .map(angle -> Math.IEEEremainder(angle, 2 * Math.PI))
                .sorted()
                .toArray();
        double seen = Math.min(SEEN_ARC, sides[0] + 2 * Math.PI - sides[sides.length - 1]);
        for (int i = 1; i < sides.length; i++) {
            seen += Math.min(SEEN_ARC, sides[i] - sides[i - 1]);
        }
        return seen / (2 * Math.PI);
    }
}
