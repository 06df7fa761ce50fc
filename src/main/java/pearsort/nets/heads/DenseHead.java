package pearsort.nets.heads;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import pearsort.nets.Layers;
import pearsort.nets.Ops;
import pearsort.nets.Unary;
import pearsort.picture.ClassList;

/**
 * The anchor-free head of YOLOv8 and its successors. Each cell of three levels gives its scores, and for each side of
 * its box a distribution over the distance to it.
 */
public final class DenseHead<T> extends Layers<T> {
    /** Distances run from 0 to one less than this, in cells. */
    static final int BINS = 16;

    static final int LEVELS = 3;
    private static final int FINEST_STRIDE = 8;

    /** Boxes start a few cells wide. From the middle bin, a small label would overlap them too little to be learned. */
    private static final double START_SLOPE = -0.4;

    /** The cells of all levels as tokens. Centres and strides are in pixels, and the same for every picture. */
    record Cells<T>(T bins, T logits, T centres, T strides) {}

    private final Scores scores;

    public DenseHead(Ops<T> ops, ClassList classes) {
        super(ops, Unary.SILU);
        scores = new Scores(classes);
    }

    /**
     * Two maps a level: the bins and the logits.
     *
     * @param isSeparable whether the class branch is depthwise-separable, as from YOLO11 on; else the box branch is grouped, as in YOLOv9
     */
    public List<T> forward(String name, List<T> levels, int boxWidth, boolean isSeparable) {
        int classWidth = ops.channels(levels.get(0));
        List<T> maps = new ArrayList<>();
        for (int level = 0; level < LEVELS; level++) {
            String box = name + "." + level + ".box";
            String named = name + "." + level + ".class";
            T x = levels.get(level);
            T sides = activate(
                    normed(box + ".1", unit(box + ".0", x, boxWidth, 3, 1), boxWidth, 3, 1, isSeparable ? 1 : 4));
            maps.add(output(box, sides, 4 * BINS, (channel, random) -> START_SLOPE * (channel % BINS)));
            for (int i = 0; i < 2; i++) {
                String layer = named + "." + i;
                x = isSeparable
                        ? pointwise(layer, activate(depthwise(layer + ".dw", x, 3, 1)), classWidth)
                        : unit(layer, x, classWidth, 3, 1);
            }
            maps.add(scores.logits(ops, named, x));
        }
        return maps;
    }

    T decode(List<T> maps) {
        Cells<T> cells = cells(maps);
        return scores.decode(ops, boxes(cells), cells.logits());
    }

    Cells<T> cells(List<T> maps) {
        return new Cells<>(
                ofLevels(level -> maps.get(2 * level)),
                ofLevels(level -> maps.get(2 * level + 1)),
                ofLevels(level -> ops.times(ops.cellCentres(maps.get(2 * level)), FINEST_STRIDE << level)),
                ofLevels(level -> ops.plus(
                        ops.times(ops.cellNumbers(ops.tokens(maps.get(2 * level + 1)), 3), 0),
                        FINEST_STRIDE << level)));
    }

    private T ofLevels(IntFunction<T> map) {
        return ops.concat(
                IntStream.range(0, LEVELS).mapToObj(map).map(ops::tokens).toList(), 3);
    }

    /** Centre, width and height, from the expected distances to the left, top, right and bottom. */
    T boxes(Cells<T> cells) {
        T chances = ops.softmax(ops.reshape(cells.bins(), 0, 4, BINS, -1), 2);
        List<T> reach =
                ops.chunks(ops.mul(ops.sumAlong(ops.mul(chances, ops.cellNumbers(chances, 2)), 2), cells.strides()), 2);
        return join(
                ops.add(cells.centres(), ops.times(ops.sub(reach.get(1), reach.get(0)), 0.5)),
                ops.add(reach.get(0), reach.get(1)));
    }
}
