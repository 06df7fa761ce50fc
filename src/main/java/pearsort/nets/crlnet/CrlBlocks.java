package pearsort.nets.crlnet;

import pearsort.nets.Layers;
import pearsort.nets.Ops;
import pearsort.nets.Parameter;
import pearsort.nets.Parameter.Start;
import pearsort.nets.Unary;
import pearsort.nets.blocks.Attention;

/** The modules of CRLNet's paper, and how depth enters it. */
public final class CrlBlocks<T> extends Layers<T> {
    /** A height of this much is 1 to the network: about a fruit's radius. */
    private static final double UNIT_MM = 40;

    private static final float MOST_UNITS = 4;

    public CrlBlocks(Ops<T> ops) {
        super(ops, Unary.RELU);
    }

    /**
     * Two channels: the height above the picture's mean depth, so that the camera's distance does not matter, and
     * whether there is a reading at all. A hole has a height of 0.
     */
    public T relief(T millimetres) {
        T known = ops.clip(millimetres, 0, 1);
        T mean = ops.div(mean(millimetres), ops.plus(mean(known), 1e-9));
        // A sum of a million large numbers is rounded differently by each engine; one of their differences is not.
        T rough = ops.mul(ops.sub(mean, millimetres), known);
        T height = ops.sub(rough, ops.mul(ops.div(mean(rough), ops.plus(mean(known), 1e-9)), known));
        return join(ops.clip(ops.times(height, 1 / UNIT_MM), -MOST_UNITS, MOST_UNITS), known);
    }

    private T mean(T x) {
        return ops.globalAveragePool(x);
    }

    /** The local-global joint enhancement of equations 1 to 6: one weight a cell, which multiplies both streams. */
    public T lgem(String name, T colour, T depth, int stride) {
        T both = join(colour, depth);
        T deep = perceptron(name, both, ops.channels(colour) / 2, 1, 3);
        // Layer norm over a single channel would leave nothing, so it is over the cells.
        T centred = ops.sub(deep, mean(deep));
        T spread = ops.apply(Unary.SQRT, ops.plus(mean(ops.mul(centred, centred)), Ops.LAYER_NORM_EPSILON));
        T local = ops.add(
                ops.mul(ops.div(centred, spread), perChannel(name + ".gain", Start.all(1), 1)),
                plain(name + ".shortcut", both, 1, 3));
        Attention<T> attention = new Attention<>(ops);
        T tokens = attention.coarse(local, stride);
        T weight = ops.parameter(name + ".global.weight", Parameter.Use.FILTER, Start.uniform(0.02), 1, 1, 3, 3);
        T global = biased(
                name + ".global", ops.conv(attention.attend(local, tokens, tokens, 1), weight, 1, 1), Start.all(0));
        // Unbounded, as in the paper, it squares the features at each of three levels, and some pictures blow up.
        return ops.times(ops.sigmoid(global), 2);
    }

    /** RFAM's first half, equations 8 to 13: each channel of one stream attends to the other's channels. */
    public T rough(String name, T own, T other) {
        int channels = ops.channels(own);
        T keys = ops.flatten(other, channels);
        T cells = ops.reshape(ops.mul(ops.extent(own, 2), ops.extent(own, 3)), 1);
        // Over the cells, not their root as in the paper: a long strip must not get sharper attention than a small
        // crop.
        T products = ops.div(ops.matMul(ops.flatten(own, channels), ops.transpose(keys, 0, 2, 1)), cells);
        T attended = ops.reshapeLike(ops.matMul(ops.softmax(products, 2), keys), own);
        return ops.add(own, ops.mul(mlp(name, attended), perChannel(name + ".share", Start.all(0.1), channels)));
    }

    /** RFAM's second half, equations 14 to 18. One perceptron weighs the rows and the columns of both streams. */
    public T fine(String name, T colour, T depth) {
        return ops.add(weighed(name, colour), weighed(name, depth));
    }

    private T weighed(String name, T x) {
        return ops.mul(
                ops.mul(x, ops.sigmoid(mlp(name, ops.maxAlong(x, 2)))), ops.sigmoid(mlp(name, ops.maxAlong(x, 3))));
    }

    /** Equation 13. */
    private T mlp(String name, T x) {
        int channels = ops.channels(x);
        return ops.add(
                layerNorm(name, perceptron(name, x, channels / 2, channels, 1)),
                linear(name + ".shortcut", x, channels));
    }

    private T perceptron(String name, T x, int hidden, int channels, int kernel) {
        return plain(
                name + ".2",
                activate(plain(name + ".1", plain(name + ".0", x, hidden, kernel), hidden, kernel)),
                channels,
                kernel);
    }
}
