package pearsort.measure;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;

/**
 * How a fruit turned under the cameras.
 *
 * @param turned for each view, the radians since the first, in the sense of {@link Place#azimuth}
 */
record Roll(double[] turned) {
    /** A view shows this much of the girth well enough to find a blemish on it. */
    private static final double SEEN_ARC = Math.toRadians(130);

    /**
     * @param known from each view to the next, where the skin tells
     * @param radiansAFrame for the other steps
     */
    static Roll of(List<View> views, List<OptionalDouble> known, double radiansAFrame) {
        double[] turned = new double[views.size()];
        for (int i = 1; i < turned.length; i++) {
            turned[i] = turned[i - 1]
                    + known.get(i - 1)
                            .orElse(radiansAFrame
                                    * (views.get(i).frame() - views.get(i - 1).frame()));
        }
        return new Roll(turned);
    }

    /** From the leading camera's views to every camera's. */
    Roll over(List<Side> sides, double radiansAFrame) {
        return new Roll(sides.stream()
                .mapToDouble(side -> turned[side.lead()] + radiansAFrame * side.framesAfterLead())
                .toArray());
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
