package pearsort.detect;

import java.util.function.BooleanSupplier;

/**
 * How soon a strip is needed, which decides what it gives up under overload.
 *
 * @param secondsInHand until its fruit must have their words; infinite on a belt that stands
 * @param isSpare whether its fruit can be graded from the frames before and after it
 * @param isWanted is asked when the strip's turn comes, and is false once nobody waits for it
 */
public record Urgency(double secondsInHand, boolean isSpare, BooleanSupplier isWanted) {
    /** The longest wait for a place in the pool, as a share of the time in hand: with TTA, for a spare strip, and for any. */
    private static final double SHARE_WITH_TTA = 0.25;

    private static final double SHARE_IF_SPARE = 0.45;
    private static final double SHARE_OF_ANY = 0.75;
    private static final double MOST_SECONDS_WITH_TTA = 0.15;

    boolean allowsTtaAfter(double seconds) {
        return seconds <= Math.min(MOST_SECONDS_WITH_TTA, SHARE_WITH_TTA * secondsInHand);
    }

    boolean isWorthRunningAfter(double seconds) {
        return isWanted.getAsBoolean() && seconds <= (isSpare ? SHARE_IF_SPARE : SHARE_OF_ANY) * secondsInHand;
    }
}
