package pearsort.plant;

import org.jspecify.annotations.Nullable;

/**
 * How fruit have been coming. A share is null while there is nothing to take it of.
 *
 * @param fruitPerSecond loaded carriers
 * @param fallbackPercent of the loaded carriers, doubles included
 * @param packedPercent of the graded fruit
 * @param secondsInHand the least time by which a word was ahead of the latch
 */
public record Flow(
        double fruitPerSecond,
        @Nullable Double cupFillPercent,
        @Nullable Double doublesPercent,
        @Nullable Double fallbackPercent,
        @Nullable Double packedPercent,
        @Nullable Double secondsInHand) {}
