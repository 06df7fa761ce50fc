package pearsort.grade;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Why a fruit misses a grade. A verdict keeps only the sentence, so this is the one place that writes and reads it.
 *
 * @param cause in words with no digit or stop: "scab"
 * @param figures what follows them: "0.30 cm², limit 0.25"
 */
record Shortfall(Reason reason, String cause, String figures) {
    static final Shortfall NONE = new Shortfall(Reason.GRADED, "within every limit", "");
    private static final Pattern CAUSE = Pattern.compile(".*: ([^\\d;,:]+)[^:]*");

    /** @param title of the grade that the fruit got */
    String sentence(String title) {
        return (title + ": " + cause + " " + figures).strip();
    }

    /** Empty for {@link #NONE}. */
    static String causeIn(String sentence) {
        Matcher matcher = CAUSE.matcher(sentence);
        String cause = matcher.matches() ? matcher.group(1).strip() : "";
        return cause.equals(NONE.cause) ? "" : cause;
    }
}
