package pearsort.measure;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import pearsort.picture.DefectKind;

/** Every sighting of one blemish, and what they say together. */
final class Sightings {
    /** Rot is never packed, so it need not be the likeliest kind. */
    private static final double ROT_BELIEF = 0.3;

    /** A spot of up to this size has too few pixels to tell rot from a dark bruise or scab, so less belief is enough. */
    private static final double SMALL_MM2 = 55;

    private static final double ROT_BELIEF_IF_SMALL = 0.1;

    /** Of one good view: to keep rot that other views do not show, and to outvote those that show another kind. */
    private static final double ROT_BELIEF_OF_ONE_VIEW = 0.4;

    private static final double ROT_BELIEF_AGAINST_THE_REST = 0.7;
    /** Rot does start at the stalk and the calyx, so this much belief in it stands there too. */
    private static final double ROT_BELIEF_AT_AN_END = 0.6;

    private static final double NEAR_THE_AXIS_MM = 7;
    private static final double SOCKET_MM = 14;
    private static final double CALYX_MM = 17;
    /** A size is in some doubt at best, and in more as far as its best view was aslant, and as its views disagree. */
    private static final double LEAST_DOUBT = 0.02;

    private static final double DOUBT_AT_THE_RIM = 0.15;

    private static final double DOUBT_A_SPREAD = 0.25;
    private static final double MOST_DOUBT = 0.25;

    /** The first has the most say. */
    private final List<PlacedSpot> all = new ArrayList<>();

    void add(PlacedSpot sighting) {
        all.add(sighting);
    }

    PlacedSpot best() {
        return all.get(0);
    }

    List<PlacedSpot> all() {
        return all;
    }

    /** 0 if that view does not show it. */
    double scoreIn(int view) {
        double score = 0;
        for (PlacedSpot sighting : all) {
            score = sighting.view() == view
                    ? Math.max(score, sighting.spot().detection().score())
                    : score;
        }
        return score;
    }

    /** The socket of a lost stalk and the calyx are dark too, and the model sometimes takes them for a blemish. */
    boolean isStalkOrCalyx() {
        Place centre = best().spot().centre();
        double lengthMm = mean(all, Spot::lengthMm);
        return mean(all, spot -> spot.centre().radius()) < NEAR_THE_AXIS_MM
                && mostBeliefInRot() < ROT_BELIEF_AT_AN_END
                && ((centre.isAtStemEnd() && lengthMm < SOCKET_MM) || (centre.isAtCalyxEnd() && lengthMm < CALYX_MM));
    }

    Defect defect() {
        DefectKind kind = kind();
        double areaMm2 = mean(all, Spot::areaMm2);
        double lengthMm = mean(all, Spot::lengthMm);
        double doubt = LEAST_DOUBT + DOUBT_AT_THE_RIM * (1 - best().spot().facing());
        if (kind == DefectKind.CUT) {
            CutLength whole = CutLength.of(all, lengthMm);
            return new Defect(
                    kind, areaMm2 * whole.millimetres() / lengthMm, whole.millimetres(), doubt + whole.doubt());
        }
        double spread = Math.sqrt(mean(all, spot -> Math.pow(spot.areaMm2() / areaMm2 - 1, 2)));
        return new Defect(kind, areaMm2, lengthMm, Math.min(MOST_DOUBT, doubt + DOUBT_A_SPREAD * spread));
    }

    static double mean(List<PlacedSpot> sightings, ToDoubleFunction<Spot> value) {
        double sum = 0;
        double weights = 0;
        for (PlacedSpot sighting : sightings) {
            sum += sighting.spot().weight() * value.applyAsDouble(sighting.spot());
            weights += sighting.spot().weight();
        }
        return sum / weights;
    }

    /** One good view of rot is enough, even if the others show sound skin there. */
    boolean isPlainlyRot() {
        return mostBeliefInRot() > ROT_BELIEF_OF_ONE_VIEW && kind() == DefectKind.ROT;
    }

    private double mostBeliefInRot() {
        return all.stream()
                .map(PlacedSpot::spot)
                .filter(spot -> spot.facing() > 0.5 && spot.detection().score() > 0.5)
                .mapToDouble(spot -> spot.detection().kinds().getOrDefault(DefectKind.ROT, 0.0))
                .max()
                .orElse(0);
    }

    @Nullable
    DefectKind kind() {
        Map<DefectKind, Double> beliefs = new EnumMap<>(DefectKind.class);
        for (PlacedSpot sighting : all) {
            double say = sighting.spot().weight();
            sighting.spot()
                    .detection()
                    .kinds()
                    .forEach((kind, belief) -> beliefs.merge(kind, say * belief, Double::sum));
        }
        double total =
                beliefs.values().stream().mapToDouble(Double::doubleValue).sum();
        double largeness = Math.max(1, mean(all, Spot::areaMm2) / SMALL_MM2);
        double enough = Math.min(ROT_BELIEF, ROT_BELIEF_IF_SMALL * largeness * largeness);
        if (beliefs.getOrDefault(DefectKind.ROT, 0.0) > enough * total
                || mostBeliefInRot() > ROT_BELIEF_AGAINST_THE_REST) {
            return DefectKind.ROT;
        }
        return beliefs.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse(null);
    }
}
