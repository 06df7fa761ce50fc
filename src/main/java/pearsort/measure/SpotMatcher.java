package pearsort.measure;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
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
    private static final double TOLERANCE_MM = 10;
    /** A blemish that faces the camera this well should be found, so its absence counts against a guess of the roll. */
    private static final double PLAIN_SIGHT = 0.75;

    /** Rot is never packed, so it need not be the likeliest kind. */
    private static final double ROT_BELIEF = 0.35;

    private final Roll roll;
    private final List<List<PlacedSpot>> blemishes = new ArrayList<>();
    private double misfit;

    SpotMatcher(List<View> views, Roll roll) {
        this.roll = roll;
        IntStream.range(0, views.size())
                .boxed()
                .flatMap(view -> views.get(view).spots().stream()
                        .map(spot -> new PlacedSpot(view, spot, roll.onFruit(spot.centre(), view))))
                .sorted(Comparator.comparingDouble(sighting -> -sighting.weight()))
                .forEachOrdered(this::place);
        blemishes.forEach(this::countAbsences);
    }

    private void place(PlacedSpot sighting) {
        List<PlacedSpot> home = null;
        double nearest = 1;
        for (List<PlacedSpot> blemish : blemishes) {
            PlacedSpot best = blemish.get(0);
            // Near the rim a spot's place is vague, and so is the centre of a large one that is partly hidden.
            double tolerance = TOLERANCE_MM
                    + 0.3 * best.spot().lengthMm()
                    + 8 * (1 - Math.min(sighting.spot().facing(), best.spot().facing()));
            double distance = Linear.distance(best.point(), sighting.point()) / tolerance
                    + 0.25 * unlikeness(best.spot(), sighting.spot())
                    + sizeGap(best.spot(), sighting.spot());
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
    private static boolean isDistinct(PlacedSpot a, PlacedSpot b) {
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

    /** 0 for the same area, up to 1. Sizes tell two blemishes apart only where both face the camera. */
    private static double sizeGap(Spot a, Spot b) {
        return Math.pow(Math.min(a.facing(), b.facing()), 2)
                * Math.min(1, Math.abs(Math.log(a.areaMm2() / b.areaMm2())));
    }

    private void countAbsences(List<PlacedSpot> blemish) {
        PlacedSpot best = blemish.get(0);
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
                .filter(blemish -> blemish.stream().map(PlacedSpot::spot).anyMatch(Spot::isConvincing))
                .map(this::defect)
                .toList();
    }

    private Defect defect(List<PlacedSpot> blemish) {
        DefectKind kind = kindOf(blemish);
        double areaMm2 = PlacedSpot.mean(blemish, Spot::areaMm2);
        double lengthMm = PlacedSpot.mean(blemish, Spot::lengthMm);
        if (kind != DefectKind.CUT) {
            return new Defect(kind, areaMm2, lengthMm);
        }
        double wholeMm = Math.max(lengthMm, CutLength.of(blemish, roll));
        return new Defect(kind, areaMm2 * wholeMm / lengthMm, wholeMm);
    }

    private static @Nullable DefectKind kindOf(List<PlacedSpot> blemish) {
        Map<DefectKind, Double> beliefs = new EnumMap<>(DefectKind.class);
        for (PlacedSpot sighting : blemish) {
            double say = sighting.weight();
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
}
