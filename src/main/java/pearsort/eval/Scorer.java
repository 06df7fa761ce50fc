package pearsort.eval;

import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import pearsort.dataset.Dataset;
import pearsort.detect.Detection;
import pearsort.detect.Detector;
import pearsort.detect.Tta;
import pearsort.picture.LabelledPicture;
import pearsort.picture.Picture;

/** Runs a model over labelled pictures, on every core. */
public final class Scorer {
    /** Average precision counts even the least sure boxes. */
    public static final double LEAST_SCORE = 0.004;

    private Scorer() {}

    /** @param finder is given each picture, and a seed of its own */
    public static List<Scene> scenes(Dataset dataset, BiFunction<Picture, Integer, List<Detection>> finder) {
        // A failure is carried out of the stream, so that no inference is still running when the model closes.
        AtomicReference<@Nullable RuntimeException> failure = new AtomicReference<>();
        Scene[] scenes = new Scene[dataset.samples().size()];
        IntStream.range(0, scenes.length)
                .parallel()
                .filter(i -> failure.get() == null)
                .forEach(i -> {
                    try {
                        Dataset.Sample sample = dataset.samples().get(i);
                        LabelledPicture truth = sample.load();
                        scenes[i] = Scene.of(
                                truth.labels(),
                                Dataset.Sample.inPixels(sample.crowds(), truth.picture()),
                                dataset.classes(),
                                finder.apply(truth.picture(), i));
                    } catch (RuntimeException e) {
                        failure.compareAndSet(null, e);
                    }
                });
        RuntimeException first = failure.get();
        if (first != null) {
            throw first;
        }
        return List.of(scenes);
    }

    public static List<Scene> scenes(Dataset dataset, Detector detector, Tta tta) {
        return scenes(dataset, (picture, seed) -> detector.search(picture, tta.passes(0), LEAST_SCORE));
    }
}
