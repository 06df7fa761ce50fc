package pearsort.train;

import ai.djl.ndarray.NDArray;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pearsort.dataset.Dataset;
import pearsort.dataset.YoloLayout;
import pearsort.export.OnnxExport;
import pearsort.nets.Checkpoint;
import pearsort.nets.Network;
import pearsort.nets.Weights;
import pearsort.picture.ClassList;
import pearsort.picture.LabelledPicture;
import pearsort.support.InputException;
import pearsort.support.SafeFiles;

/** One training run. It keeps {@code last.ckpt} in its folder, and ends with {@code weights.ckpt} and {@code model.onnx}. */
public final class Trainer {
    public static final String LAST = "last.ckpt";
    public static final String WEIGHTS = "weights.ckpt";
    public static final String MODEL = "model.onnx";

    private static final Logger LOG = LoggerFactory.getLogger(Trainer.class);
    private static final int STEPS_A_CHECKPOINT = 100;

    private final TrainingPlan plan;
    private final Path folder;
    private final Network network;
    private final Batches batches;

    public Trainer(TrainingPlan plan, Path folder) {
        this.plan = plan;
        this.folder = folder;
        List<Dataset> datasets = plan.data().stream()
                .map(path -> YoloLayout.open(path, Dataset.Split.TRAIN))
                .toList();
        network = Network.named(
                plan.network(),
                ClassList.of(datasets.stream()
                        .flatMap(set -> set.classes().names().stream())
                        .toList()));
        batches = new Batches(datasets, plan);
    }

    public void start() {
        if (Files.exists(folder.resolve(LAST))) {
            throw new InputException(folder + ": a run is here already; add --resume, or choose another --out.");
        }
        Path from = plan.from();
        run(from == null ? Map.of() : transferable(Checkpoint.read(from)), null, plan.steps());
    }

    /** A head that was trained for other names, or for these in another order, would start with every class wrong. */
    private Map<String, float[]> transferable(Checkpoint checkpoint) {
        Map<String, float[]> weights = new HashMap<>(checkpoint.weights());
        if (!checkpoint.header().names().equals(network.classes().names())) {
            weights.keySet().removeIf(name -> name.startsWith(Network.HEAD));
        }
        return weights;
    }

    public void resume() {
        Checkpoint last = Checkpoint.read(folder.resolve(LAST));
        if (!last.header().names().equals(network.classes().names())) {
            throw new InputException(folder.resolve(LAST) + ": this run has the classes "
                    + last.header().names() + ", and the data have others; start a new run with --from instead.");
        }
        run(Optimiser.liveWeights(last), last, plan.steps());
    }

    /** Runs from the start or from {@code resumed}, up to {@code lastStep}. */
    void run(Map<String, float[]> start, @Nullable Checkpoint resumed, int lastStep) {
        plan.save(folder);
        try (TorchOps ops = new TorchOps(new Weights(start, plan.seed()), plan.bfloat16())) {
            Optimiser optimiser = new Optimiser(ops);
            int done = 0;
            if (resumed != null) {
                optimiser.restore(resumed);
                done = resumed.header().step();
            }
            while (done < lastStep) {
                int until = Math.min(lastStep, done + STEPS_A_CHECKPOINT);
                train(ops, optimiser, done + 1, until);
                ops.scoped(false, () -> optimiser.checkpoint(network, until)).write(folder.resolve(LAST));
                done = until;
            }
        }
        Checkpoint last = Checkpoint.read(folder.resolve(LAST));
        last.withoutState().write(folder.resolve(WEIGHTS));
        SafeFiles.write(
                folder.resolve(MODEL), OnnxExport.of(last, folder.resolve(LAST)).bytes());
    }

    private void train(TorchOps ops, Optimiser optimiser, int first, int last) {
        long started = System.nanoTime();
        int steps = last - first + 1;
        Map<String, Double> means = new TreeMap<>();
        for (int step = first; step <= last; step++) {
            step(ops, optimiser, step).forEach((term, value) -> means.merge(term, value / steps, Double::sum));
        }
        double secondsAStep = (System.nanoTime() - started) / 1e9 / steps;
        String losses = means.entrySet().stream()
                .map(term -> String.format(Locale.ROOT, "%s %.3f", term.getKey(), term.getValue()))
                .collect(Collectors.joining(", "));
        LOG.info(
                "step {} of {}: {}; {} ms a step, {} min left",
                last,
                plan.steps(),
                losses,
                Math.round(secondsAStep * 1000),
                Math.round(secondsAStep * (plan.steps() - last) / 60));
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
            Map<String, Double> values = new TreeMap<>();
            terms.forEach((name, term) -> values.put(name, (double) ops.values(term)[0]));
            if (!values.values().stream().allMatch(Double::isFinite)) {
                throw new IllegalStateException(
                        "The loss is no number at step " + step + "; resume with a lower --rate.");
            }
            ops.backward(terms.values().stream().reduce(ops::add).orElseThrow());
            optimiser.step(step, plan.rateAt(step));
            return values;
        });
    }
}
