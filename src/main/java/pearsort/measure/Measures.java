package pearsort.measure;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Everything that a grade rests on.
 *
 * @param stemAngleDeg in the last full view, counter-clockwise from the direction of travel; null if unknown
 * @param skinSeen the share of the girth that faced the camera in some view
 */
public record Measures(
        double diameterMm,
        double lengthMm,
        Stem stem,
        @Nullable Double stemAngleDeg,
        List<Defect> defects,
        double skinSeen) {
    public enum Stem {
        INTACT,
        DAMAGED,
        MISSING,
        /** Neither a stalk nor its bare end was seen. */
        UNSEEN
    }
}
