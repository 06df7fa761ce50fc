package pearsort.nets;

import java.util.List;
import pearsort.nets.Parameter.Start;
import pearsort.nets.Parameter.Use;

/** ECLPOD's blocks. Its unit is the paper's CBH: convolution, batch norm, activation. */
final class Blocks<T> extends Layers<T> {
    private static final float GAD_DROPOUT = 0.1f;

    Blocks(Ops<T> ops, Unary activation) {
        super(ops, activation);
    }

    /** The depthwise-separable block of the paper's equations 1 and 2. */
    T dwBlock(String name, T x, int channels, int kernel, int stride) {
        return pointwise(name + ".pw", activate(depthwise(name + ".dw", x, kernel, stride)), channels);
    }

    /** A cross-stage partial block with one bottleneck. */
    T c3(String name, T x, int channels) {
        int half = channels / 2;
        T deep = pointwise(name + ".in", x, half);
        deep = ops.add(deep, unit(name + ".mix", pointwise(name + ".squeeze", deep, half), half, 3, 1));
        return pointwise(name + ".out", ops.concat(List.of(deep, pointwise(name + ".bypass", x, half)), 1), channels);
    }

    /** Global average pool, 1 x 1 convolution and dropout, as a gate on each channel. */
    T gad(String name, T x) {
        int channels = ops.channels(x);
        T mixed = conv(name, ops.globalAveragePool(x), Use.FILTER, channels, 1, 1, 1, 1);
        T logits = ops.add(ops.dropout(mixed, GAD_DROPOUT), perChannel(name + ".bias", Start.all(1), channels));
        return ops.mul(x, ops.sigmoid(logits));
    }

    /** The paper's equations 6 to 8, multiplied onto the input. It starts close to the identity. */
    T lnba(String name, T x) {
        int channels = ops.channels(x);
        // The paper divides by the sum of gamma, which can reach zero; the sum of magnitudes cannot.
        T gamma = ops.abs(normScale(name, channels));
        T importance = ops.reshape(ops.div(gamma, ops.sum(gamma)), 1, channels, 1, 1);
        T weighted = ops.mul(batchNorm(name, x), importance);
        T gate = ops.sigmoid(ops.add(weighted, perChannel(name + ".phi", Start.all(0), channels)));
        return ops.mul(x, ops.mul(gate, perChannel(name + ".alpha", Start.all(2), channels)));
    }
}
