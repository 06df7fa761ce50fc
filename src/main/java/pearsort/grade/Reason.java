package pearsort.grade;

import java.util.Arrays;
import java.util.Optional;

/** Why a carrier goes where it does. The codes are part of the PLC contract. */
public enum Reason {
    GRADED(0),
    DEFECT(1),
    SIZE(2),
    COLOUR(3),
    STEM_OR_SHAPE(4),
    EMPTY(8),
    SEVERAL_FRUIT(9),
    NOT_SEEN(10),
    FAULT(11),
    NO_VERDICT(15);

    private static final int FIRST_FALLBACK = 8;

    private final int code;

    Reason(int code) {
        this.code = code;
    }

    public int code() {
        return code;
    }

    public boolean meansFallback() {
        return code >= FIRST_FALLBACK;
    }

    public static Optional<Reason> ofCode(int code) {
        return Arrays.stream(values()).filter(reason -> reason.code == code).findFirst();
    }
}
