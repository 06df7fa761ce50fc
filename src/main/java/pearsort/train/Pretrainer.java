package pearsort.train;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pearsort.dataset.Dataset;
import pearsort.dataset.Datasets;
import pearsort.nets.Checkpoint;
import pearsort.nets.Network;
import pearsort.nets.Weights;
import pearsort.nets.convnext.MaskedAutoEncoder;
import pearsort.picture.ClassList;
import pearsort.picture.LabelledPicture;
import pearsort.picture.Picture;

/** Teaches a backbone on pictures without labels. Its checkpoint is a start for {@code train --from}. */
public final class Pretrainer {
    private static final Logger LOG = LoggerFactory.getLogger(Pretrainer.class);
    private static final int STEPS_A_ROUND = 50;

    /** The losses are means over the first and the last round of steps. */
    public record Outcome(String weights, int pictures, int steps, double firstLoss, double lastLoss) {}

    private final TrainingPlan plan;
    private final Network network;
    private final MaskedAutoEncoder encoder;
    private final List<Dataset> data;

    /** The plan's data are folders of pictures, and its length is in steps. */
    public Pretrainer(TrainingPlan plan) {
        this.plan = plan;
        network = Network.named(plan.network(), ClassList.of(List.of()));
        encoder = new MaskedAutoEncoder(network);
        data = plan.data().stream().map(Datasets::unlabelled).toList();
    }

    /** The file is written after every round, so a run that is stopped leaves what it had learned. */
    public Outcome run(Path file) {
        Batches batches = new Batches(data, plan);
        int steps = plan.length().steps();
        int round = Math.max(1, Math.min(STEPS_A_ROUND, steps / 2));
        List<Double> losses = new ArrayList<>();
        try (TorchOps ops = new TorchOps(new Weights(Map.of(), plan.seed()), false)) {
            Optimiser optimiser = new Optimiser(ops);
            for (int step = 1; step <= steps; step++) {
                losses.add(step(ops, optimiser, batches.at(step), step));
                if (step % round == 0 || step == steps) {
                    Map<String, float[]> weights =
                            new LinkedHashMap<>(ops.scoped(false, () -> optimiser.checkpoint(network, 0))
                                    .weights());
                    weights.keySet().removeIf(name -> !MaskedAutoEncoder.isKept(name));
                    Checkpoint.of(network, step, weights, Map.of()).write(file);
                    LOG.info("step {} of {}: loss {}", step, steps, mean(losses.subList(step - round, step)));
                }
            }
        }
        return new Outcome(
                file.toString(),
                TrainingData.pictures(data),
                steps,
                mean(losses.subList(0, round)),
                mean(losses.subList(steps - round, steps)));
    }

    private double step(TorchOps ops, Optimiser optimiser, List<LabelledPicture> batch, int step) {
        List<Picture> pictures = batch.stream().map(LabelledPicture::picture).toList();
        float[] mask = MaskedAutoEncoder.mask(
                pictures.size(), pictures.get(0).width() / Network.STRIDE, new Random(plan.seed() + step));
        return ops.scoped(
                true,
                () -> optimiser
                        .descend(
                                Map.of("paint", encoder.loss(ops, ops.input(pictures), mask)),
                                step,
                                plan.rateAt(step, 0))
                        .values()
                        .iterator()
                        .next());
    }

    private static double mean(List<Double> losses) {
        return Math.round(1000
                        * losses.stream()
                                .mapToDouble(Double::doubleValue)
                                .average()
                                .orElseThrow())
                / 1000.0;
    }
}
