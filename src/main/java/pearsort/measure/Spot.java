package pearsort.measure;

import java.util.List;
import org.jspecify.annotations.Nullable;
import pearsort.detect.Detection;
import pearsort.picture.Box;
import pearsort.picture.DefectKind;

/**
 * One blemish in one view, measured by its own pixels on the curved skin: a box overstates a round spot by a quarter, and a scratch by far more.
 *
 * @param kind the likeliest; null if the model knows no kinds
 * @param ends its two points that lie furthest apart; none if only its box could be measured
 */
public record Spot(
        Detection detection,
        @Nullable DefectKind kind,
        double areaMm2,
        double lengthMm,
        Place centre,
        List<Place> ends) {
    private static final double LEAST_SCORE_AT_A_SLANT = 0.33;
    private static final double LEAST_SCORE_HEAD_ON = 0.5;
    /** Nearer the rim than this, a pixel stands for too much skin to be trusted. */
    private static final double LEAST_FACING = 0.38;

    private static final double GRAZING = 0.45;
    private static final double RIM = 0.15;
    /** The folds of the calyx's basin look like the rest of a cut that ends near them. */
    private static final double BASIN_MM = 8;

    private static final double USUAL_CUT_WIDTH_MM = 2;

    static Spot of(Patch patch, Posture posture) {
        boolean isCut = Patch.isCut(patch.detection());
        List<Place> places = patch.pixels().stream()
                .map(pixel -> posture.placeAt(pixel[0], pixel[1]))
                .filter(place -> place.facing() > RIM && !(isCut && place.isAtCalyxEnd() && place.radius() < BASIN_MM))
                .toList();
        if (places.isEmpty()) {
            return byBox(patch.detection(), posture);
        }
        Spot spot = byPixels(patch, places, posture.mmPerPixel());
        return spot.facing() < GRAZING && !isCut ? byBox(patch.detection(), posture) : spot;
    }

    /** At the rim a blemish is a sliver that keeps only its length, and it is taken to be as wide as it is long. */
    private static Spot byBox(Detection defect, Posture posture) {
        Box box = defect.box();
        Place place = posture.placeAt(box.centreX(), box.centreY());
        double lengthMm = box.longSide() * posture.mmPerPixel();
        return new Spot(
                defect,
                defect.kind().orElse(null),
                Math.PI / 4 * lengthMm * (Patch.isCut(defect) ? USUAL_CUT_WIDTH_MM : lengthMm),
                lengthMm,
                new Place(
                        place.along(),
                        place.azimuth(),
                        place.radius(),
                        place.pitch(),
                        Math.max(0.1, Math.min(GRAZING, place.facing()))),
                List.of());
    }

    private static Spot byPixels(Patch patch, List<Place> places, double mmPerPixel) {
        double[][] points = new double[places.size()][];
        double skin = 0;
        double[] centre = new double[3];
        for (int i = 0; i < points.length; i++) {
            points[i] = places.get(i).point(0);
            double stretch = 1 / Math.max(LEAST_FACING, places.get(i).facing());
            skin += stretch;
            for (int axis = 0; axis < 3; axis++) {
                centre[axis] += stretch / skin * (points[i][axis] - centre[axis]);
            }
        }
        int middle = furthest(points, centre, -1);
        int oneEnd = furthest(points, centre, 1);
        int otherEnd = furthest(points, points[oneEnd], 1);
        return new Spot(
                patch.detection(),
                patch.detection().kind().orElse(null),
                patch.area() * skin / points.length * mmPerPixel * mmPerPixel,
                places.get(middle).overSkinTo(places.get(oneEnd))
                        + places.get(middle).overSkinTo(places.get(otherEnd))
                        + mmPerPixel,
                places.get(middle),
                List.of(places.get(oneEnd), places.get(otherEnd)));
    }

    /** With a sense of -1, the nearest. */
    private static int furthest(double[][] points, double[] from, int sense) {
        int best = 0;
        double most = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < points.length; i++) {
            double distance = sense * Linear.distance(points[i], from);
            if (distance > most) {
                most = distance;
                best = i;
            }
        }
        return best;
    }

    /** A true blemish scores low only at a slant or if it is thin; a low score head on is mostly russet. Rot is believed either way. */
    public boolean isConvincing() {
        boolean mayScoreLow = is(DefectKind.ROT) || is(DefectKind.CUT) || facing() < 0.5;
        return detection.score() >= (mayScoreLow ? LEAST_SCORE_AT_A_SLANT : LEAST_SCORE_HEAD_ON);
    }

    boolean is(DefectKind wanted) {
        return kind == wanted;
    }

    /** The view that looks straight at a blemish has most of the say. */
    double weight() {
        double say = facing() * facing() * detection.score();
        return say * say + 1e-12;
    }

    double facing() {
        return centre.facing();
    }
}
