package pearsort.grade;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import pearsort.measure.Measures;

/**
 * What a fruit must meet for one grade. Rot meets none.
 *
 * @param name the key of its outlet
 * @param title how people say it
 * @param cutLengthMm the most that elongated defects may add up to; the areas are totals too
 * @param stem the worst stalk allowed
 * @param stages the stages of ripeness that it takes; empty for any
 */
public record GradeRule(
        String name,
        String title,
        double leastDiameterMm,
        double cutLengthMm,
        double otherSkinCm2,
        double scabCm2,
        double bruiseCm2,
        StemRule stem,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<String> stages) {
    public enum StemRule {
        INTACT,
        DAMAGED,
        ANY;

        boolean allows(Measures.Stem stem) {
            return switch (this) {
                case INTACT -> stem == Measures.Stem.INTACT;
                case DAMAGED -> stem != Measures.Stem.MISSING;
                case ANY -> true;
            };
        }
    }
}
