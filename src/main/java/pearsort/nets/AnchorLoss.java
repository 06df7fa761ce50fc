package pearsort.nets;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import pearsort.nets.AnchorAssigner.Match;
import pearsort.nets.AnchorAssigner.Slot;
import pearsort.picture.ClassList;
import pearsort.picture.Label;

/** The anchor head's loss: complete IoU for boxes and cross-entropy for the rest, each per matched anchor. */
final class AnchorLoss<T> {
    private static final float BOX_WEIGHT = 3;
    private static final float CLASS_WEIGHT = 0.6f;

    /** A wrong kind is a wrong grade, and the kinds differ far less than the classes do. */
    private static final float KIND_WEIGHT = 3;

    /** What a matched anchor's objectness aims at however poor its box; the IoU makes up the rest. */
    private static final float OBJECTNESS_FLOOR = 0.3f;
    /** Keeps a batch of empty belts from dividing its background loss by almost nothing. */
    private static final int LEAST_MATCHES_A_PICTURE = 8;

    private final LossOps<T> ops;
    private final AnchorHead head;
    private final ClassList classes;

    AnchorLoss(LossOps<T> ops, AnchorHead head, ClassList classes) {
        this.ops = ops;
        this.head = head;
        this.classes = classes;
    }

    Map<String, T> terms(List<T> maps, List<List<Label>> labels) {
        long[] finest = ops.shape(maps.get(0));
        int stride = AnchorHead.LEVELS.get(0).stride();
        List<Match> matches = AnchorAssigner.assign(labels, (int) finest[2] * stride, (int) finest[3] * stride);
        float each = (float) (1
                / Math.max(matches.stream().mapToDouble(Match::weight).sum(), LEAST_MATCHES_A_PICTURE * labels.size()));

        T objectness = ops.constant(0);
        int before = AnchorHead.OBJECTNESS * AnchorHead.ANCHORS;
        for (T map : maps) {
            T logits = ops.split(map, before, AnchorHead.ANCHORS, ops.channels(map) - before - AnchorHead.ANCHORS)
                    .get(1);
            objectness = ops.add(objectness, ops.sum(ops.softPlus(logits)));
        }
        Map<String, T> terms = new LinkedHashMap<>();
        if (!matches.isEmpty()) {
            List<T> field = matchedFields(maps, matches);
            CompleteIou<T> overlap = new CompleteIou<>(ops, boxes(field, matches), truth(matches));
            float[] wanted = ops.values(overlap.iou());
            for (int i = 0; i < wanted.length; i++) {
                wanted[i] = OBJECTNESS_FLOOR + (1 - OBJECTNESS_FLOOR) * wanted[i];
            }
            // Every anchor was counted as background above, so a match takes that back.
            T weight = row(matches, Match::weight);
            T logit = field.get(AnchorHead.OBJECTNESS);
            T asMatch = ops.mul(ops.crossEntropy(logit, ops.constant(wanted, 1, wanted.length)), weight);
            objectness = ops.add(objectness, ops.sum(ops.sub(asMatch, ops.softPlus(logit))));
            terms.put("box", ops.times(ops.sum(ops.mul(overlap.loss(), weight)), BOX_WEIGHT * each));
            terms.put("class", ops.times(nameLoss(field, matches), each));
        }
        terms.put("object", ops.times(objectness, each));
        return terms;
    }

    /** For each field, a [1, matches] row of its logits. */
    private List<T> matchedFields(List<T> maps, List<Match> matches) {
        List<long[]> shapes = maps.stream().map(ops::shape).toList();
        long[] levelStart = new long[maps.size() + 1];
        for (int i = 0; i < maps.size(); i++) {
            levelStart[i + 1] = levelStart[i] + Parameter.sizeOf(shapes.get(i));
        }
        int fields = head.fields();
        long[] positions = new long[fields * matches.size()];
        for (int i = 0; i < matches.size(); i++) {
            Slot slot = matches.get(i).slot();
            long[] shape = shapes.get(slot.level());
            for (int field = 0; field < fields; field++) {
                long plane = slot.picture() * shape[1] + (long) field * AnchorHead.ANCHORS + slot.anchor();
                positions[field * matches.size() + i] =
                        levelStart[slot.level()] + (plane * shape[2] + slot.row()) * shape[3] + slot.column();
            }
        }
        T all = ops.concat(maps.stream().map(map -> ops.reshape(map, -1)).toList(), 0);
        int[] sizes = new int[fields];
        Arrays.fill(sizes, matches.size());
        return ops.split(ops.reshape(ops.pick(all, positions), 1, -1), sizes);
    }

    private CompleteIou.Boxes<T> boxes(List<T> field, List<Match> matches) {
        T stride = row(matches, match -> levelOf(match).stride());
        return new CompleteIou.Boxes<>(
                AnchorHead.centre(
                        ops,
                        ops.sigmoid(field.get(0)),
                        row(matches, match -> match.slot().column()),
                        stride),
                AnchorHead.centre(
                        ops,
                        ops.sigmoid(field.get(1)),
                        row(matches, match -> match.slot().row()),
                        stride),
                AnchorHead.side(
                        ops,
                        ops.sigmoid(field.get(2)),
                        row(
                                matches,
                                match -> levelOf(match).widths()[match.slot().anchor()])),
                AnchorHead.side(
                        ops,
                        ops.sigmoid(field.get(3)),
                        row(
                                matches,
                                match -> levelOf(match).heights()[match.slot().anchor()])));
    }

    private CompleteIou.Boxes<T> truth(List<Match> matches) {
        return new CompleteIou.Boxes<>(
                row(matches, match -> match.label().box().centreX()),
                row(matches, match -> match.label().box().centreY()),
                row(matches, match -> match.label().box().width()),
                row(matches, match -> match.label().box().height()));
    }

    /** Classes for every match; kinds only where the label names one, so that a plain "defect" leaves them untrained. */
    private T nameLoss(List<T> field, List<Match> matches) {
        T total = ops.constant(0);
        T ofClass = row(matches, match -> CLASS_WEIGHT * match.weight());
        T ofKind = row(
                matches, match -> classes.kinds().contains(match.label().name()) ? KIND_WEIGHT * match.weight() : 0);
        List<String> names = classes.names();
        for (int i = 0; i < names.size(); i++) {
            String name = names.get(i);
            T wanted = row(matches, match -> {
                String given = match.label().name();
                return name.equals(given) || name.equals(classes.classOf(given)) ? 1 : 0;
            });
            T logit = field.get(AnchorHead.FIRST_CLASS + i);
            T weight = i < classes.classes().size() ? ofClass : ofKind;
            total = ops.add(total, ops.sum(ops.mul(ops.crossEntropy(logit, wanted), weight)));
        }
        return total;
    }

    private static AnchorHead.Level levelOf(Match match) {
        return AnchorHead.LEVELS.get(match.slot().level());
    }

    private T row(List<Match> matches, ToDoubleFunction<Match> value) {
        float[] values = new float[matches.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = (float) value.applyAsDouble(matches.get(i));
        }
        return ops.constant(values, 1, values.length);
    }
}
