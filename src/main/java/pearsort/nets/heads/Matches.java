package pearsort.nets.heads;

import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import pearsort.nets.CompleteIou;
import pearsort.nets.LossOps;
import pearsort.picture.ClassList;
import pearsort.picture.Label;

/** The places that must each find a label, and what every loss asks about them. Vectors have one element a match. */
record Matches<T>(LossOps<T> ops, Scores scores, List<Matches.Pair> pairs) {
    /** @param quality the score that the place is to give, from 0 to 1 */
    record Pair(int picture, int place, Label label, double quality) {}

    T each(ToDoubleFunction<Pair> value) {
        float[] values = new float[pairs.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = (float) value.applyAsDouble(pairs.get(i));
        }
        return ops.constant(values, values.length);
    }

    /** One channel of each match's token. */
    T pick(T tokens, ToIntFunction<Pair> channel) {
        long[] shape = ops.shape(tokens);
        return ops.pick(
                tokens,
                pairs.stream()
                        .mapToLong(pair ->
                                (pair.picture() * shape[1] + channel.applyAsInt(pair)) * shape[3] + pair.place())
                        .toArray());
    }

    T classLogits(T logits) {
        return pick(logits, pair -> scores.classOf(pair.label()));
    }

    CompleteIou.Boxes<T> found(T boxes) {
        return new CompleteIou.Boxes<>(
                pick(boxes, pair -> 0), pick(boxes, pair -> 1), pick(boxes, pair -> 2), pick(boxes, pair -> 3));
    }

    CompleteIou.Boxes<T> truth() {
        return new CompleteIou.Boxes<>(
                each(pair -> pair.label().box().centreX()),
                        each(pair -> pair.label().box().centreY()),
                each(pair -> pair.label().box().width()),
                        each(pair -> pair.label().box().height()));
    }

    /** Only where the label names a kind, so that a plain "defect" leaves the kinds untrained. */
    T kindLoss(T logits) {
        ClassList classes = scores.classes();
        T total = ops.constant(0);
        for (String kind : classes.kinds()) {
            int channel = classes.names().indexOf(kind);
            T loss = ops.crossEntropy(
                    pick(logits, pair -> channel),
                    each(pair -> pair.label().name().equals(kind) ? 1 : 0));
            total = ops.add(
                    total,
                    ops.sum(ops.mul(
                            loss,
                            each(pair -> classes.kinds().contains(pair.label().name()) ? pair.quality() : 0))));
        }
        return total;
    }
}
