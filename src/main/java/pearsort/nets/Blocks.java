package pearsort.nets;

import java.util.List;
import pearsort.nets.Parameter.Start;
import pearsort.nets.Parameter.Use;

/** The layers that networks are built of. Each takes the name under which its parameters are kept. */
final class Blocks<T> {
    private static final float GAD_DROPOUT = 0.1f;
    private static final int PICTURE_CHANNELS = 3;

    private final Ops<T> ops;

    Blocks(Ops<T> ops) {
        this.ops = ops;
    }

    /** Convolution, batch norm, hard-swish. */
    T cbh(String name, T x, int channels, int kernel, int stride) {
        Use use = ops.channels(x) == PICTURE_CHANNELS ? Use.FILTER : Use.MATRIX;
        return ops.hardSwish(batchNorm(name, conv(name, x, use, channels, kernel, stride, 1)));
    }

    T pointwise(String name, T x, int channels) {
        return cbh(name, x, channels, 1, 1);
    }

    /** The depthwise-separable block of the paper's equations 1 and 2. */
    T dwBlock(String name, T x, int channels, int kernel, int stride) {
        int groups = ops.channels(x);
        T filtered = conv(name + ".dw", x, Use.FILTER, groups, kernel, stride, groups);
        return pointwise(name + ".pw", ops.hardSwish(batchNorm(name + ".dw", filtered)), channels);
    }

    /** A cross-stage partial block with one bottleneck. */
    T c3(String name, T x, int channels) {
        int half = channels / 2;
        T deep = pointwise(name + ".in", x, half);
        deep = ops.add(deep, cbh(name + ".mix", pointwise(name + ".squeeze", deep, half), half, 3, 1));
        return pointwise(name + ".out", ops.concat(List.of(deep, pointwise(name + ".bypass", x, half)), 1), channels);
    }

    /** Global average pool, 1 x 1 convolution and dropout, as a gate on each channel. */
    T gad(String name, T x) {
        int channels = ops.channels(x);
        T mixed = conv(name, ops.globalAveragePool(x), Use.FILTER, channels, 1, 1, 1);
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

    /** A 1 x 1 convolution with a bias and no activation. */
    T linear(String name, T x, int channels, Start bias) {
        return ops.add(conv(name, x, Use.FILTER, channels, 1, 1, 1), perChannel(name + ".bias", bias, channels));
    }

    private T conv(String name, T x, Use use, int channels, int kernel, int stride, int groups) {
        int inputs = ops.channels(x) / groups;
        Start start = Start.uniform(1 / Math.sqrt(inputs * kernel * kernel));
        return ops.conv(
                x, ops.parameter(name + ".weight", use, start, channels, inputs, kernel, kernel), stride, groups);
    }

    private T batchNorm(String name, T x) {
        int channels = ops.channels(x);
        return ops.batchNorm(
                x,
                normScale(name, channels),
                ops.parameter(name + ".norm.shift", Use.SCALE, Start.all(0), channels),
                ops.parameter(name + ".norm.mean", Use.STATISTIC, Start.all(0), channels),
                ops.parameter(name + ".norm.variance", Use.STATISTIC, Start.all(1), channels));
    }

    private T normScale(String name, int channels) {
        return ops.parameter(name + ".norm.scale", Use.SCALE, Start.all(1), channels);
    }

    private T perChannel(String name, Start start, int channels) {
        return ops.parameter(name, Use.SCALE, start, 1, channels, 1, 1);
    }
}
