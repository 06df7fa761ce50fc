package pearsort.measure;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Puts a fruit's views together into its measures. */
public final class FruitMeasurer {
    /** A stalk shorter than this is broken. The standard gives no number; this one is ours. */
    static final double LEAST_WHOLE_STEM_MM = 13;

    /** Pears only just sink in water. */
    private static final double GRAMS_A_MM3 = 1e-3;

    /** Of the widest section over the usual one, in real pears. A view that is wider still has a leaf or a shadow in its outline. */
    private static final double MOST_OUT_OF_ROUND = 1.06;

    private static final double USUAL_DIAMETER_MM = 70;
    private static final int ROLL_STEP_DEG = 10;
    private static final int ROLLS_REFINED = 4;
    /** A roll far from the nominal one must explain the spots that much better. */
    private static final double MISFIT_A_RADIAN = 2;

    private FruitMeasurer() {}

    /**
     * @param views at least one, in the order of their frames
     * @param looksDue how many frames show each carrier; the rollers should turn a fruit about once in that many
     */
    public static Measures measure(List<View> views, int looksDue) {
        return measure(views, List.of(), looksDue);
    }

    /** @param leaning what other cameras saw of the fruit meanwhile, with their frames counted alike */
    public static Measures measure(List<View> views, List<Shot> leaning, int looksDue) {
        List<OptionalDouble> turns = IntStream.range(1, views.size())
                .mapToObj(i -> SkinMatch.turnBetween(
                        views.get(i - 1).skin(), views.get(i).skin()))
                .toList();
        double nominalRoll = 2 * Math.PI / Math.max(2, looksDue);
        double sense = turns.stream().flatMapToDouble(OptionalDouble::stream).sum() < 0 ? -1 : 1;
        return new Measures(
                form(views),
                new Measures.Colour(
                        quantile(views, view -> view.skin().groundHueDeg(), 0.75),
                        100
                                * views.stream()
                                        .mapToDouble(view -> view.skin().blushShare())
                                        .average()
                                        .orElseThrow()),
                stem(views),
                views.get(views.size() - 1).stemAngleDeg().stream()
                        .boxed()
                        .findFirst()
                        .orElse(null),
                defects(views, leaning, turns, nominalRoll),
                Roll.of(views, turns, sense * nominalRoll).shareOfGirthSeen(),
                Ripeness.vote(views.stream().map(View::stages)));
    }

    /** No pear is quite round, and the standard takes the widest section; a view can only foreshorten a length. */
    private static Measures.Form form(List<View> views) {
        return new Measures.Form(
                Math.min(
                        quantile(views, View::diameterMm, 0.9),
                        MOST_OUT_OF_ROUND * quantile(views, View::diameterMm, 0.5)),
                quantile(views, View::lengthMm, 0.8),
                GRAMS_A_MM3 * quantile(views, View::volumeMm3, 0.6),
                100 * quantile(views, view -> view.solid().bend(), 0.8));
    }

    private static double quantile(List<View> views, ToDoubleFunction<View> measure, double share) {
        return Linear.quantile(views.stream().mapToDouble(measure).toArray(), share);
    }

    /** The spots themselves give the roll away: it is the one that explains them best. */
    private static List<Defect> defects(
            List<View> views, List<Shot> leaning, List<OptionalDouble> turns, double nominalRoll) {
        if (Stream.concat(views.stream(), leaning.stream().map(Shot::view))
                .allMatch(view -> view.patches().isEmpty())) {
            return List.of();
        }
        List<Side> sides = Side.of(views, leaning);
        // Rollers turn a small fruit further than a large one.
        double likelyRoll =
                nominalRoll * USUAL_DIAMETER_MM / Math.max(1, views.get(0).diameterMm());
        record Guess(int rollDeg, SpotMatcher spots, double misfit) {}
        IntFunction<Guess> guess = rollDeg -> {
            double roll = Math.toRadians(rollDeg);
            SpotMatcher spots =
                    new SpotMatcher(sides, Roll.of(views, turns, roll).over(sides, roll));
            return new Guess(rollDeg, spots, spots.misfit() + MISFIT_A_RADIAN * Math.abs(Math.abs(roll) - likelyRoll));
        };
        Comparator<Guess> byMisfit = Comparator.comparingDouble(Guess::misfit);
        return IntStream.rangeClosed(1 - 180 / ROLL_STEP_DEG, 180 / ROLL_STEP_DEG)
                .mapToObj(step -> guess.apply(step * ROLL_STEP_DEG))
                .sorted(byMisfit)
                .limit(ROLLS_REFINED)
                .flatMap(rough -> IntStream.of(-4, -2, 0, 2, 4).mapToObj(more -> guess.apply(rough.rollDeg() + more)))
                .min(byMisfit)
                .orElseThrow()
                .spots()
                .defects();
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
}
