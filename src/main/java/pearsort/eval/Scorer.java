package pearsort.eval;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import pearsort.dataset.Dataset;
import pearsort.detect.Detection;
import pearsort.detect.Detector;
import pearsort.detect.Tta;
import pearsort.picture.LabelledPicture;
import pearsort.picture.Picture;
import pearsort.support.Threads;

/** Runs a model over labelled pictures, on every core. */
public final class Scorer {
    /** Average precision counts even the least sure boxes. */
    public static final double LEAST_SCORE = 0.004;

    private Scorer() {}

    /** @param finder is given each picture, and a seed of its own */
    public static List<Scene> scenes(Dataset dataset, BiFunction<Picture, Integer, List<Detection>> finder) {
        // Failures are carried out of the stream, so that no inference is still running when the model closes.
        return IntStream.range(0, dataset.samples().size())
                .parallel()
                .mapToObj(i -> CompletableFuture.supplyAsync(
                        () -> {
                            Dataset.Sample sample = dataset.samples().get(i);
                            LabelledPicture truth = sample.load();
                            return Scene.of(
                                    truth.labels(),
                                    Dataset.Sample.inPixels(sample.crowds(), truth.picture()),
                                    dataset.classes(),
                                    finder.apply(truth.picture(), i));
                        },
                        Runnable::run))
                .toList()
                .stream()
                .map(Threads::resultOf)
                .toList();
    }

    public static List<Scene> scenes(Dataset dataset, Detector detector, Tta tta) {
        return scenes(dataset, (picture, seed) -> detector.search(picture, tta.passes(0), LEAST_SCORE));
    }
}
