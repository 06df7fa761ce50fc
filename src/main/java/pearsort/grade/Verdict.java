package pearsort.grade;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What is to happen to one carrier.
 *
 * @param grade a grade's name, {@link Program#REJECT} or {@link Program#FALLBACK}
 * @param doNotPack true for the reject and the fallback outlet
 * @param turnDeg counter-clockwise, from 0 to 360; null if unknown
 * @param why for people, such as "Class II: skin defects 1.6 cm², limit 1.0"
 */
public record Verdict(
        String grade,
        int outlet,
        Reason reason,
        boolean doNotPack,
        @Nullable Double turnDeg,
        String why) {
    /**
     * What kept a graded fruit from the next better grade or from being packed, without its figures: "scab". It is
     * empty for a fruit of the best grade, and for the fallback.
     */
    public String cause() {
        if (reason.meansFallback()) {
            return "";
        }
        if (doNotPack && !grade.equals(Program.REJECT)) {
            return "culled for " + reason.name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
        return Shortfall.causeIn(why);
    }
}
