package pearsort.measure;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Puts a fruit's views together into its measures. */
public final class FruitMeasurer {
    /** A stalk shorter than this is broken. The standard gives no number; this one is ours. */
    static final double LEAST_WHOLE_STEM_MM = 13;

    /** A view shows this much of the girth well enough to find a blemish on it. */
    private static final double SEEN_ARC = Math.toRadians(130);

    private static final int ROLL_STEP_DEG = 6;
    private static final int MOST_ROLL_DEG = 132;

    private FruitMeasurer() {}

    /**
     * @param views at least one, in the order of their frames
     * @param looksDue how many frames show each carrier; the rollers should turn a fruit about once in that many
     */
    public static Measures measure(List<View> views, int looksDue) {
        double nominalRoll = 2 * Math.PI / looksDue;
        SpotMatcher spots = IntStream.rangeClosed(-MOST_ROLL_DEG / ROLL_STEP_DEG, MOST_ROLL_DEG / ROLL_STEP_DEG)
                .mapToObj(step -> new SpotMatcher(views, Math.toRadians(step * ROLL_STEP_DEG)))
                .min(Comparator.comparingDouble(SpotMatcher::misfit))
                .orElseThrow();
        return new Measures(
                // No pear is quite round, and the standard takes the widest section.
                Linear.quantile(views.stream().mapToDouble(View::diameterMm).toArray(), 0.7),
                Linear.quantile(views.stream().mapToDouble(View::lengthMm).toArray(), 0.7),
                stem(views),
                views.get(views.size() - 1).stemAngleDeg().stream()
                        .boxed()
                        .findFirst()
                        .orElse(null),
                spots.defects(),
                skinSeen(views, nominalRoll));
    }

    private static Measures.Stem stem(List<View> views) {
        double[] lengths =
                views.stream().flatMapToDouble(view -> view.stemMm().stream()).toArray();
        double[] stalks = Arrays.stream(lengths).filter(length -> length > 0).toArray();
        if (lengths.length == 0) {
            return Measures.Stem.UNSEEN;
        }
        // A stub hides behind the neck in some views, so it takes a clear majority of bare ones to call it missing.
        if (stalks.length * 4 <= lengths.length) {
            return Measures.Stem.MISSING;
        }
        return Linear.quantile(stalks, 0.75) >= LEAST_WHOLE_STEM_MM ? Measures.Stem.INTACT : Measures.Stem.DAMAGED;
    }

    private static double skinSeen(List<View> views, double rollAFrame) {
        double[] sides = views.stream()
                .mapToDouble(view -> Math.abs(rollAFrame) * view.frame() % (2 * Math.PI))
                .sorted()
                .toArray();
        double seen = Math.min(SEEN_ARC, sides[0] + 2 * Math.PI - sides[sides.length - 1]);
        for (int i = 1; i < sides.length; i++) {
            seen += Math.min(SEEN_ARC, sides[i] - sides[i - 1]);
        }
        return seen / (2 * Math.PI);
    }
}
