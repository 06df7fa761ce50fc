package pearsort.eval;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import pearsort.dataset.Dataset;
import pearsort.detect.Detector;
import pearsort.detect.OnnxModel;
import pearsort.detect.Tta;
import pearsort.detect.Tuning;

/** Finds how a model is best used, on pictures that it was not trained on. Each set has an equal say, whatever its size. */
public final class Tuner {
    private static final int[] FRUIT_PIXELS = {0, 140, 180, 220};

    /** A closer look costs time, so it must gain this much mAP. */
    private static final double LEAST_GAIN = 0.004;

    /** Scores whose F1 is this near the best are as good, and the middle one of them is furthest from either cliff. */
    private static final double F1_SLACK = 0.01;

    /** Fewer objects than this say too little about a threshold. */
    private static final int LEAST_OBJECTS = 5;

    private static final int LEAST_PERCENT = 5;
    private static final int MOST_PERCENT = 90;

    private Tuner() {}

    public static Tuning tune(OnnxModel model, List<Dataset> sets) {
        List<String> classes = model.classes().classes();
        double best = -1;
        Tuning chosen = Tuning.NONE;
        for (int fruitPixels : FRUIT_PIXELS) {
            Detector detector = new Detector(model, new Tuning(Map.of(), fruitPixels));
            List<List<Scene>> scenes = sets.stream()
                    .map(set -> Scorer.scenes(set, detector, Tta.ALWAYS))
                    .toList();
            double map50 = scenes.stream()
                    .mapToDouble(set -> Evaluation.of(set, classes).map50())
                    .average()
                    .orElse(0);
            if (map50 < best + LEAST_GAIN) {
                break;
            }
            best = map50;
            chosen = new Tuning(thresholds(scenes, classes), fruitPixels);
        }
        return chosen;
    }

    /** For each class that was found often enough, the least score at which its F1 is best. */
    static Map<String, Double> thresholds(List<List<Scene>> sets, List<String> classes) {
        Map<String, Double> thresholds = new LinkedHashMap<>();
        for (String name : classes) {
            List<Curve> curves = sets.stream()
                    .map(scenes -> Evaluation.curveOf(name, scenes))
                    .filter(curve -> curve.truths() >= LEAST_OBJECTS)
                    .toList();
            double[] f1 = IntStream.rangeClosed(0, MOST_PERCENT)
                    .mapToDouble(percent -> percent < LEAST_PERCENT
                            ? 0
                            : curves.stream()
                                    .mapToDouble(curve -> curve.f1At(percent / 100.0))
                                    .average()
                                    .orElse(0))
                    .toArray();
            double best = Arrays.stream(f1).max().orElseThrow();
            if (best > F1_SLACK) {
                int[] good = IntStream.range(0, f1.length)
                        .filter(percent -> f1[percent] >= best - F1_SLACK)
                        .toArray();
                thresholds.put(name, good[good.length / 2] / 100.0);
            }
        }
        return thresholds;
    }
}
