package pearsort.train;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pearsort.support.InputException;
import pearsort.support.SafeFiles;
import pearsort.support.TextFiles;

/**
 * Everything that decides a run. It is saved in the run's folder, for {@code --resume}.
 *
 * @param from the checkpoint whose weights the run starts with
 * @param size the side of most training pictures, in pixels
 * @param rate the highest learning rate
 */
public record TrainingPlan(
        String network,
        List<Path> data,
        @Nullable Path from,
        int steps,
        int batch,
        int size,
        double rate,
        boolean bfloat16,
        long seed) {
    private static final String FILE = "plan.json";
    private static final double MOST_WARM_UP_STEPS = 150;
    private static final double DECAY_SHARE = 0.6;
    private static final double LAST_RATE_SHARE = 0.02;

    /** Warms up, holds, then falls in a straight line. It depends on the step alone, so a run can stop and go on. */
    float rateAt(int step) {
        double warming = step / Math.min(MOST_WARM_UP_STEPS, steps / 10.0);
        double cooling = LAST_RATE_SHARE + (steps - step) / (DECAY_SHARE * steps);
        return (float) (rate * Math.min(1, Math.min(warming, cooling)));
    }

    public TrainingPlan withSteps(int total) {
        return new TrainingPlan(network, data, from, total, batch, size, rate, bfloat16, seed);
    }

    void save(Path folder) {
        SafeFiles.write(
                folder.resolve(FILE), new ObjectMapper().valueToTree(this).toPrettyString());
    }

    public static TrainingPlan load(Path folder) {
        Path file = folder.resolve(FILE);
        try {
            return new ObjectMapper().readValue(TextFiles.read(file, "training plan"), TrainingPlan.class);
        } catch (IOException e) {
            throw new InputException(
                    file + ": this training plan is damaged; repeat the run's options with --resume.", e);
        }
    }
}
