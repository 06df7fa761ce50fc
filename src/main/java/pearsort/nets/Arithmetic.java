package pearsort.nets;

import java.util.List;
import java.util.stream.IntStream;

/**
 * The operations that treat all axes alike. Arithmetic broadcasts, and a reduction keeps its axis with a size of 1.
 *
 * @param <T> the back end's tensor
 */
public interface Arithmetic<T> {
    T constant(float[] values, long... shape);

    default T constant(float value) {
        return constant(new float[] {value}, 1);
    }

    int channels(T x);

    T apply(Unary function, T x);

    default T sigmoid(T x) {
        return apply(Unary.SIGMOID, x);
    }

    default T relu(T x) {
        return apply(Unary.RELU, x);
    }

    default T abs(T x) {
        return apply(Unary.ABS, x);
    }

    T add(T a, T b);

    T sub(T a, T b);

    T mul(T a, T b);

    T div(T a, T b);

    T min(T a, T b);

    T max(T a, T b);

    default T plus(T x, double term) {
        return add(x, constant((float) term));
    }

    default T times(T x, double factor) {
        return mul(x, constant((float) factor));
    }

    default T clip(T x, float low, float high) {
        return min(max(x, constant(low)), constant(high));
    }

    /** Of all elements. */
    T sum(T x);

    T sumAlong(T x, int axis);

    T meanAlong(T x, int axis);

    T maxAlong(T x, int axis);

    T softmax(T x, int axis);

    /** Over the last two axes. */
    T matMul(T a, T b);

    T transpose(T x, int... axes);

    T concat(List<T> parts, int axis);

    /** Along axis 1, into parts of the given sizes. */
    List<T> split(T x, int... sizes);

    /** Along axis 1, into so many equal parts. */
    default List<T> chunks(T x, int count) {
        return split(
                x, IntStream.range(0, count).map(unused -> channels(x) / count).toArray());
    }

    /** To [batch, rows, the rest]. */
    default T flatten(T x, int rows) {
        return reshape(x, 0, rows, -1);
    }

    /** A size of 0 keeps what that axis has, and one size of -1 takes the rest. */
    T reshape(T x, long... shape);

    /** The same values, through which no gradient flows. */
    T detach(T x);

    /** The shape for {@link #reshape} with its zeros filled in. */
    static long[] keeping(long[] before, long[] shape) {
        return IntStream.range(0, shape.length)
                .mapToLong(axis -> shape[axis] == 0 ? before[axis] : shape[axis])
                .toArray();
    }
}
