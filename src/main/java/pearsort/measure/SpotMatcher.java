package pearsort.measure;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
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

    /** A cut that ends this near the rim may go on behind it. */
    private static final double HIDDEN_END = 0.7;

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
                        .map(spot -> new Sighting(view, spot, roll.onFruit(spot.centre(), view))))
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
        // The middle of what is visible of a long blemish is not the same place from view to view.
        double trust = home == null ? 1 : 1 / (1 + Math.pow(sighting.spot().lengthMm() / 15, 2));
        misfit += sighting.spot().detection().score() * nearest * trust;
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
            double azimuth = best.spot().centre().azimuth() + roll.turned()[view] - roll.turned()[best.view()];
            double facing = best.spot().facing()
                    * Math.cos(azimuth)
                    / Math.max(0.3, Math.cos(best.spot().centre().azimuth()));
            if (facing > PLAIN_SIGHT && blemish.stream().noneMatch(sighting -> sighting.view() == here)) {
                misfit += best.spot().detection().score();
            }
        }
    }

    /** How badly this roll explains the spots. */
    double misfit() {
        return misfit;
    }

    List<Defect> defects() {
        return blemishes.stream()
                .filter(blemish -> blemish.stream().map(Sighting::spot).anyMatch(Spot::isConvincing))
                .map(this::defect)
                .toList();
    }

    private Defect defect(List<Sighting> blemish) {
        DefectKind kind = kindOf(blemish);
        double areaMm2 = mean(blemish, Spot::areaMm2);
        double lengthMm = mean(blemish, Spot::lengthMm);
        if (kind != DefectKind.CUT) {
            return new Defect(kind, areaMm2, lengthMm);
        }
        double wholeMm = Math.max(lengthMm, endToEnd(blemish));
        return new Defect(kind, areaMm2 * wholeMm / lengthMm, wholeMm);
    }

    /** A cut runs round the fruit and out of sight: the longest sighting, and whatever others show beyond its hidden ends. */
    private double endToEnd(List<Sighting> blemish) {
        List<Sighting> lines = blemish.stream()
                .filter(sighting -> sighting.spot().detection().kind().equals(Optional.of(DefectKind.CUT))
                        && !sighting.spot().ends().isEmpty())
                .sorted(Comparator.comparingDouble(sighting -> -sighting.spot().lengthMm()))
                .toList();
        if (lines.isEmpty()) {
            return 0;
        }
        Sighting longest = lines.get(0);
        double lengthMm = longest.spot().lengthMm();
        for (Place end : longest.spot().ends()) {
            double[] point = roll.onFruit(end, longest.view());
            if (end.facing() < HIDDEN_END) {
                lengthMm += lines.stream()
                        .flatMap(other -> other.spot().ends().stream().map(far -> roll.onFruit(far, other.view())))
                        .filter(far -> Linear.distance(far, point) < Linear.distance(far, longest.point()))
                        .mapToDouble(
                                far -> Linear.distance(far, longest.point()) - Linear.distance(point, longest.point()))
                        .max()
                        .orElse(0);
            }
        }
        return lengthMm;
    }

    /** A kind is told by its look, which survives a slant better than a size does. */
    private static @Nullable DefectKind kindOf(List<Sighting> blemish) {
        Map<DefectKind, Double> beliefs = new EnumMap<>(DefectKind.class);
        for (Sighting sighting : blemish) {
            double say = Math.pow(
                    sighting.spot().facing() * sighting.spot().detection().score(), 2);
            sighting.spot()
                    .detection()
                    .kinds()
                    .forEach((kind, belief) -> beliefs.merge(kind, say * belief, Double::sum));
        }
        double total =
                beliefs.values().stream().mapToDouble(Double::doubleValue).sum();
        if (beliefs.getOrDefault(DefectKind.ROT, 0.0) > ROT_BELIEF * total) {
            return DefectKind.ROT;
        }
        return beliefs.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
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
