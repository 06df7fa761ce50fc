package pearsort.nets;

import java.util.List;

/**
 * The tensor operations that a network may use. Feature maps are [batch, channels, height, width]; batch, height and
 * width are free, so a network can ask only for the channels. Arithmetic broadcasts.
 *
 * @param <T> the back end's tensor
 */
public interface Ops<T> {
    /** The learned tensor of this name, which is made with the given start if the weights lack it. */
    T parameter(String name, Parameter.Use use, Parameter.Start start, long... shape);

    T constant(float[] values, long... shape);

    default T constant(float value) {
        return constant(new float[] {value}, 1);
    }

    int channels(T x);

    /** Pads by half the kernel, so that only the stride changes the size. */
    T conv(T x, T weight, int stride, int groups);

    T batchNorm(T x, T scale, T shift, T runningMean, T runningVariance);

    T hardSwish(T x);

    T sigmoid(T x);

    T abs(T x);

    T add(T a, T b);

    T mul(T a, T b);

    T div(T a, T b);

    /** Of all elements. */
    T sum(T x);

    T concat(List<T> parts, int axis);

    /** Along axis 1, into parts of the given sizes. */
    List<T> split(T x, int... sizes);

    /** To [batch, rows, the rest]. */
    T flatten(T x, int rows);

    T reshape(T x, long... shape);

    /** Doubles height and width by repeating. */
    T upsample(T x);

    T globalAveragePool(T x);

    /** Does nothing outside training. */
    T dropout(T x, float share);

    /** 0, 1, 2, ... along the height (axis 2) or width (axis 3) of x, shaped to broadcast over it. */
    T cellNumbers(T x, int axis);

    /** Marks where a back end that computes features in low precision must return to 32 bits. */
    T fullPrecision(T x);

    float BATCH_NORM_EPSILON = 1e-3f;
}
