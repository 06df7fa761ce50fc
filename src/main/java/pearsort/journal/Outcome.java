package pearsort.journal;

import pearsort.grade.Reason;
import pearsort.line.Decision;
import pearsort.plc.CommandWord;

/** What became of a carrier, by the PLC's echo. Only {@link #GRADED} fruit enter the grade percentages. */
public enum Outcome {
    /** Its word is written, and it has not reached the latch. */
    IN_FLIGHT,
    GRADED,
    /** Seen, but not as one whole fruit. */
    FALLBACK,
    EMPTY,
    /** It went to the fallback outlet because the line was not working; what it held may be unknown. */
    OUTAGE,
    /** The link was lost before its echo was read. */
    UNCONFIRMED,
    /** Misrouted on purpose by a commissioning test. */
    TEST;

    public static Outcome of(Decision decision, CommandWord echo) {
        if (!echo.equals(decision.word())) {
            return OUTAGE;
        }
        if (decision.isTest() && decision.verdict().reason() != Reason.EMPTY) {
            return TEST;
        }
        return switch (decision.verdict().reason()) {
            case EMPTY -> EMPTY;
            case FAULT, NO_VERDICT -> OUTAGE;
            case NOT_SEEN -> decision.looks().stream().anyMatch(look -> look.fruit() > 0) ? FALLBACK : OUTAGE;
            case SEVERAL_FRUIT -> FALLBACK;
            default -> GRADED;
        };
    }
}
