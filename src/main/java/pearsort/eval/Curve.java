package pearsort.eval;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pearsort.detect.Detection;
import pearsort.picture.Box;

/** The precision-recall curve of one class, at one IoU, for one range of sizes. */
final class Curve {
    private static final int RECALL_POINTS = 100;

    /** Areas in pixels. */
    record Sizes(double least, double most) {
        boolean has(double area) {
            return area >= least && area <= most;
        }
    }

    /** {@code rank} is the detection's place among its class in its own picture. */
    private record Outcome(double score, int rank, boolean isHit) {}

    private final List<Outcome> outcomes = new ArrayList<>();
    private int truths;

    /** @param scenes holding this class alone, each with its detections best first */
    Curve(List<Scene> scenes, double leastIou, Sizes sizes) {
        scenes.forEach(scene -> match(scene, leastIou, sizes));
        outcomes.sort(Comparator.comparingDouble(outcome -> -outcome.score()));
    }

    private void match(Scene scene, double leastIou, Sizes sizes) {
        Predicate<Scene.Truth> isIgnored = truth -> truth.isCrowd() || !sizes.has(truth.area());
        List<Scene.Truth> open = new ArrayList<>(scene.truths());
        truths += (int) open.stream().filter(isIgnored.negate()).count();
        for (int rank = 0; rank < scene.detections().size(); rank++) {
            Detection detection = scene.detections().get(rank);
            Scene.Truth hit = best(detection.box(), open, isIgnored.negate(), leastIou);
            Scene.Truth taken = hit != null ? hit : best(detection.box(), open, isIgnored, leastIou);
            if (taken != null && !taken.isCrowd()) {
                open.remove(taken);
            }
            if (hit != null || (taken == null && sizes.has(detection.box().area()))) {
                outcomes.add(new Outcome(detection.score(), rank, hit != null));
            }
        }
    }

    private static Scene.@Nullable Truth best(
            Box box, List<Scene.Truth> truths, Predicate<Scene.Truth> among, double leastIou) {
        Scene.Truth best = null;
        double bestIou = leastIou;
        for (Scene.Truth truth : truths) {
            double iou = truth.isCrowd() ? box.shareInside(truth.box()) : box.iou(truth.box());
            if (iou >= bestIou && among.test(truth)) {
                bestIou = iou;
                best = truth;
            }
        }
        return best;
    }

    int truths() {
        return truths;
    }

    double averagePrecision() {
        return Arrays.stream(precisions()).average().orElseThrow();
    }

    /** For each of 101 recalls, the best precision at that recall or more. */
    double[] precisions() {
        double[] precisionAtHit = new double[outcomes.size() + 1];
        int hits = 0;
        for (int i = 0; i < outcomes.size(); i++) {
            if (outcomes.get(i).isHit()) {
                hits++;
                precisionAtHit[hits] = hits / (i + 1.0);
            }
        }
        for (int i = hits - 1; i >= 0; i--) {
            precisionAtHit[i] = Math.max(precisionAtHit[i], precisionAtHit[i + 1]);
        }
        double[] precisions = new double[RECALL_POINTS + 1];
        for (int point = 0, needed = 0; point <= RECALL_POINTS; point++) {
            while (needed <= hits && needed / (double) truths < point * (1.0 / RECALL_POINTS)) {
                needed++;
            }
            precisions[point] = needed <= hits ? precisionAtHit[needed] : 0;
        }
        return precisions;
    }

    double recallWithin(int detectionsAPicture) {
        return outcomes.stream()
                        .filter(outcome -> outcome.isHit() && outcome.rank() < detectionsAPicture)
                        .count()
                / (double) truths;
    }

    double recallAt(double leastScore) {
        return above(leastScore).filter(Outcome::isHit).count() / (double) truths;
    }

    double precisionAt(double leastScore) {
        return above(leastScore)
                .mapToInt(outcome -> outcome.isHit() ? 1 : 0)
                .average()
                .orElse(0);
    }

    double f1At(double leastScore) {
        double precision = precisionAt(leastScore);
        double recall = recallAt(leastScore);
        return precision + recall == 0 ? 0 : 2 * precision * recall / (precision + recall);
    }

    private Stream<Outcome> above(double leastScore) {
        return outcomes.stream().takeWhile(outcome -> outcome.score() >= leastScore);
    }
}
