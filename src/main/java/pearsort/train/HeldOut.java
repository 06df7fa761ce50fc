package pearsort.train;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import pearsort.dataset.Dataset;
import pearsort.detect.ClassMap;
import pearsort.detect.Detector;
import pearsort.detect.OnnxModel;
import pearsort.detect.Pass;
import pearsort.eval.Evaluation;
import pearsort.eval.Scorer;
import pearsort.eval.Tuner;
import pearsort.export.OnnxExport;
import pearsort.nets.Checkpoint;

/** Judges checkpoints on pictures that they were not trained on, exported as they would ship. */
public record HeldOut(List<Dataset> sets) {
    /** With one pass a picture, to be quick. */
    Map<String, Double> figures(Checkpoint checkpoint, Path file) {
        try (OnnxModel model = open(checkpoint, file)) {
            Detector detector = new Detector(model);
            List<Evaluation> all = sets.stream()
                    .map(set -> Evaluation.of(
                            Scorer.scenes(
                                    set,
                                    (picture, seed) -> detector.look(
                                            picture,
                                            detector.longSideFor(picture),
                                            List.of(Pass.PLAIN),
                                            Scorer.LEAST_SCORE)),
                            model.classes().classes()))
                    .toList();
            return new TreeMap<>(
                    Map.of("mAP50", mean(all, Evaluation::map50), "mAP50-95", mean(all, Evaluation::map50To95)));
        }
    }

    private static double mean(List<Evaluation> all, ToDoubleFunction<Evaluation> figure) {
        return all.stream()
                .mapToDouble(figure)
                .filter(value -> value >= 0)
                .average()
                .orElse(0);
    }

    /** The checkpoint with the thresholds and the size of fruit that suit these pictures; as it is, if there are none. */
    public Checkpoint tuned(Checkpoint checkpoint, Path file) {
        if (sets.isEmpty()) {
            return checkpoint;
        }
        try (OnnxModel model = open(checkpoint, file)) {
            return checkpoint.withMetadata(Tuner.tune(model, sets).metadata());
        }
    }

    private static OnnxModel open(Checkpoint checkpoint, Path file) {
        return new OnnxModel(file.toString(), OnnxExport.of(checkpoint, file).bytes(), ClassMap.NONE);
    }
}
