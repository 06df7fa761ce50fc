package pearsort.detect;

import ai.djl.ndarray.types.DataType;
import ai.djl.util.Float16Utils;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import pearsort.picture.Picture;

/**
 * The picture that a model takes.
 *
 * @param height 0 if it is free, and so for {@code width}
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

    int heightFor(int pixels) {
        return height > 0 ? height : padded(pixels);
    }

    int widthFor(int pixels) {
        return width > 0 ? width : padded(pixels);
    }

    private int padded(int pixels) {
        return (pixels + stride - 1) / stride * stride;
    }

    /** One picture's floats as the model takes them. The rest of a fixed batch stays black. */
    ByteBuffer encode(ByteBuffer planes) {
        if (type == DataType.FLOAT32 && batch == 1) {
            return planes;
        }
        FloatBuffer levels = planes.asFloatBuffer();
        ByteBuffer encoded = ByteBuffer.allocateDirect(batch * levels.remaining() * type.getNumOfBytes())
                .order(ByteOrder.nativeOrder());
        while (levels.hasRemaining()) {
            switch (type) {
                case FLOAT16 -> encoded.putShort(Float16Utils.floatToHalf(levels.get()));
                case UINT8 -> encoded.put((byte) Math.round(255 * levels.get()));
                default -> encoded.putFloat(levels.get());
            }
        }
        return encoded.rewind();
    }
}
