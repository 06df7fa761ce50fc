package pearsort.eval;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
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

    private final int truths;

    /** Of the detections that count, best first. */
    private final double[] scores;

    /** How many of the best 0, 1, 2, ... detections are hits. */
    private final int[] hitsAmong;

    private final int[] ranksOfHits;

    /** @param scenes holding this class alone, each with its detections best first */
    Curve(List<Scene> scenes, double leastIou, Sizes sizes) {
        Predicate<Scene.Truth> counts = truth -> !truth.isCrowd() && sizes.has(truth.area());
        List<Outcome> outcomes = new ArrayList<>();
        scenes.forEach(scene -> match(scene, leastIou, sizes, counts, outcomes));
        outcomes.sort(Comparator.comparingDouble(outcome -> -outcome.score()));
        truths = (int) scenes.stream()
                .flatMap(scene -> scene.truths().stream())
                .filter(counts)
                .count();
        scores = outcomes.stream().mapToDouble(Outcome::score).toArray();
        ranksOfHits =
                outcomes.stream().filter(Outcome::isHit).mapToInt(Outcome::rank).toArray();
        hitsAmong = new int[scores.length + 1];
        for (int i = 0; i < scores.length; i++) {
            hitsAmong[i + 1] = hitsAmong[i] + (outcomes.get(i).isHit() ? 1 : 0);
        }
    }

    private static void match(
            Scene scene, double leastIou, Sizes sizes, Predicate<Scene.Truth> counts, List<Outcome> outcomes) {
        List<Scene.Truth> open = new ArrayList<>(scene.truths());
        Predicate<Scene.Truth> isIgnored = counts.negate();
        for (int rank = 0; rank < scene.detections().size(); rank++) {
            Detection detection = scene.detections().get(rank);
            Scene.Truth hit = best(detection.box(), open, counts, leastIou);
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
            if (among.test(truth)) {
                double iou = truth.isCrowd() ? box.shareInside(truth.box()) : box.iou(truth.box());
                if (iou >= bestIou) {
                    bestIou = iou;
                    best = truth;
                }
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
        int hits = ranksOfHits.length;
        double[] precisionAtHit = new double[hits + 1];
        for (int best = 1; best <= scores.length; best++) {
            if (hitsAmong[best] > hitsAmong[best - 1]) {
                precisionAtHit[hitsAmong[best]] = hitsAmong[best] / (double) best;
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
        return Arrays.stream(ranksOfHits)
                        .filter(rank -> rank < detectionsAPicture)
                        .count()
                / (double) truths;
    }

    double recallAt(double leastScore) {
        return hitsAmong[countFrom(leastScore)] / (double) truths;
    }

    double precisionAt(double leastScore) {
        int count = countFrom(leastScore);
        return count == 0 ? 0 : hitsAmong[count] / (double) count;
    }

    double f1At(double leastScore) {
        double precision = precisionAt(leastScore);
        double recall = recallAt(leastScore);
        return precision + recall == 0 ? 0 : 2 * precision * recall / (precision + recall);
    }

    /** How many detections score this or more. */
    private int countFrom(double leastScore) {
        int low = 0;
        for (int high = scores.length; low < high; ) {
            int middle = (low + high) >>> 1;
            if (scores[middle] >= leastScore) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
