package pearsort.nets.rcpnet;

import java.util.ArrayList;
import java.util.List;
import pearsort.nets.Layers;
import pearsort.nets.Ops;
import pearsort.nets.Parameter.Start;
import pearsort.nets.Parameter.Use;
import pearsort.nets.Unary;
import pearsort.nets.blocks.Attention;

/** The three modules of RCPNet's paper. */
public final class RcpBlocks<T> extends Layers<T> {
    private static final int STRIP = 11;
    private static final int QUERY_CHANNELS = 32;
    private static final int[] PYRAMID_ROWS = {6, 3, 2, 1};
    private static final int GATE_REDUCTION = 16;
    private static final int GATE_KERNEL = 7;
    private static final int LOCAL_PATCH = 2;
    private static final int GLOBAL_PATCH = 8;
    private static final float DROPOUT = 0.1f;

    public RcpBlocks(Ops<T> ops) {
        super(ops, Unary.RELU);
    }

    /** The rectangular self-calibration module, equations 1 to 3. */
    public T rcm(String name, T x) {
        int channels = ops.channels(x);
        T rectangle = ops.add(ops.meanAlong(x, 3), ops.meanAlong(x, 2));
        T across = activate(batchNorm(
                name + ".across", conv(name + ".across", rectangle, Use.FILTER, channels, 1, STRIP, 1, channels)));
        T fused = ops.mul(filter(name + ".detail", x, 3, 3), ops.sigmoid(filter(name + ".down", across, STRIP, 1)));
        T hidden = ops.apply(Unary.GELU, linear(name + ".expand", batchNorm(name, fused), channels));
        return ops.add(linear(name + ".shrink", hidden, channels), x);
    }

    /** Context feature calibration (equation 6), the re-calibration block, and the spatial gate. */
    public T cfcg(String name, T x) {
        int channels = ops.channels(x);
        List<T> pyramid = new ArrayList<>();
        T pooled = x;
        for (int rows : PYRAMID_ROWS) {
            pooled = ops.poolTo(pooled, rows);
            pyramid.add(ops.tokens(pooled));
        }
        T contexts = ops.concat(pyramid, 3);
        T context = new Attention<>(ops)
                .weigh(
                        linear(name + ".query", x, QUERY_CHANNELS),
                        linear(name + ".key", contexts, QUERY_CHANNELS),
                        linear(name + ".value", contexts, channels),
                        1,
                        1);
        T local = plain(name + ".local", activate(linear(name + ".squeeze", context, channels / 4)), channels, 3);
        T fused = ops.add(x, ops.add(context, ops.mul(context, ops.apply(Unary.TANH, local))));
        T gate = plain(
                name + ".gate",
                activate(linear(name + ".reduce", x, Math.max(1, channels / GATE_REDUCTION))),
                1,
                GATE_KERNEL);
        return ops.add(ops.mul(fused, ops.sigmoid(gate)), x);
    }

    /** Parallelized patch-aware attention: a local, a global and a convolutional branch, then channel and spatial gates. */
    public T ppa(String name, T x, int channels) {
        T skip = normed(name + ".skip", x, channels, 1, 1, 1);
        T sum = ops.add(
                skip,
                ops.add(
                        patchAware(name + ".local", skip, LOCAL_PATCH),
                        patchAware(name + ".global", skip, GLOBAL_PATCH)));
        T serial = x;
        for (int i = 0; i < 3; i++) {
            serial = unit(name + ".serial." + i, serial, channels, 3, 1);
            sum = ops.add(sum, serial);
        }
        T weighted = new Attention<>(ops).eca(name + ".eca", sum);
        T gate = plain(name + ".gate", join(ops.meanAlong(weighted, 1), ops.maxAlong(weighted, 1)), 1, GATE_KERNEL);
        return activate(batchNorm(name, ops.dropout(ops.mul(weighted, ops.sigmoid(gate)), DROPOUT)));
    }

    /** One token a patch, weighed by its likeness to a learned task vector, and spread over the map again. */
    private T patchAware(String name, T x, int patch) {
        int channels = ops.channels(x);
        // Unfolding patches into a linear layer is one convolution. Padding keeps the patches that the edge cuts.
        T embedded = conv(
                name + ".embed",
                ops.pad(ops.meanAlong(x, 1), patch - 1),
                Use.FILTER,
                channels / 2,
                patch,
                patch,
                patch,
                1);
        T tokens = linear(name + ".ffn", layerNorm(name, biased(name + ".embed", embedded, Start.all(0))), channels);
        T weighted = ops.mul(tokens, ops.softmax(tokens, 1));
        T task = perChannel(name + ".task", Start.uniform(1), channels);
        // Cutting the cosine off at 0 instead would leave a branch dead for good if all its tokens began on that side.
        T relevance = ops.times(ops.plus(ops.sumAlong(ops.mul(direction(weighted), direction(task)), 1), 1), 0.5);
        return ops.stretch(linear(name + ".select", ops.mul(weighted, relevance), channels), patch, x);
    }

    private T direction(T x) {
        return ops.div(x, ops.apply(Unary.SQRT, ops.plus(ops.sumAlong(ops.mul(x, x), 1), 1e-12)));
    }
}
