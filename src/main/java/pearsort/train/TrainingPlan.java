package pearsort.train;

import java.nio.file.Path;
import java.util.List;

/**
 * Everything that decides one stage of training, but for the weights that it starts from.
 *
 * @param data datasets, of which the train splits are used
 * @param checkOn datasets whose val splits choose the checkpoint and the thresholds
 * @param holdOut the share of each of {@code data} that is kept from training for the same purpose
 * @param patience how many checks in a row may bring no gain before the stage stops; 0 for any number
 * @param size the side of most training pictures, in pixels
 * @param rate the highest learning rate
 */
public record TrainingPlan(
        String name,
        String network,
        List<Path> data,
        List<Path> checkOn,
        double holdOut,
        Length length,
        int patience,
        int batch,
        int size,
        double rate,
        boolean bfloat16,
        long seed) {

    private static final double MOST_WARM_UP_STEPS = 150;
    private static final double WARM_UP_SHARE = 0.1;
    private static final double DECAY_SHARE = 0.6;
    private static final double LAST_RATE_SHARE = 0.02;

    /** A stage ends at whichever comes first. One of them may be 0, for no limit. */
    public record Length(int steps, double minutes) {
        /** From 0 to 1. */
        double shareDone(int step, double seconds) {
            return Math.min(
                    1, Math.max(steps == 0 ? 0 : step / (double) steps, minutes == 0 ? 0 : seconds / 60 / minutes));
        }
    }

    /** Warms up, holds, then falls in a straight line, so that a stage ends cooled however its length is set. */
    float rateAt(int step, double seconds) {
        double done = length.shareDone(step, seconds);
        double warming = Math.max(step / MOST_WARM_UP_STEPS, done / WARM_UP_SHARE);
        return (float) (rate * Math.min(1, Math.min(warming, LAST_RATE_SHARE + (1 - done) / DECAY_SHARE)));
    }

    public TrainingPlan with(Length other, double otherRate) {
        return new TrainingPlan(
                name, network, data, checkOn, holdOut, other, patience, batch, size, otherRate, bfloat16, seed);
    }
}
