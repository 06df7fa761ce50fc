package pearsort.measure;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Everything that a grade rests on.
 *
 * @param stemAngleDeg in the last full view, counter-clockwise from the direction of travel; null if unknown
 * @param skinSeen the share of the girth that faced the camera in some view
 * @param stages each stage of ripeness with its share of the views' vote; empty if the model has no stages
 */
public record Measures(
        Form form,
        Colour colour,
        Stem stem,
        @Nullable Double stemAngleDeg,
        List<Defect> defects,
        double skinSeen,
        Map<String, Double> stages) {
    /** For a fruit of which no stage is known. */
    public Measures(
            Form form, Colour colour, Stem stem, @Nullable Double stemAngleDeg, List<Defect> defects, double skinSeen) {
        this(form, colour, stem, stemAngleDeg, defects, skinSeen, Map.of());
    }

    /**
     * @param diameterMm of the widest section across the axis from stem to calyx
     * @param bendPercent how far the middle line strays from straight, as a share of the diameter
     */
    public record Form(double diameterMm, double lengthMm, double weightG, double bendPercent) {}

    /**
     * @param hueDeg of the ground colour: 60 is yellow, and greener skin is higher
     * @param blushPercent the share of the skin that is red
     */
    public record Colour(double hueDeg, double blushPercent) {}

    public enum Stem {
        INTACT,
        DAMAGED,
        MISSING,
        /** Neither a stalk nor its bare end was seen. */
        UNSEEN
    }
}
