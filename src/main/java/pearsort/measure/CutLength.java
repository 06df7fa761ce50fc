package pearsort.measure;

import java.util.Comparator;
import java.util.List;
import pearsort.picture.DefectKind;

/** The length of a cut, which may run round the fruit and out of sight. */
final class CutLength {
    /** An end that faces the camera this well is really the cut's end. */
    private static final double PLAIN_END = 0.45;

    /** A line much shorter than the longest is a fragment, wherever it ends. */
    private static final double LEAST_SHARE_OF_LONGEST = 0.8;

    /** A cut that ends this near the rim may go on behind it. */
    private static final double HIDDEN_END = 0.7;

    /** One that ends at the rim itself does go on, and by this share if no view shows how far. */
    private static final double RIM = 0.35;

    private static final double UNSEEN_SHARE = 0.2;

    private CutLength() {}

    /** 0 if no sighting shows a line. */
    static double of(List<PlacedSpot> sightings, Roll roll) {
        List<PlacedSpot> lines = sightings.stream()
                .filter(sighting -> sighting.spot().is(DefectKind.CUT)
                        && !sighting.spot().ends().isEmpty())
                .sorted(Comparator.comparingDouble(sighting -> -sighting.spot().lengthMm()))
                .toList();
        if (lines.isEmpty()) {
            return 0;
        }
        PlacedSpot longest = lines.get(0);
        // Joining views rests on the roll, which is only roughly known, so a view of the whole cut is preferred.
        List<PlacedSpot> whole = lines.stream()
                .filter(line -> line.spot().lengthMm()
                                > LEAST_SHARE_OF_LONGEST * longest.spot().lengthMm()
                        && line.spot().ends().stream().allMatch(end -> end.facing() > PLAIN_END))
                .toList();
        return whole.isEmpty()
                ? longest.spot().lengthMm()
                        + longest.spot().ends().stream()
                                .filter(end -> end.facing() < HIDDEN_END)
                                .mapToDouble(end -> beyond(end, lines, roll))
                                .sum()
                : PlacedSpot.mean(whole, Spot::lengthMm);
    }

    /** How far the cut goes on past one end of its longest sighting, which is the first. */
    private static double beyond(Place end, List<PlacedSpot> lines, Roll roll) {
        PlacedSpot longest = lines.get(0);
        double[] point = roll.onFruit(end, longest.view());
        return lines.stream()
                .flatMap(other -> other.spot().ends().stream().map(far -> roll.onFruit(far, other.view())))
                .filter(far -> Linear.distance(far, point) < Linear.distance(far, longest.point()))
                .mapToDouble(far -> Linear.distance(far, longest.point()) - Linear.distance(point, longest.point()))
                .reduce(end.facing() < RIM ? UNSEEN_SHARE * longest.spot().lengthMm() : 0, Math::max);
    }
}
