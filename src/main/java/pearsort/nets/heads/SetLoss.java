package pearsort.nets.heads;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pearsort.nets.CompleteIou;
import pearsort.nets.LossOps;
import pearsort.nets.heads.Matches.Pair;
import pearsort.picture.Box;
import pearsort.picture.ClassList;
import pearsort.picture.Label;

/**
 * The loss of a head that gives one box for each thing. Hungarian matching pairs labels with guesses, and a matched
 * guess is to score its own IoU, so that its score and its box agree.
 */
public final class SetLoss<T> {
    private static final double DISTANCE_WEIGHT = 5;
    private static final double OVERLAP_WEIGHT = 2;
    private static final double CLASS_COST = 2;
    private static final double BACKGROUND_WEIGHT = 0.75;
    private static final double FOCAL_BALANCE = 0.25;

    /** Distances count in this many pixels, not in pictures, so that a lane's strip is judged like a square crop. */
    private static final double UNIT_PIXELS = 256;

    private final LossOps<T> ops;
    private final Scores scores;

    public SetLoss(LossOps<T> ops, ClassList classes) {
        this.ops = ops;
        scores = new Scores(classes);
    }

    /** @param maps boxes and logits by turns, of each layer that guesses; their terms are summed */
    public Map<String, T> terms(List<T> maps, List<List<Label>> labels) {
        double each = 1.0
                / Math.max(labels.size(), labels.stream().mapToInt(List::size).sum());
        Map<String, T> terms = new LinkedHashMap<>();
        for (int i = 0; i < maps.size(); i += 2) {
            layer(maps.get(i), maps.get(i + 1), labels)
                    .forEach((name, term) -> terms.merge(name, ops.times(term, each), ops::add));
        }
        return terms;
    }

    private Map<String, T> layer(T boxes, T logits, List<List<Label>> labels) {
        Guesses guesses = Guesses.of(ops, scores, boxes, logits);
        List<Pair> pairs = IntStream.range(0, labels.size())
                .boxed()
                .flatMap(picture -> match(guesses, picture, labels.get(picture)))
                .toList();
        T named = ops.sum(asBackground(scores.ofClasses(ops, logits)));
        if (pairs.isEmpty()) {
            return Map.of("class", named);
        }
        Matches<T> matches = new Matches<>(ops, scores, pairs);
        T matched = matches.classLogits(logits);
        // Every guess was counted as background above, so a match takes that back.
        named = ops.add(
                named, ops.sum(ops.sub(ops.crossEntropy(matched, matches.each(Pair::quality)), asBackground(matched))));
        CompleteIou.Boxes<T> found = matches.found(boxes);
        CompleteIou.Boxes<T> truth = matches.truth();
        return new TreeMap<>(Map.of(
                "class", ops.add(named, matches.kindLoss(logits)),
                "box", ops.times(ops.sum(new CompleteIou<>(ops, found, truth).generalisedLoss()), OVERLAP_WEIGHT),
                "distance",
                        ops.times(
                                ops.sum(ops.abs(ops.sub(inOneRow(found), inOneRow(truth)))),
                                DISTANCE_WEIGHT / UNIT_PIXELS)));
    }

    private T inOneRow(CompleteIou.Boxes<T> boxes) {
        return ops.concat(List.of(boxes.x(), boxes.y(), boxes.width(), boxes.height()), 0);
    }

    /** Varifocal: background that already scores low hardly counts. */
    private T asBackground(T logits) {
        T score = ops.sigmoid(logits);
        return ops.times(ops.mul(ops.mul(score, score), ops.softPlus(logits)), BACKGROUND_WEIGHT);
    }

    private Stream<Pair> match(Guesses guesses, int picture, List<Label> all) {
        List<Label> labels = all.subList(0, Math.min(all.size(), guesses.places()));
        double[][] costs = new double[labels.size()][guesses.places()];
        for (int i = 0; i < costs.length; i++) {
            Box truth = labels.get(i).box();
            int classIndex = scores.classOf(labels.get(i));
            Arrays.setAll(
                    costs[i],
                    place -> cost(guesses.box(picture, place), guesses.score(picture, place, classIndex), truth));
        }
        int[] places = Hungarian.assign(costs);
        return IntStream.range(0, places.length)
                .mapToObj(i -> new Pair(
                        picture,
                        places[i],
                        labels.get(i),
                        guesses.box(picture, places[i]).iou(labels.get(i).box())));
    }

    private static double cost(Box box, double score, Box truth) {
        double focal = -FOCAL_BALANCE * (1 - score) * (1 - score) * Math.log(score + 1e-8)
                + (1 - FOCAL_BALANCE) * score * score * Math.log(1 - score + 1e-8);
        double distance = Math.abs(box.centreX() - truth.centreX())
                + Math.abs(box.centreY() - truth.centreY())
                + Math.abs(box.width() - truth.width())
                + Math.abs(box.height() - truth.height());
        double hull = (Math.max(box.x1(), truth.x1()) - Math.min(box.x0(), truth.x0()))
                * (Math.max(box.y1(), truth.y1()) - Math.min(box.y0(), truth.y0()));
        double union = box.area() + truth.area() - box.intersect(truth).area();
        double cost = CLASS_COST * focal
                + DISTANCE_WEIGHT * distance / UNIT_PIXELS
                - OVERLAP_WEIGHT * (box.iou(truth) + union / hull);
        // A run that has diverged is stopped by its loss, with advice, and not in here.
        return Double.isFinite(cost) ? cost : 0;
    }
}
