package pearsort.measure;

import java.util.Comparator;
import java.util.List;
import pearsort.picture.DefectKind;

/**
 * The length of a cut, which may run round the fruit and out of sight.
 *
 * @param doubt the share by which it may well be longer
 */
record CutLength(double millimetres, double doubt) {
    /** An end that faces the camera this well is really the cut's end. */
    private static final double PLAIN_END = 0.45;
    /** A line much shorter than the longest is a fragment, wherever it ends. */
    private static final double LEAST_SHARE_OF_LONGEST = 0.8;
    /** A cut that ends this near the rim may go on behind it. */
    private static final double HIDDEN_END = 0.7;
    /** One that ends at the rim itself does go on, and by this share if no view shows how far. */
    private static final double RIM = 0.35;

    private static final double UNSEEN_SHARE = 0.2;
    /** At a slant, a small error in the fruit's shape is a large one in a length. Views with less of the best one's say are left out. */
    private static final double LEAST_SAY = 0.25;
    /** Joining takes the furthest ends of all views, and so overshoots; this share of what it adds is believed. */
    private static final double JOINED_SHARE = 0.6;

    private static final double DOUBT_A_SHARE_JOINED = 0.4;
    private static final double DOUBT_IF_WHOLE = 0.01;
    private static final double DOUBT_IF_JOINED = 0.03;

    /** @param boxedMm its length by its boxes, in case no sighting shows a line */
    static CutLength of(List<PlacedSpot> sightings, double boxedMm) {
        List<PlacedSpot> seen = sightings.stream()
                .filter(sighting -> sighting.spot().is(DefectKind.CUT)
                        && !sighting.spot().ends().isEmpty())
                .sorted(Comparator.comparingDouble(sighting -> -sighting.spot().lengthMm()))
                .toList();
        if (seen.isEmpty()) {
            return new CutLength(boxedMm, UNSEEN_SHARE);
        }
        double mostSay =
                seen.stream().mapToDouble(line -> line.spot().weight()).max().orElseThrow();
        List<PlacedSpot> lines = seen.stream()
                .filter(line -> line.spot().weight() >= LEAST_SAY * mostSay)
                .toList();
        PlacedSpot longest = lines.get(0);
        // Joining views rests on the roll, which is only roughly known, so a view of the whole cut is preferred.
        List<PlacedSpot> whole = lines.stream()
                .filter(line -> line.spot().lengthMm()
                                > LEAST_SHARE_OF_LONGEST * longest.spot().lengthMm()
                        && line.spot().ends().stream().allMatch(end -> end.facing() > PLAIN_END))
                .toList();
        double joined = longest.spot().lengthMm()
                + longest.spot().ends().stream()
                        .filter(end -> end.facing() < HIDDEN_END)
                        .mapToDouble(end -> beyond(end, lines))
                        .sum();
        double length = whole.isEmpty()
                ? JOINED_SHARE * joined + (1 - JOINED_SHARE) * longest.spot().lengthMm()
                : Sightings.mean(whole, Spot::lengthMm);
        return new CutLength(
                length,
                (whole.isEmpty() ? DOUBT_IF_JOINED : DOUBT_IF_WHOLE) + DOUBT_A_SHARE_JOINED * (joined / length - 1));
    }

    /** How far the cut goes on past one end of its longest sighting, which is the first. */
    private static double beyond(Place end, List<PlacedSpot> lines) {
        PlacedSpot longest = lines.get(0);
        double[] point = end.point(longest.turned());
        return lines.stream()
                .flatMap(other -> other.ends().stream())
                .filter(far -> Linear.distance(far, point) < Linear.distance(far, longest.point()))
                .mapToDouble(far -> Linear.distance(far, longest.point()) - Linear.distance(point, longest.point()))
                .reduce(end.facing() < RIM ? UNSEEN_SHARE * longest.spot().lengthMm() : 0, Math::max);
    }
}
