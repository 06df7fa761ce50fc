package pearsort.nets;

/** What a loss needs beyond a network's operations. It runs only in training, where sizes and values are known. */
public interface LossOps<T> extends Ops<T> {
    long[] shape(T x);

    /** A copy of the values, through which no gradient flows. */
    float[] values(T x);

    /** The elements at these row-major positions, as a vector. */
    T pick(T x, long[] positions);

    T sub(T a, T b);

    T min(T a, T b);

    T max(T a, T b);

    T atan(T x);

    T softPlus(T x);
}
