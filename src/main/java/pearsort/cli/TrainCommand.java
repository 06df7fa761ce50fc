package pearsort.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pearsort.dataset.Datasets;
import pearsort.support.Engines;
import pearsort.support.InputException;
import pearsort.synth.Refresher;
import pearsort.train.Outset;
import pearsort.train.Recipe;
import pearsort.train.RecipeFile;
import pearsort.train.Trainer;
import pearsort.train.TrainingPlan;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code pearsort train}. */
@Command(
        name = "train",
        sortOptions = false,
        description = "Trains a network on YOLO, VOC or COCO datasets, and exports it to ONNX.")
final class TrainCommand implements Runnable {
    private static final int DEFAULT_STEPS = 3000;
    private static final double RATE_FROM_SCRATCH = 0.004;
    private static final double RATE_FROM_WEIGHTS = 0.002;
    private static final Set<String> WITH_RESUME =
            Set.of("--resume", "--out", "--steps", "--minutes", "--rate", "--json");

    @Spec
    private CommandSpec command;

    @Option(
            names = "--data",
            paramLabel = "D",
            description = "A dataset, of which the train split is used; repeat it to mix several.")
    private List<Path> data = new ArrayList<>();

    @Option(names = "--recipe", paramLabel = "FILE", description = "A YAML file of stages, instead of --data.")
    private @Nullable Path recipe;

    @Option(names = "--out", paramLabel = "DIR", description = "The run's folder (default: ${DEFAULT-VALUE}).")
    private Path out = Path.of("runs/train");

    @Option(
            names = "--from",
            paramLabel = "START",
            description = "shipped, scratch or a .ckpt file (default: shipped for either ECLPOD, else scratch).")
    private @Nullable String from;

    @Option(
            names = "--resume",
            description = "Go on with the run in --out; only --steps, --minutes and --rate may change.")
    private boolean resume;

    @Option(
            names = "--steps",
            description = "Steps in the whole run (default: " + DEFAULT_STEPS + ", or as many as --minutes allows).")
    private @Nullable Integer steps;

    @Option(names = "--minutes", description = "Train for this long, with the learning rate fitted to it.")
    private @Nullable Double minutes;

    @Option(
            names = "--hold-out",
            paramLabel = "SHARE",
            description =
                    "Specimens kept out of train to choose the checkpoint and the thresholds (default: ${DEFAULT-VALUE}).")
    private double holdOut = 0.1;

    @Option(names = "--check-on", paramLabel = "D", description = "Also choose them on this dataset's val split.")
    private List<Path> checkOn = new ArrayList<>();

    @Option(
            names = "--patience",
            paramLabel = "CHECKS",
            description = "Stop after so many checks with no gain; 0 never does (default: ${DEFAULT-VALUE}).")
    private int patience = 8;

    @Option(
            names = "--no-rendered",
            description = "Mix in no rendered pears, and so lose the kinds of defect that the data do not label.")
    private boolean noRendered;

    @Option(
            names = "--network",
            description =
                    "A name from `pearsort models` (default: that of --from's weights; from scratch, the shipped model's).")
    private @Nullable String network;

    @Option(
            names = "--without",
            paramLabel = "PART",
            split = ",",
            description = "Leave parts out of the network; `pearsort models` lists them.")
    private List<String> without = new ArrayList<>();

    @Option(names = "--batch", description = "Pictures a step (default: ${DEFAULT-VALUE}).")
    private int batch = 24;

    @Option(names = "--size", description = "Side of the training crops in pixels (default: ${DEFAULT-VALUE}).")
    private int size = 256;

    @Option(
            names = "--rate",
            description = "Highest learning rate (default: " + RATE_FROM_WEIGHTS + "; from scratch " + RATE_FROM_SCRATCH
                    + ").")
    private @Nullable Double rate;

    @Option(
            names = "--bfloat16",
            description = "Compute in 16 bits: faster on processors with avx512_bf16, slower on others.")
    private boolean bfloat16;

    @Option(names = "--seed", description = "Decides the start and the pictures (default: ${DEFAULT-VALUE}).")
    private long seed = 1;

    @Mixin
    private Output output;

    @Override
    public void run() {
        Engines.requirePyTorch();
        Trainer.Outcome outcome = (resume ? saved() : fresh()).run(out);
        output.result(
                outcome,
                () -> "Wrote " + outcome.model() + " and " + outcome.weights() + ", from step " + outcome.bestStep()
                        + " of " + outcome.steps() + ".");
    }

    private Recipe saved() {
        for (OptionSpec option : command.commandLine().getParseResult().matchedOptions()) {
            if (!WITH_RESUME.contains(option.longestName())) {
                throw new InputException(
                        option.longestName() + ": a resumed run keeps its saved options; leave this one out.");
            }
        }
        Recipe saved = Recipe.load(out);
        return saved.withLast(saved.last()
                .with(length(saved.last().length()), rate(saved.last().rate())));
    }

    private Recipe fresh() {
        if (data.isEmpty() == (recipe == null) || (recipe != null && !checkOn.isEmpty())) {
            throw new InputException(
                    "Name what to train on with either --data or --recipe; a recipe lists its own checkOn.");
        }
        Recipe.requireNew(out);
        Outset outset = Outset.of(network, without, from);
        if (bfloat16 && !outset.network().trainsInBfloat16()) {
            throw new InputException(
                    "--bfloat16: " + outset.network().name() + " trains in 32 bits only; leave the option out.");
        }
        TrainingPlan plan = new TrainingPlan(
                "train",
                outset.network().name(),
                data.stream().map(Path::toAbsolutePath).toList(),
                checkOn.stream().map(Path::toAbsolutePath).toList(),
                Ranges.check("--hold-out", holdOut, 0.0, 0.5),
                length(new TrainingPlan.Length(DEFAULT_STEPS, 0)),
                Ranges.check("--patience", patience, 0, 1000),
                Ranges.check("--batch", batch, 2, 1024),
                Ranges.check("--size", size, 64, 1280),
                rate(outset.weights().isPresent() ? RATE_FROM_WEIGHTS : RATE_FROM_SCRATCH),
                bfloat16,
                seed);
        List<TrainingPlan> stages = recipe == null ? List.of(plan) : RecipeFile.read(recipe, plan);
        stages.stream()
                .flatMap(stage -> Stream.concat(stage.data().stream(), stage.checkOn().stream()))
                .forEach(dataset -> Datasets.requireOutside(dataset, out));
        Optional<Path> rendered = recipe != null || noRendered
                ? Optional.empty()
                : Refresher.renderFor(data, outset.knownKinds(), out.toAbsolutePath(), seed);
        return new Recipe(outset.from(), stages, rendered.orElse(null));
    }

    private TrainingPlan.Length length(TrainingPlan.Length otherwise) {
        return steps == null && minutes == null
                ? otherwise
                : new TrainingPlan.Length(
                        steps == null ? 0 : Ranges.check("--steps", steps, 1, 100_000_000),
                        minutes == null ? 0 : Ranges.check("--minutes", minutes, 0.01, 1e6));
    }

    private double rate(double otherwise) {
        return rate == null ? otherwise : Ranges.check("--rate", rate, 1e-6, 0.1);
    }
}
