package pearsort.picture;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** What a blemish is, as far as grading cares. */
public enum DefectKind {
    ROT,
    SCAB,
    BRUISE,
    /** An elongated defect, which is limited by its length. */
    CUT,
    /** Any other skin defect. */
    OTHER;

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    public static Optional<DefectKind> named(String label) {
        return Arrays.stream(values())
                .filter(kind -> kind.label().equals(label))
                .findFirst();
    }
}
