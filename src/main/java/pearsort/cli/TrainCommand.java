package pearsort.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import pearsort.support.InputException;
import pearsort.train.Trainer;
import pearsort.train.TrainingPlan;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code pearsort train}. */
@Command(name = "train", description = "Trains a network on YOLO datasets, and exports it to ONNX.")
final class TrainCommand implements Runnable {
    private static final int DEFAULT_STEPS = 3000;

    @Option(
            names = "--data",
            paramLabel = "D",
            description = "A dataset's folder or data.yaml; repeat it to mix several.")
    private List<Path> data = new ArrayList<>();

    @Option(names = "--out", paramLabel = "DIR", description = "The run's folder (default: ${DEFAULT-VALUE}).")
    private Path out = Path.of("runs/train");

    @Option(names = "--network", description = "A name from `pearsort models` (default: ${DEFAULT-VALUE}).")
    private String network = "eclpod";

    @Option(
            names = "--from",
            paramLabel = "CKPT",
            description = "Start from these weights, such as models/eclpod.ckpt.")
    private @Nullable Path from;

    @Option(names = "--resume", description = "Go on with the run in --out; without --data, with its saved options.")
    private boolean resume;

    @Option(names = "--steps", description = "Steps in the whole run (default: " + DEFAULT_STEPS + ").")
    private @Nullable Integer steps;

    @Option(names = "--batch", description = "Pictures a step (default: ${DEFAULT-VALUE}).")
    private int batch = 24;

    @Option(names = "--size", description = "Side of the training crops in pixels (default: ${DEFAULT-VALUE}).")
    private int size = 256;

    @Option(names = "--rate", description = "Highest learning rate (default: ${DEFAULT-VALUE}).")
    private double rate = 0.004;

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
        if (data.isEmpty() && !resume) {
            throw new InputException("There is nothing to train on; name a dataset with --data.");
        }
        TrainingPlan plan = data.isEmpty()
                ? TrainingPlan.load(out)
                : new TrainingPlan(
                        network,
                        data.stream().map(Path::toAbsolutePath).toList(),
                        from,
                        DEFAULT_STEPS,
                        Ranges.check("--batch", batch, 2, 1024),
                        Ranges.check("--size", size, 64, 1280),
                        Ranges.check("--rate", rate, 1e-6, 0.1),
                        bfloat16,
                        seed);
        Trainer trainer =
                new Trainer(steps == null ? plan : plan.withSteps(Ranges.check("--steps", steps, 1, 100_000_000)), out);
        if (resume) {
            trainer.resume();
        } else {
            trainer.start();
        }
        String model = out.resolve(Trainer.MODEL).toString();
        String weights = out.resolve(Trainer.WEIGHTS).toString();
        output.result(Map.of("model", model, "weights", weights), () -> "Wrote " + model + " and " + weights + ".");
    }
}
