package pearsort.grade;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import pearsort.measure.Measures;
import pearsort.picture.DefectKind;

/**
 * How a line sorts.
 *
 * @param grades best first; a fruit gets the first that it meets
 * @param routes for each grade's name; exactly one of a grade's routes takes any fruit
 * @param stemAngleDeg where stems should point after turning
 * @param requireAngle whether a fruit whose stem angle is unknown goes to the fallback outlet
 * @param leastSkinSeen the share of the skin that must have been seen for a fruit to be packed
 * @param plainDefectsAre how to read a defect from a model that knows no kinds
 * @param allowNoDefectClass whether a model that sees no defects at all may sort by this program
 */
public record Program(
        List<GradeRule> grades,
        Map<String, List<Route>> routes,
        int rejectOutlet,
        int fallbackOutlet,
        double stemAngleDeg,
        boolean requireAngle,
        double leastSkinSeen,
        @Nullable DefectKind plainDefectsAre,
        boolean allowNoDefectClass) {
    public static final String REJECT = "reject";
    public static final String FALLBACK = "fallback";

    Route routeOf(GradeRule grade, Measures fruit) {
        return requireNonNull(routes.get(grade.name())).stream()
                .filter(route -> route.takes(fruit))
                .findFirst()
                .orElseThrow();
    }

    /** The stages of ripeness that any grade asks for. */
    public List<String> stages() {
        return grades.stream()
                .flatMap(grade -> grade.stages().stream())
                .distinct()
                .toList();
    }

    public boolean packsAt(int outlet) {
        return outlet != rejectOutlet && outlet != fallbackOutlet;
    }

    public Verdict fallback(Reason reason, String why) {
        return new Verdict(FALLBACK, fallbackOutlet, reason, true, null, why);
    }

    /** For a single photograph, which can show only one side. */
    public Program forOneSide() {
        return new Program(
                grades,
                routes,
                rejectOutlet,
                fallbackOutlet,
                stemAngleDeg,
                requireAngle,
                0,
                plainDefectsAre,
                allowNoDefectClass);
    }
}
