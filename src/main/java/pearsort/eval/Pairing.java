package pearsort.eval;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pearsort.detect.Detection;
import pearsort.detect.Tuning;

/**
 * One object with what was found there, whatever the classes. A miss has no detection, and a false box no truth.
 */
record Pairing(Scene.@Nullable Truth truth, @Nullable Detection found) {
    private static final String BACKGROUND = "background";

    private static final double LEAST_IOU = 0.5;

    /** Boxes of the right class are paired first, so that a calyx that is also called a defect still counts as found. */
    static List<Pairing> in(Scene scene, Tuning tuning) {
        List<Scene.Truth> open = new ArrayList<>(
                scene.truths().stream().filter(truth -> !truth.isCrowd()).toList());
        List<Detection> left = scene.detections().stream()
                .filter(tuning::accepts)
                .sorted(Comparator.comparingDouble(found -> -found.score()))
                .toList();
        List<Pairing> pairings = new ArrayList<>();
        for (boolean anyClass : new boolean[] {false, true}) {
            List<Detection> unpaired = new ArrayList<>();
            for (Detection found : left) {
                open.stream()
                        .filter(truth -> (anyClass || truth.className().equals(found.className()))
                                && truth.box().iou(found.box()) >= LEAST_IOU)
                        .max(Comparator.comparingDouble(truth -> truth.box().iou(found.box())))
                        .ifPresentOrElse(
                                truth -> {
                                    open.remove(truth);
                                    pairings.add(new Pairing(truth, found));
                                },
                                () -> unpaired.add(found));
            }
            left = unpaired;
        }
        left.stream()
                .filter(found -> scene.truths().stream()
                        .noneMatch(truth -> truth.isCrowd() && found.box().shareInside(truth.box()) >= LEAST_IOU))
                .forEach(found -> pairings.add(new Pairing(null, found)));
        open.forEach(truth -> pairings.add(new Pairing(truth, null)));
        return pairings;
    }

    /** For each true class, how often it was found as each class. Both end with {@code background}. */
    static Map<String, Map<String, Integer>> confusion(List<Scene> scenes, List<String> classes, Tuning tuning) {
        List<Pairing> all =
                scenes.stream().flatMap(scene -> in(scene, tuning).stream()).toList();
        Set<String> seen = all.stream()
                .flatMap(pairing -> Stream.of(pairing.trueClass(), pairing.foundClass()))
                .collect(Collectors.toCollection(TreeSet::new));
        seen.remove(BACKGROUND);
        List<String> names = Stream.of(classes.stream().filter(seen::contains), seen.stream(), Stream.of(BACKGROUND))
                .flatMap(some -> some)
                .distinct()
                .toList();
        Map<String, Map<String, Integer>> matrix = new LinkedHashMap<>();
        names.forEach(row -> names.forEach(column ->
                matrix.computeIfAbsent(row, unused -> new LinkedHashMap<>()).put(column, 0)));
        all.forEach(pairing ->
                requireNonNull(matrix.get(pairing.trueClass())).merge(pairing.foundClass(), 1, Integer::sum));
        return matrix;
    }

    String trueClass() {
        return truth == null ? BACKGROUND : truth.className();
    }

    String foundClass() {
        return found == null ? BACKGROUND : found.className();
    }

    /** 0 if it is right, 1 for a miss, and more the surer a wrong box is. */
    double blame() {
        return trueClass().equals(foundClass())
                ? 0
                : (truth == null ? 0 : 1) + (found == null ? 0 : 0.5 + found.score());
    }

    String inWords() {
        return found == null
                ? "missed " + trueClass()
                : truth == null ? "false " + foundClass() : trueClass() + " taken for " + foundClass();
    }
}
