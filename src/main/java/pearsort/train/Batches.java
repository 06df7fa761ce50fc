package pearsort.train;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import pearsort.dataset.Dataset;
import pearsort.nets.Network;
import pearsort.picture.LabelledPicture;
import pearsort.picture.PictureCache;

/** Draws training batches. A batch depends on the seed and the step alone, so a resumed run sees the same pictures. */
final class Batches {
    private static final int KEPT_LONG_SIDE = 640;
    /** Most batches are small pictures, which are cheap; every few are larger and fewer, so that close-ups fit. */
    private static final double[] ENLARGEMENTS = {1, 1, 1, 1.5, 1, 1, 1, 2, 1, 1, 1, 1.5, 1, 1, 1, 2.5};

    private final List<Dataset> datasets;
    private final double[] cumulativeShares;
    private final TrainingPlan plan;
    private final PictureCache shrunk = new PictureCache();

    Batches(List<Dataset> datasets, TrainingPlan plan) {
        this.datasets = datasets;
        this.plan = plan;
        // By the square root of its size, a few dozen photographs still count beside thousands of rendered scenes.
        cumulativeShares = datasets.stream()
                .mapToDouble(set -> Math.sqrt(set.samples().size()))
                .toArray();
        Arrays.parallelPrefix(cumulativeShares, Double::sum);
    }

    List<LabelledPicture> at(int step) {
        double enlargement = ENLARGEMENTS[step % ENLARGEMENTS.length];
        int side = (int) Math.round(plan.size() * enlargement / Network.STRIDE) * Network.STRIDE;
        int count = (int) Math.max(2, Math.round(plan.batch() / (enlargement * enlargement)));
        long[] seeds = new SplittableRandom(plan.seed() * 1_000_003 + step)
                .longs(count)
                .toArray();
        return Arrays.stream(seeds)
                .parallel()
                .mapToObj(SplittableRandom::new)
                .map(random -> new Augmenter(random, side, enlargement).make(() -> load(draw(random, enlargement))))
                .toList();
    }

    /** A larger picture is spent on the largest object of a few draws. */
    private Dataset.Sample draw(RandomGenerator random, double enlargement) {
        double point = random.nextDouble(cumulativeShares[cumulativeShares.length - 1]);
        int index = 0;
        while (cumulativeShares[index] < point) {
            index++;
        }
        List<Dataset.Sample> samples = datasets.get(index).samples();
        return random.ints(Math.round(enlargement * enlargement), 0, samples.size())
                .mapToObj(samples::get)
                .max(Comparator.comparingDouble(sample -> sample.labels().stream()
                        .mapToDouble(label -> label.box().area())
                        .max()
                        .orElse(0)))
                .orElseThrow();
    }

    /** Only pictures that had to be shrunk are kept: decoding those takes longer than training on them. */
    private LabelledPicture load(Dataset.Sample sample) {
        return shrunk.find(sample.file()).orElseGet(() -> {
            LabelledPicture full = sample.load();
            return full.picture().bounds().longSide() <= KEPT_LONG_SIDE
                    ? full
                    : shrunk.offer(sample.file(), full.fitWithin(KEPT_LONG_SIDE));
        });
    }
}
