package pearsort.measure;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import pearsort.picture.Box;
import pearsort.picture.DefectKind;

/**
 * Works out which spots in a fruit's views are the same blemish. Adding them all up would count one several times, and
 * the largest single view would miss the far side. So each is put on the turning fruit, and those that land together
 * are one.
 */
final class SpotMatcher {
    /** How far apart two sightings of one small blemish may land. */
    private static final double TOLERANCE_MM = 13;
    /** A blemish that faces the camera this well should be found, so its absence counts against a guess of the roll. */
    private static final double PLAIN_SIGHT = 0.75;

    private static final double SURE_SCORE = 0.35;
    private static final double LEAST_TOTAL_SCORE = 0.45;
    /** Rot is never packed, so it need not be the likeliest kind. */
    private static final double ROT_BELIEF = 0.4;

    private record Sighting(int view, Spot spot, double[] point) {}

    private final Roll roll;
    private final List<List<Sighting>> blemishes = new ArrayList<>();
    private double misfit;

    SpotMatcher(List<View> views, Roll roll) {
        this.roll = roll;
        IntStream.range(0, views.size())
                .boxed()
                .flatMap(view -> views.get(view).spots().stream()
                        .map(spot -> new Sighting(view, spot, roll.onFruit(spot, view))))
                .sorted(Comparator.comparingDouble(sighting -> -weight(sighting)))
                .forEachOrdered(this::place);
        blemishes.forEach(this::countAbsences);
    }

    private void place(Sighting sighting) {
        List<Sighting> home = null;
        double nearest = 1;
        for (List<Sighting> blemish : blemishes) {
            Sighting best = blemish.get(0);
            // Near the rim a spot's place is vague, and so is the centre of a large one that is partly hidden.
            double tolerance = TOLERANCE_MM
                    + 0.3 * best.spot().lengthMm()
                    + 8 * (1 - Math.min(sighting.spot().facing(), best.spot().facing()));
            double distance = Linear.distance(best.point(), sighting.point()) / tolerance
                    + 0.5 * unlikeness(best.spot(), sighting.spot());
            if (distance < nearest && blemish.stream().noneMatch(other -> isDistinct(other, sighting))) {
                nearest = distance;
                home = blemish;
            }
        }
        misfit += sighting.spot().detection().score() * nearest;
        if (home == null) {
            home = new ArrayList<>();
            blemishes.add(home);
        }
        home.add(sighting);
    }

    /** Two boxes of one frame are two blemishes, unless one lies in the other. */
    private static boolean isDistinct(Sighting a, Sighting b) {
        Box first = a.spot().detection().box();
        Box second = b.spot().detection().box();
        return a.view() == b.view() && Math.max(first.shareInside(second), second.shareInside(first)) < 0.6;
    }

    /** 0 for the same kind, up to 1. */
    private static double unlikeness(Spot a, Spot b) {
        return a.detection().kinds().entrySet().stream()
                .mapToDouble(kind ->
                        Math.max(0, kind.getValue() - b.detection().kinds().getOrDefault(kind.getKey(), 0.0)))
                .sum();
    }

    private void countAbsences(List<Sighting> blemish) {
        Sighting best = blemish.get(0);
        for (int view = 0; view < roll.turned().length; view++) {
            int here = view;
            double azimuth = best.spot().azimuth() + roll.turned()[view] - roll.turned()[best.view()];
            double facing = best.spot().facing()
                    * Math.cos(azimuth)
                    / Math.max(0.3, Math.cos(best.spot().azimuth()));
            if (facing > PLAIN_SIGHT && blemish.stream().noneMatch(sighting -> sighting.view() == here)) {
                misfit += best.spot().detection().score();
            }
        }
    }

    /** How badly this roll explains the spots. */
    double misfit() {
        return misfit;
    }

    /** A faint spot counts only if other views bear it out. */
    List<Defect> defects() {
        return blemishes.stream()
                .filter(blemish -> {
                    java.util.DoubleSummaryStatistics scores = blemish.stream()
                            .mapToDouble(sighting -> sighting.spot().detection().score())
                            .summaryStatistics();
                    return scores.getMax() >= SURE_SCORE || scores.getSum() >= LEAST_TOTAL_SCORE;
                })
                .map(SpotMatcher::defect)
                .toList();
    }

    private static Defect defect(List<Sighting> blemish) {
        DefectKind kind = kindOf(blemish);
        // A cut runs round the fruit and out of sight, so its longest sighting is the best.
        double lengthMm = kind == DefectKind.CUT
                ? blemish.stream()
                        .map(Sighting::spot)
                        .filter(spot -> spot.detection().kind().equals(Optional.of(kind))
                                && spot.facing() >= 0.7 * blemish.get(0).spot().facing())
                        .mapToDouble(Spot::lengthMm)
                        .max()
                        .orElse(blemish.get(0).spot().lengthMm())
                : mean(blemish, Spot::lengthMm);
        return new Defect(kind, mean(blemish, Spot::areaMm2), lengthMm);
    }

    private static @Nullable DefectKind kindOf(List<Sighting> blemish) {
        ToDoubleFunction<DefectKind> belief =
                kind -> mean(blemish, spot -> spot.detection().kinds().getOrDefault(kind, 0.0));
        if (belief.applyAsDouble(DefectKind.ROT) >= ROT_BELIEF) {
            return DefectKind.ROT;
        }
        return blemish.get(0).spot().detection().kinds().keySet().stream()
                .max(Comparator.comparingDouble(belief))
                .orElse(null);
    }

    private static double mean(List<Sighting> blemish, ToDoubleFunction<Spot> value) {
        return blemish.stream()
                        .mapToDouble(sighting -> weight(sighting) * value.applyAsDouble(sighting.spot()))
                        .sum()
                / blemish.stream().mapToDouble(SpotMatcher::weight).sum();
    }

    /** The view that looks straight at a blemish has nearly all the say. */
    private static double weight(Sighting sighting) {
        return Math.pow(sighting.spot().facing(), 6)
                        * Math.pow(sighting.spot().detection().score(), 2)
                + 1e-12;
    }
}
