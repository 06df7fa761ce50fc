package pearsort.grade;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import pearsort.picture.DefectKind;

/**
 * How a line sorts.
 *
 * @param grades best first; a fruit gets the first that it meets
 * @param outlets for each grade's name, and for {@link #REJECT} and {@link #FALLBACK}
 * @param stemAngleDeg where stems should point after turning
 * @param requireAngle whether a fruit whose stem angle is unknown goes to the fallback outlet
 * @param leastSkinSeen the share of the skin that must have been seen for a fruit to be packed
 * @param plainDefectsAre how to read a defect from a model that knows no kinds
 */
public record Program(
        List<GradeRule> grades,
        Map<String, Integer> outlets,
        double stemAngleDeg,
        boolean requireAngle,
        double leastSkinSeen,
        @Nullable DefectKind plainDefectsAre) {
    public static final String REJECT = "reject";
    public static final String FALLBACK = "fallback";

    public int outletOf(String grade) {
        return requireNonNull(outlets.get(grade), grade);
    }

    public Verdict fallback(Reason reason, String why) {
        return new Verdict(FALLBACK, outletOf(FALLBACK), reason, true, null, why);
    }
}
