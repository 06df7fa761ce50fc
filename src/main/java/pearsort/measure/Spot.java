package pearsort.measure;

import java.util.List;
import java.util.Optional;
import pearsort.detect.Detection;
import pearsort.picture.DefectKind;

/**
 * One blemish in one view. Places are in millimetres.
 *
 * @param ends its two points that lie furthest apart; none if only its box could be measured
 */
public record Spot(Detection detection, double areaMm2, double lengthMm, Place centre, List<Place> ends) {
    private static final double LEAST_SCORE_AT_A_SLANT = 0.33;
    private static final double LEAST_SCORE_HEAD_ON = 0.5;

    /** A true blemish scores low only at a slant or if it is thin; a low score head on is mostly russet. Rot is believed either way. */
    public boolean isConvincing() {
        boolean mayScoreLow = is(DefectKind.ROT) || is(DefectKind.CUT) || facing() < 0.5;
        return detection.score() >= (mayScoreLow ? LEAST_SCORE_AT_A_SLANT : LEAST_SCORE_HEAD_ON);
    }

    boolean is(DefectKind kind) {
        return detection.kind().equals(Optional.of(kind));
    }

    double facing() {
        return centre.facing();
    }
}
