package pearsort.nets;

/**
 * The tensor operations that a network may use. Feature maps are [batch, channels, height, width], and a sequence of
 * tokens is a map of one row. Batch, height and width are free, so a network can ask only for the channels.
 *
 * @param <T> the back end's tensor
 */
public interface Ops<T> extends Arithmetic<T> {
    float BATCH_NORM_EPSILON = 1e-3f;
    float LAYER_NORM_EPSILON = 1e-5f;

    /** An odd window is padded by half, so that only its stride changes the size. An even one cuts patches. */
    static long padding(long window) {
        return window % 2 == 0 ? 0 : window / 2;
    }

    /** The learned tensor of this name, which is made with the given start if the weights lack it. */
    T parameter(String name, Parameter.Use use, Parameter.Start start, long... shape);

    /** Whether branches that only help the loss are to be run. */
    boolean isTraining();

    /** The second input: each pixel's distance from the camera in millimetres, and 0 in a hole. */
    T depth();

    T conv(T x, T weight, int stride, int groups);

    T batchNorm(T x, T scale, T shift, T runningMean, T runningVariance);

    /** Over the channels of each cell. */
    T layerNorm(T x, T scale, T shift);

    T maxPool(T x, int kernel, int stride);

    /** The mean of each square of this even side. */
    T averagePool(T x, int side);

    T globalAveragePool(T x);

    /** Averages down to so many rows, and as many columns as keep the map's proportions. */
    T poolTo(T x, int rows);

    /** Doubles height and width by repeating. */
    T upsample(T x);

    /** Enlarges bilinearly by the factor, and cuts the result to the height and width of {@code like}. */
    T stretch(T x, int factor, T like);

    /** Adds zeros to the right and below. */
    T pad(T x, int cells);

    /** To the batch, height and width of {@code like}. */
    T reshapeLike(T x, T like);

    /** A map's cells as one row. */
    default T tokens(T x) {
        return reshape(x, 0, channels(x), 1, -1);
    }

    /** Reads x bilinearly at places given as two channels, x and y, from -1 to 1 between its edges; outside is 0. */
    T gridSample(T x, T places);

    /** The places of the highest in one channel of tokens, best first; of all, if there are fewer. */
    T topK(T scores, int most);

    /** The tokens at the places that {@link #topK} gave. */
    T gather(T x, T places);

    /** Does nothing outside training. */
    T dropout(T x, float share);

    /** 0, 1, 2, ... along the height (axis 2) or width (axis 3) of x, shaped to broadcast over it. */
    T cellNumbers(T x, int axis);

    /** The height (axis 2) or width (axis 3) of x. */
    default T extent(T x, int axis) {
        return plus(maxAlong(cellNumbers(x, axis), axis), 1);
    }

    /** The x and y of each cell's centre, in cells, as a map of two channels for any batch. */
    default T cellCentres(T x) {
        T across = mul(plus(cellNumbers(x, 3), 0.5), constant(new float[] {1, 0}, 1, 2, 1, 1));
        return add(across, mul(plus(cellNumbers(x, 2), 0.5), constant(new float[] {0, 1}, 1, 2, 1, 1)));
    }

    /** Marks where a back end that computes features in low precision must return to 32 bits. */
    T fullPrecision(T x);
}
