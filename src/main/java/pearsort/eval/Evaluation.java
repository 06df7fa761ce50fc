package pearsort.eval;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import pearsort.eval.Curve.Sizes;

/**
 * The figures of a set of scenes, all from 0 to 1. Classes with no truth are left out.
 *
 * @param score the least score at which the mean F1 is best; precision, recall and F1 are taken there, at IoU 0.5
 * @param coco COCO's twelve figures; -1 where no object has that size
 */
public record Evaluation(
        double map50,

        @JsonProperty("map50_95") double map50To95,

        double precision,
        double recall,
        double f1,
        double score,
        Map<String, OfClass> classes,
        Map<String, Double> coco) {
    public record OfClass(
            int objects,
            double ap50,

            @JsonProperty("ap50_95") double ap50To95,

            double precision,
            double recall,
            double f1) {}

    private static final int MOST_DETECTIONS = 100;
    private static final int IOU_STEPS = 10;
    private static final Sizes ALL = new Sizes(0, 1e10);
    private static final Sizes SMALL = new Sizes(0, 32 * 32);
    private static final Sizes MEDIUM = new Sizes(32 * 32, 96 * 96);
    private static final Sizes LARGE = new Sizes(96 * 96, 1e10);

    /** {@code classNames} gives the order of the classes. */
    public static Evaluation of(List<Scene> scenes, List<String> classNames) {
        Map<String, List<Scene>> byClass = new LinkedHashMap<>();
        classNames.forEach(name -> byClass.put(name, only(name, scenes)));
        Map<String, List<Curve>> all = curves(byClass, ALL);
        Map<String, Double> coco = new LinkedHashMap<>();
        coco.put("AP", mean(all, Curve::averagePrecision));
        coco.put("AP50", meanAt(all, 0, Curve::averagePrecision));
        coco.put("AP75", meanAt(all, IOU_STEPS / 2, Curve::averagePrecision));
        for (int most : new int[] {1, 10, MOST_DETECTIONS}) {
            coco.put("AR" + most, mean(all, curve -> curve.recallWithin(most)));
        }
        new TreeMap<>(Map.of("s", SMALL, "m", MEDIUM, "l", LARGE))
                .descendingMap()
                .forEach((letter, sizes) -> {
                    Map<String, List<Curve>> sized = curves(byClass, sizes);
                    coco.put("AP" + letter, mean(sized, Curve::averagePrecision));
                    coco.put("AR" + letter, mean(sized, curve -> curve.recallWithin(MOST_DETECTIONS)));
                });

        double score = IntStream.range(1, 100)
                .mapToObj(percent -> percent / 100.0)
                .max(Comparator.comparingDouble(least -> meanAt(all, 0, curve -> curve.f1At(least))))
                .orElseThrow();
        Map<String, OfClass> classes = new LinkedHashMap<>();
        all.forEach((name, curves) -> {
            Curve loose = curves.get(0);
            classes.put(
                    name,
                    new OfClass(
                            loose.truths(),
                            loose.averagePrecision(),
                            mean(Map.of(name, curves), Curve::averagePrecision),
                            loose.precisionAt(score),
                            loose.recallAt(score),
                            loose.f1At(score)));
        });
        return new Evaluation(
                meanAt(all, 0, Curve::averagePrecision),
                mean(all, Curve::averagePrecision),
                meanAt(all, 0, curve -> curve.precisionAt(score)),
                meanAt(all, 0, curve -> curve.recallAt(score)),
                meanAt(all, 0, curve -> curve.f1At(score)),
                score,
                classes,
                coco);
    }

    private static List<Scene> only(String className, List<Scene> scenes) {
        return scenes.stream()
                .map(scene -> new Scene(
                        scene.truths().stream()
                                .filter(truth -> truth.className().equals(className))
                                .toList(),
                        scene.detections().stream()
                                .filter(detection -> detection.className().equals(className))
                                .sorted(Comparator.comparingDouble(detection -> -detection.score()))
                                .limit(MOST_DETECTIONS)
                                .toList()))
                .filter(scene ->
                        !scene.truths().isEmpty() || !scene.detections().isEmpty())
                .toList();
    }

    /** For each class that has objects of these sizes, its curves at IoU 0.5, 0.55, ... 0.95. */
    private static Map<String, List<Curve>> curves(Map<String, List<Scene>> byClass, Sizes sizes) {
        Map<String, List<Curve>> curves = new LinkedHashMap<>();
        byClass.forEach((name, scenes) -> curves.put(
                name,
                IntStream.range(0, IOU_STEPS)
                        .parallel()
                        .mapToObj(step -> new Curve(scenes, 0.5 + 0.05 * step, sizes))
                        .toList()));
        curves.values().removeIf(list -> list.get(0).truths() == 0);
        return curves;
    }

    private static double mean(Map<String, List<Curve>> curves, ToDoubleFunction<Curve> figure) {
        return curves.values().stream()
                .flatMap(List::stream)
                .mapToDouble(figure)
                .average()
                .orElse(-1);
    }

    private static double meanAt(Map<String, List<Curve>> curves, int iouStep, ToDoubleFunction<Curve> figure) {
        return curves.values().stream()
                .map(list -> list.get(iouStep))
                .mapToDouble(figure)
                .average()
                .orElse(-1);
    }

    /** At IoU 0.5, for objects of any size. */
    static Curve curveOf(String className, List<Scene> scenes) {
        return new Curve(only(className, scenes), 0.5, ALL);
    }
}
