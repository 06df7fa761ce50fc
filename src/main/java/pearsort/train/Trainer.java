package pearsort.train;

import ai.djl.ndarray.NDArray;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pearsort.export.OnnxExport;
import pearsort.nets.Checkpoint;
import pearsort.nets.Network;
import pearsort.nets.Weights;
import pearsort.picture.LabelledPicture;
import pearsort.support.InputException;
import pearsort.support.SafeFiles;

/** One stage of training. It keeps {@code last.ckpt} in its folder, and ends with {@code weights.ckpt} and {@code model.onnx}. */
public final class Trainer {
    static final String LAST = "last.ckpt";
    static final String WEIGHTS = "weights.ckpt";
    static final String MODEL = "model.onnx";

    private static final String BEST = "best.ckpt";
    private static final Logger LOG = LoggerFactory.getLogger(Trainer.class);
    private static final int STEPS_A_ROUND = 50;
    private static final int CHECKS_A_STAGE = 20;

    /**
     * @param bestStep the step whose weights were kept
     * @param heldOut that step's figures; empty if nothing was held out
     */
    public record Outcome(
            String model,
            String weights,
            int steps,
            int bestStep,
            Map<String, Double> heldOut,
            Map<String, String> tuning) {}

    private final TrainingPlan plan;
    private final TrainingData data;
    private final Path folder;
    private final Network network;
    private final Batches batches;
    private final HeldOut heldOut;
    private final History history;
    private final @Nullable Checkpoint resumed;
    private final long startNanos;
    private int done;

    /** Goes on from the folder's last checkpoint, if it has one. */
    Trainer(TrainingPlan plan, TrainingData data, Path folder) {
        this.plan = plan;
        this.data = data;
        this.folder = folder;
        network = Network.named(plan.network(), data.classes());
        batches = new Batches(data.train(), plan);
        heldOut = new HeldOut(data.heldOut());
        resumed = Files.exists(folder.resolve(LAST)) ? Checkpoint.read(folder.resolve(LAST)) : null;
        if (resumed != null
                && !resumed.header().names().equals(network.classes().names())) {
            throw new InputException(folder.resolve(LAST) + ": this run has the classes "
                    + resumed.header().names() + ", and the data have others; start a new run with --from instead.");
        }
        done = resumed == null ? 0 : resumed.header().step();
        history = new History(folder, done);
        startNanos = System.nanoTime() - Math.round(history.seconds() * 1e9);
    }

    Outcome run(String from) {
        trainUpTo(from, Integer.MAX_VALUE);
        Path file = folder.resolve(history.best().isPresent() ? BEST : LAST);
        Checkpoint kept = heldOut.tuned(Checkpoint.read(file).withoutState(), file);
        kept.write(folder.resolve(WEIGHTS));
        SafeFiles.write(folder.resolve(MODEL), OnnxExport.of(kept, file).bytes());
        return new Outcome(
                folder.resolve(MODEL).toString(),
                folder.resolve(WEIGHTS).toString(),
                done,
                kept.header().step(),
                history.best().map(History.Round::heldOut).orElse(Map.of()),
                kept.header().metadata());
    }

    void trainUpTo(String from, int lastStep) {
        Map<String, float[]> start = resumed != null
                ? Optimiser.liveWeights(resumed)
                : Recipe.startOf(from).map(network::adopt).orElse(Map.of());
        try (TorchOps ops = new TorchOps(new Weights(start, plan.seed()), plan.bfloat16())) {
            LOG.info(
                    "training {} from {} on the {}: {} pictures of {}, and {} held out",
                    network.name(),
                    resumed == null ? from : "step " + done,
                    ops.deviceName(),
                    TrainingData.pictures(data.train()),
                    network.classes().names(),
                    TrainingData.pictures(data.heldOut()));
            Optimiser optimiser = new Optimiser(ops);
            Optional.ofNullable(resumed).ifPresent(optimiser::restore);
            while (done < lastStep && !isOver()) {
                round(ops, optimiser, Math.min(lastStep, done + STEPS_A_ROUND));
                if (plan.patience() > 0 && history.checksSinceBest() >= plan.patience()) {
                    LOG.info("stopping early: the last {} checks brought no gain", plan.patience());
                    break;
                }
            }
        }
    }

    private double seconds() {
        return (System.nanoTime() - startNanos) / 1e9;
    }

    private boolean isOver() {
        return done > 0 && plan.length().shareDone(done, seconds()) >= 1;
    }

    private void round(TorchOps ops, Optimiser optimiser, int lastStep) {
        int first = done;
        double began = seconds();
        Map<String, Double> losses = new TreeMap<>();
        do {
            step(ops, optimiser, ++done).forEach((term, value) -> losses.merge(term, value, Double::sum));
        } while (done < lastStep && !isOver());
        losses.replaceAll((term, sum) -> sum / (done - first));
        double secondsAStep = (seconds() - began) / (done - first);
        Checkpoint checkpoint = ops.scoped(false, () -> optimiser.checkpoint(network, done));
        Map<String, Double> figures = isCheckDue() ? heldOut.figures(checkpoint, folder.resolve(LAST)) : Map.of();
        History.Round round = new History.Round(done, seconds(), losses, figures);
        // The last checkpoint is written last: a kill before it only has this round done again.
        history.add(round);
        if (history.best().equals(Optional.of(round))) {
            checkpoint.withoutState().write(folder.resolve(BEST));
        }
        checkpoint.write(folder.resolve(LAST));
        double share = plan.length().shareDone(done, seconds());
        LOG.info(
                "step {}, {}%: {}{}; {} ms a step, {} min left",
                done,
                (int) (100 * share),
                inWords(losses),
                figures.isEmpty() ? "" : "; held out " + inWords(figures),
                Math.round(secondsAStep * 1000),
                Math.round(seconds() * (1 - share) / share / 60));
    }

    private boolean isCheckDue() {
        double checked = history.checks().stream()
                .mapToDouble(check -> plan.length().shareDone(check.step(), check.seconds()))
                .max()
                .orElse(0);
        return !data.heldOut().isEmpty()
                && (isOver() || plan.length().shareDone(done, seconds()) - checked > 0.999 / CHECKS_A_STAGE);
    }

    private static String inWords(Map<String, Double> values) {
        return values.entrySet().stream()
                .map(value -> String.format(Locale.ROOT, "%s %.3f", value.getKey(), value.getValue()))
                .collect(Collectors.joining(", "));
    }

    private Map<String, Double> step(TorchOps ops, Optimiser optimiser, int step) {
        List<LabelledPicture> batch = batches.at(step);
        ops.seed(plan.seed() + step);
        return ops.scoped(true, () -> {
            NDArray input =
                    ops.input(batch.stream().map(LabelledPicture::picture).toList());
            Map<String, NDArray> terms = network.loss(
                    ops,
                    network.forward(ops, input),
                    batch.stream().map(LabelledPicture::labels).toList());
            return optimiser.descend(terms, step, plan.rateAt(step, seconds()));
        });
    }
}
