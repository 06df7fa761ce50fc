package pearsort.nets.blocks;

import pearsort.nets.Layers;
import pearsort.nets.Network;
import pearsort.nets.Ops;
import pearsort.nets.Parameter.Use;
import pearsort.nets.Unary;

/** Attention between cells, and gates on channels. */
public final class Attention<T> extends Layers<T> {
    public Attention(Ops<T> ops) {
        super(ops, Unary.RELU);
    }

    /** Scaled dot-product attention. Keys and values share a map, which may be smaller than the queries'. */
    public T attend(T queries, T keys, T values, int heads) {
        return attendInAreas(queries, keys, values, heads, 1);
    }

    /** The cells are cut into bands from top to bottom, and each attends to its own band only. */
    public T attendInAreas(T queries, T keys, T values, int heads, int areas) {
        return weigh(ops.times(queries, Math.sqrt(heads / (double) ops.channels(queries))), keys, values, heads, areas);
    }

    /** The same with no scaling of the products. */
    public T weigh(T queries, T keys, T values, int heads, int areas) {
        T products = ops.matMul(
                ops.transpose(cut(queries, heads, areas), 0, 1, 3, 4, 2),
                ops.transpose(cut(keys, heads, areas), 0, 1, 3, 2, 4));
        T mixed = ops.matMul(ops.softmax(products, 4), ops.transpose(cut(values, heads, areas), 0, 1, 3, 4, 2));
        return ops.reshapeLike(ops.transpose(mixed, 0, 1, 4, 2, 3), queries);
    }

    private T cut(T x, int heads, int areas) {
        return ops.reshape(x, 0, heads, ops.channels(x) / heads, areas, -1);
    }

    /** A map of this stride with one token for each cell of the coarsest level, so that keys stay few. */
    public T coarse(T x, int stride) {
        return stride == Network.STRIDE ? x : ops.averagePool(x, Network.STRIDE / stride);
    }

    /** Efficient channel attention: each channel is gated by a filter over its own and its neighbours' means. */
    public T eca(String name, T x) {
        int channels = ops.channels(x);
        int kernel = (int) ((Math.log(channels) / Math.log(2) + 1) / 2) | 1;
        T means = ops.reshape(ops.globalAveragePool(x), 0, 1, 1, channels);
        T logits = conv(name, means, Use.FILTER, 1, 1, kernel, 1, 1);
        return ops.mul(x, ops.sigmoid(ops.reshape(logits, 0, channels, 1, 1)));
    }
}
