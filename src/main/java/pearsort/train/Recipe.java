package pearsort.train;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pearsort.nets.Checkpoint;
import pearsort.support.InputException;
import pearsort.support.SafeFiles;
import pearsort.support.TextFiles;

/**
 * A run: stages, each of which starts from the weights of the one before. It is saved in the run's folder, for
 * {@code --resume}.
 *
 * @param from {@link #SHIPPED}, {@link #SCRATCH} or the path of a checkpoint
 * @param rehearsal rendered scenes that the last stage also trains on, and never holds out
 */
public record Recipe(
        int format,
        String from,
        List<TrainingPlan> stages,
        @Nullable Path rehearsal) {
    private static final int FORMAT = 1;
    static final String SHIPPED = "shipped";
    static final String SCRATCH = "scratch";

    private static final String FILE = "plan.json";
    private static final Logger LOG = LoggerFactory.getLogger(Recipe.class);

    public Recipe(String from, List<TrainingPlan> stages, @Nullable Path rehearsal) {
        this(FORMAT, from, stages, rehearsal);
    }

    /** Empty for a start from scratch. */
    static Optional<Checkpoint> startOf(String from) {
        return switch (from) {
            case SCRATCH -> Optional.empty();
            case SHIPPED -> Optional.of(Checkpoint.shipped());
            default -> Optional.of(Checkpoint.read(Path.of(from)));
        };
    }

    public static void requireNew(Path folder) {
        if (Files.exists(folder.resolve(FILE))
                || Files.exists(folder.resolve(Trainer.LAST))
                || Files.exists(folder.resolve(Trainer.MODEL))) {
            throw new InputException(folder + ": a run is here already; add --resume, or choose another --out.");
        }
    }

    public TrainingPlan last() {
        return stages.get(stages.size() - 1);
    }

    public Recipe withLast(TrainingPlan stage) {
        return new Recipe(
                format,
                from,
                Stream.concat(stages.stream().limit(stages.size() - 1), Stream.of(stage))
                        .toList(),
                rehearsal);
    }

    /** Runs whatever is not done yet. The last stage's files are in the folder itself, and the others' below it. */
    public Trainer.Outcome run(Path folder) {
        // Every stage's labels are read first: a fault in the last must not wait for hours of the others.
        List<TrainingData> data = IntStream.range(0, stages.size())
                .mapToObj(i -> TrainingData.of(stages.get(i), i == stages.size() - 1 ? rehearsal : null))
                .toList();
        SafeFiles.write(
                folder.resolve(FILE), new ObjectMapper().valueToTree(this).toPrettyString());
        String start = from;
        for (int i = 0; i < stages.size() - 1; i++) {
            Path own = folder.resolve("stage-" + (i + 1));
            if (!Files.exists(own.resolve(Trainer.MODEL))) {
                LOG.info(
                        "stage {} of {}: {}",
                        i + 1,
                        stages.size(),
                        stages.get(i).name());
                new Trainer(stages.get(i), data.get(i), own).run(start);
            }
            start = own.resolve(Trainer.WEIGHTS).toString();
        }
        return new Trainer(last(), data.get(stages.size() - 1), folder).run(start);
    }

    public static Recipe load(Path folder) {
        Path file = folder.resolve(FILE);
        try {
            Recipe recipe = new ObjectMapper().readValue(TextFiles.read(file, "training plan"), Recipe.class);
            if (recipe == null || recipe.format() != FORMAT) {
                throw new IOException("not format " + FORMAT);
            }
            return recipe;
        } catch (IOException e) {
            throw new InputException(
                    file + ": this training plan is damaged or from another version; start a new run with --from "
                            + folder.resolve(Trainer.LAST) + ".",
                    e);
        }
    }
}
