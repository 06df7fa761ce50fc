package pearsort.nets.blocks;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import pearsort.nets.Layers;
import pearsort.nets.Ops;
import pearsort.nets.Unary;

/** The blocks of YOLOv9, YOLO11 and YOLOv12, under the names that their authors gave them. */
public final class YoloBlocks<T> extends Layers<T> {
    private static final int POOL_KERNEL = 5;

    public YoloBlocks(Ops<T> ops) {
        super(ops, Unary.SILU);
    }

    /** A 3 x 3 and a 1 x 1 convolution side by side. */
    public T repConv(String name, T x) {
        int channels = ops.channels(x);
        return activate(
                ops.add(normed(name + ".wide", x, channels, 3, 1, 1), normed(name + ".point", x, channels, 1, 1, 1)));
    }

    private T bottleneck(String name, T x, int hidden) {
        return ops.add(x, unit(name + ".second", unit(name + ".first", x, hidden, 3, 1), ops.channels(x), 3, 1));
    }

    /** Half of the channels go through the body, and half go round it. */
    private T crossStage(String name, T x, int channels, UnaryOperator<T> body) {
        T deep = body.apply(pointwise(name + ".in", x, channels / 2));
        return pointwise(name + ".out", join(deep, pointwise(name + ".bypass", x, channels / 2)), channels);
    }

    public T c3k(String name, T x) {
        int half = ops.channels(x) / 2;
        return crossStage(
                name, x, 2 * half, deep -> bottleneck(name + ".1", bottleneck(name + ".0", deep, half), half));
    }

    /** Layer aggregation: each step works on the last of the parts so far, and all of them are mixed at the end. */
    public T aggregate(String name, List<T> start, int steps, BiFunction<String, T, T> step, int channels) {
        List<T> parts = new ArrayList<>(start);
        for (int i = 0; i < steps; i++) {
            parts.add(step.apply(name + "." + i, parts.get(parts.size() - 1)));
        }
        return pointwise(name + ".out", ops.concat(parts, 1), channels);
    }

    /** @param hidden the width of each half */
    public T c3k2(String name, T x, int channels, int hidden, boolean isDeep) {
        return aggregate(
                name,
                ops.chunks(pointwise(name + ".in", x, 2 * hidden), 2),
                1,
                (inner, part) -> isDeep ? c3k(inner, part) : bottleneck(inner, part, hidden / 2),
                channels);
    }

    /** GELAN's RepNCSPELAN4. */
    public T elan(String name, T x, int channels, int hidden) {
        return aggregate(
                name,
                ops.chunks(pointwise(name + ".in", x, 2 * hidden), 2),
                2,
                (inner, part) -> {
                    T mixed = crossStage(
                            inner,
                            part,
                            hidden,
                            deep -> ops.add(
                                    deep, unit(inner + ".second", repConv(inner + ".first", deep), hidden / 2, 3, 1)));
                    return unit(inner + ".last", mixed, hidden, 3, 1);
                },
                channels);
    }

    /** Spatial pyramid pooling: YOLO11's SPPF and GELAN's SPPELAN. */
    public T spp(String name, T x) {
        int channels = ops.channels(x);
        return aggregate(
                name,
                List.of(pointwise(name + ".in", x, channels / 2)),
                3,
                (inner, part) -> ops.maxPool(part, POOL_KERNEL, 1),
                channels);
    }

    /**
     * Attention and a perceptron, each with a shortcut: YOLOv12's ABlock and YOLO11's PSABlock. A depthwise filter
     * over the values tells positions.
     */
    public T attentionBlock(String name, T x, int keyChannels, int heads, int areas, int positionKernel) {
        int channels = ops.channels(x);
        List<T> qkv = ops.split(
                normed(name + ".qkv", x, 2 * keyChannels + channels, 1, 1, 1), keyChannels, keyChannels, channels);
        T attended = new Attention<>(ops).attendInAreas(qkv.get(0), qkv.get(1), qkv.get(2), heads, areas);
        T placed = ops.add(attended, depthwise(name + ".position", qkv.get(2), positionKernel, 1));
        T mixed = ops.add(x, normed(name + ".project", placed, channels, 1, 1, 1));
        return ops.add(
                mixed, normed(name + ".shrink", pointwise(name + ".expand", mixed, 2 * channels), channels, 1, 1, 1));
    }
}
