package pearsort.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import pearsort.support.Engines;
import pearsort.support.InputException;
import pearsort.train.Pretrainer;
import pearsort.train.TrainingPlan;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code pearsort pretrain}. */
@Command(
        name = "pretrain",
        sortOptions = false,
        description = "Teaches a backbone on pictures without labels (FCMAE), as a start for `train --from`.")
final class PretrainCommand implements Runnable {
    private static final double RATE = 0.002;

    @Parameters(
            paramLabel = "DIR",
            arity = "1..*",
            description = "Folders of pictures; any val or test folder in them is left out.")
    private List<Path> folders = new ArrayList<>();

    @Option(names = "--out", paramLabel = "CKPT", description = "The checkpoint to write (default: ${DEFAULT-VALUE}).")
    private Path out = Path.of("runs/pretrained.ckpt");

    @Option(names = "--network", description = "Of the YOLOv11-4ConvNeXtV2 family (default: ${DEFAULT-VALUE}).")
    private String network = "yolov11-4convnextv2";

    @Option(names = "--steps", description = "In the whole run (default: ${DEFAULT-VALUE}).")
    private int steps = 3000;

    @Option(names = "--batch", description = "Pictures a step (default: ${DEFAULT-VALUE}).")
    private int batch = 24;

    @Option(names = "--size", description = "Side of the crops in pixels (default: ${DEFAULT-VALUE}).")
    private int size = 256;

    @Option(names = "--seed", description = "Decides the start, the crops and the masks (default: ${DEFAULT-VALUE}).")
    private long seed = 1;

    @Mixin
    private Output output;

    @Override
    public void run() {
        if (Files.exists(out)) {
            throw new InputException(out + ": something is here already; choose another --out.");
        }
        Engines.requirePyTorch();
        TrainingPlan.Length length = new TrainingPlan.Length(Ranges.check("--steps", steps, 1, 100_000_000), 0);
        Pretrainer.Outcome outcome = new Pretrainer(new TrainingPlan(
                        "pretrain",
                        network,
                        folders,
                        List.of(),
                        0,
                        length,
                        0,
                        Ranges.check("--batch", batch, 2, 1024),
                        Ranges.check("--size", size, 64, 1280),
                        RATE,
                        false,
                        seed))
                .run(out);
        output.result(
                outcome,
                () -> "Wrote " + out + "; the loss went from " + outcome.firstLoss() + " to " + outcome.lastLoss()
                        + ". Give it to `train --from`.");
    }
}
