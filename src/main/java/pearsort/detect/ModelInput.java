package pearsort.detect;

import ai.djl.ndarray.types.DataType;
import pearsort.picture.Picture;

/**
 * The pictures that a model takes.
 *
 * @param batch 0 if it is free, and so for {@code height} and {@code width}
 * @param stride free sizes are multiples of this
 * @param leastSide smaller pictures are enlarged to this long side
 * @param usualSide the long side of the pictures that the model was made for
 */
record ModelInput(DataType type, int batch, int height, int width, int stride, int leastSide, int usualSide) {
    boolean isFixed() {
        return height > 0 || width > 0;
    }

    /** The largest factor by which the picture still fits. */
    double mostScale(Picture picture) {
        return Math.min(
                width > 0 ? width / (double) picture.width() : Double.MAX_VALUE,
                height > 0 ? height / (double) picture.height() : Double.MAX_VALUE);
    }

    /** The nearest tray that the model takes. */
    Tray fit(Tray wanted) {
        return new Tray(
                batch > 0 ? batch : wanted.pictures(),
                height > 0 ? height : padded(wanted.height()),
                width > 0 ? width : padded(wanted.width()));
    }

    private int padded(int pixels) {
        return (pixels + stride - 1) / stride * stride;
    }
}
