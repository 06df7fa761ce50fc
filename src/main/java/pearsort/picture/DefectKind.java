package pearsort.picture;

import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** What a blemish is, as far as grading cares. */
public enum DefectKind {
    ROT,
    SCAB,
    BRUISE,
    /** An elongated defect, which is limited by its length. */
    CUT,
    /** Any other skin defect. */
    OTHER;

    private static final Map<String, DefectKind> BY_LABEL =
            Arrays.stream(values()).collect(Collectors.toUnmodifiableMap(DefectKind::label, kind -> kind));

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    public static Optional<DefectKind> named(String label) {
        return Optional.ofNullable(BY_LABEL.get(label));
    }
}
