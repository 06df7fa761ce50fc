package pearsort.plc;

import org.jspecify.annotations.Nullable;
import pearsort.grade.Verdict;

/**
 * One carrier's command, a single 32-bit scalar because that is all that every PLC writes atomically.
 *
 * <pre>
 *  31        20 19   17 16    12 11      5 4      1   0
 * | carrier     | epoch | outlet | turn    | reason | reject |
 *   mod 4096      mod 8   1..31    x 3 deg
 * </pre>
 */
public record CommandWord(int carrier, int epoch, int outlet, int turn, int reason, boolean reject) {
    public static final int MOST_OUTLET = 31;
    public static final int UNKNOWN_TURN = 127;
    public static final int DEGREES_A_TURN_STEP = 3;
    static final int CARRIERS = 4096;
    private static final int EPOCHS = 8;

    public static CommandWord of(long carrier, int epoch, Verdict verdict) {
        Double degrees = verdict.turnDeg();
        int turn = degrees == null
                ? UNKNOWN_TURN
                : Math.floorMod(Math.round(degrees / DEGREES_A_TURN_STEP), 360 / DEGREES_A_TURN_STEP);
        return new CommandWord(
                Math.floorMod(carrier, CARRIERS),
                epoch % EPOCHS,
                verdict.outlet(),
                turn,
                verdict.reason().code(),
                verdict.doNotPack());
    }

    public static CommandWord decode(long bits) {
        int word = (int) bits;
        return new CommandWord(
                word >>> 20, word >> 17 & 7, word >> 12 & 31, word >> 5 & 127, word >> 1 & 15, (word & 1) == 1);
    }

    public long encode() {
        return (long) carrier << 20
                | (long) epoch << 17
                | (long) outlet << 12
                | (long) turn << 5
                | (long) reason << 1
                | (reject ? 1 : 0);
    }

    /** Null if it is unknown. */
    public @Nullable Integer turnDeg() {
        return turn == UNKNOWN_TURN ? null : turn * DEGREES_A_TURN_STEP;
    }

    public boolean isFor(long carrierNumber, int plcEpoch) {
        return carrier == Math.floorMod(carrierNumber, CARRIERS) && epoch == plcEpoch % EPOCHS;
    }
}
