package pearsort.nets.heads;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import pearsort.nets.CompleteIou;
import pearsort.nets.LossOps;
import pearsort.nets.Network;
import pearsort.nets.Ops;
import pearsort.nets.Variant;
import pearsort.nets.heads.Matches.Pair;
import pearsort.picture.Box;
import pearsort.picture.Label;

/** A network that ends in a {@link DenseHead}, with that head's loss. A second head's maps may follow the first's. */
public abstract class DenseNetwork extends Network {
    private static final double BOX_WEIGHT = 7.5;
    private static final double CLASS_WEIGHT = 0.5;
    private static final double SIDES_WEIGHT = 1.5;
    private static final double AUXILIARY_WEIGHT = 0.25;
    private static final int MAPS = 2 * DenseHead.LEVELS;

    protected DenseNetwork(Variant variant) {
        super(variant);
    }

    /** Which of the overlap losses the family's paper uses. */
    protected <T> T boxLoss(CompleteIou<T> overlap) {
        return overlap.loss();
    }

    @Override
    public final <T> T decode(Ops<T> ops, List<T> maps) {
        return new DenseHead<>(ops, classes()).decode(maps);
    }

    @Override
    public final <T> Map<String, T> loss(LossOps<T> ops, List<T> maps, List<List<Label>> labels) {
        Map<String, T> terms = terms(ops, maps, labels);
        if (maps.size() > MAPS) {
            T sum = terms(ops, maps.subList(MAPS, maps.size()), labels).values().stream()
                    .reduce(ops::add)
                    .orElseThrow();
            terms.put("auxiliary", ops.times(sum, AUXILIARY_WEIGHT));
        }
        return terms;
    }

    private <T> Map<String, T> terms(LossOps<T> ops, List<T> maps, List<List<Label>> labels) {
        Scores scores = new Scores(classes());
        DenseHead<T> head = new DenseHead<>(ops, classes());
        DenseHead.Cells<T> cells = head.cells(maps);
        T boxes = head.boxes(cells);
        List<Pair> pairs = TaskAlignedAssigner.assign(
                Guesses.of(ops, scores, boxes, cells.logits()), ops.values(cells.centres()), labels);
        double each = 1
                / Math.max(
                        labels.size(), pairs.stream().mapToDouble(Pair::quality).sum());
        T named = ops.sum(ops.softPlus(scores.ofClasses(ops, cells.logits())));
        Map<String, T> terms = new LinkedHashMap<>();
        if (!pairs.isEmpty()) {
            Matches<T> matches = new Matches<>(ops, scores, pairs);
            T quality = matches.each(Pair::quality);
            named = ops.add(
                    ops.sub(named, ops.sum(ops.mul(matches.classLogits(cells.logits()), quality))),
                    matches.kindLoss(cells.logits()));
            T overlap = boxLoss(new CompleteIou<>(ops, matches.found(boxes), matches.truth()));
            terms.put("box", ops.times(ops.sum(ops.mul(overlap, quality)), BOX_WEIGHT * each));
            terms.put("sides", ops.times(sidesLoss(ops, cells, pairs), SIDES_WEIGHT * each));
        }
        terms.put("class", ops.times(named, CLASS_WEIGHT * each));
        return terms;
    }

    /** The distribution focal loss: cross-entropy against the two bins about each side's true distance. */
    private static <T> T sidesLoss(LossOps<T> ops, DenseHead.Cells<T> cells, List<Pair> pairs) {
        float[] centres = ops.values(cells.centres());
        float[] strides = ops.values(cells.strides());
        int bins = DenseHead.BINS;
        long[] positions = new long[pairs.size() * 4 * bins];
        float[] wanted = new float[positions.length];
        int at = 0;
        for (Pair pair : pairs) {
            Box box = pair.label().box().shift(-centres[pair.place()], -centres[strides.length + pair.place()]);
            double[] pixels = {-box.x0(), -box.y0(), box.x1(), box.y1()};
            for (int channel = 0; channel < 4 * bins; channel++, at++) {
                double distance = Math.max(0, Math.min(bins - 1, pixels[channel / bins] / strides[pair.place()]));
                positions[at] = (4L * bins * pair.picture() + channel) * strides.length + pair.place();
                wanted[at] = (float) (-pair.quality() / 4 * Math.max(0, 1 - Math.abs(channel % bins - distance)));
            }
        }
        T logChances = ops.logSoftmax(ops.reshape(ops.pick(cells.bins(), positions), -1, bins), 1);
        return ops.sum(ops.mul(logChances, ops.constant(wanted, wanted.length / bins, bins)));
    }
}
