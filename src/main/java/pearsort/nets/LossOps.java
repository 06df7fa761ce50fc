package pearsort.nets;

/** What a loss needs beyond a network's operations. It runs only in training, where sizes and values are known. */
public interface LossOps<T> extends Ops<T> {
    long[] shape(T x);

    /** A copy of the values, through which no gradient flows. */
    float[] values(T x);

    /** The elements at these row-major positions, as a vector. */
    T pick(T x, long[] positions);

    T atan(T x);

    T softPlus(T x);

    T logSoftmax(T x, int axis);

    /** Binary, of each logit against a wanted score from 0 to 1. */
    default T crossEntropy(T logit, T wanted) {
        return sub(softPlus(logit), mul(logit, wanted));
    }
}
