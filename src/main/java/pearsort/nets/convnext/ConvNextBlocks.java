package pearsort.nets.convnext;

import java.util.List;
import java.util.function.UnaryOperator;
import pearsort.nets.Layers;
import pearsort.nets.Ops;
import pearsort.nets.Parameter.Start;
import pearsort.nets.Unary;
import pearsort.nets.blocks.Attention;

/** The modules that the paper adds to YOLO11. */
public final class ConvNextBlocks<T> extends Layers<T> {
    private static final int EXPANSION = 4;
    private static final int KEY_CHANNELS = 16;

    public ConvNextBlocks(Ops<T> ops) {
        super(ops, Unary.GELU);
    }

    /** @param visible blanks the masked cells in pre-training, so that the block works as a sparse one would */
    public T block(String name, T x, int kernel, boolean hasGrn, UnaryOperator<T> visible) {
        int channels = ops.channels(x);
        T wide = visible.apply(activate(linear(
                name + ".expand", layerNorm(name, filter(name + ".dw", x, kernel, kernel)), EXPANSION * channels)));
        return ops.add(x, visible.apply(linear(name + ".shrink", hasGrn ? grn(name + ".grn", wide) : wide, channels)));
    }

    /** Global response normalisation: each channel's norm over the picture, against the mean of those norms. */
    private T grn(String name, T x) {
        int channels = ops.channels(x);
        T norms = ops.apply(Unary.SQRT, ops.plus(ops.globalAveragePool(ops.mul(x, x)), 1e-12));
        T gain = ops.mul(ops.div(norms, ops.meanAlong(norms, 1)), perChannel(name + ".gamma", Start.all(0), channels));
        return ops.add(ops.mul(x, ops.plus(gain, 1)), perChannel(name + ".beta", Start.all(0), channels));
    }

    /** Single-head self-attention on a quarter of the channels; the rest pass by. */
    public T shsa(String name, T x, int stride) {
        int channels = ops.channels(x);
        int part = channels / 4;
        Attention<T> attention = new Attention<>(ops);
        List<T> parts = ops.split(x, part, channels - part);
        T normalised = layerNorm(name, parts.get(0));
        T pooled = attention.coarse(normalised, stride);
        T attended = attention.attend(
                linear(name + ".query", normalised, KEY_CHANNELS),
                linear(name + ".key", pooled, KEY_CHANNELS),
                linear(name + ".value", pooled, part),
                1);
        return ops.add(x, normed(name + ".project", ops.relu(join(attended, parts.get(1))), channels, 1, 1, 1));
    }
}
