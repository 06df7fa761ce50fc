package pearsort.detect;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDList;
import ai.djl.util.Float16Utils;
import java.nio.FloatBuffer;

/**
 * A model's first output, copied out of the engine.
 *
 * @param maskChannels how many values of each box describe its mask; 0 unless the model segments
 */
record ModelOutput(long[] shape, FloatBuffer values, int maskChannels) {
    /** An output that is not of floats has no shape that a detector's has. */
    static ModelOutput of(NDList outputs) {
        NDArray first = outputs.head();
        // A segmenter's second output is [batch, mask channels, height, width].
        int maskChannels = outputs.size() == 2 && outputs.get(1).getShape().dimension() == 4
                ? (int) outputs.get(1).getShape().get(1)
                : 0;
        long[] shape = first.getShape().getShape();
        if (first.size() == 0) {
            return new ModelOutput(shape, FloatBuffer.allocate(0), maskChannels);
        }
        return switch (first.getDataType()) {
            case FLOAT32 -> new ModelOutput(shape, first.toByteBuffer().asFloatBuffer(), maskChannels);
            case FLOAT16 ->
                new ModelOutput(
                        shape, FloatBuffer.wrap(Float16Utils.fromByteBuffer(first.toByteBuffer())), maskChannels);
            default -> new ModelOutput(new long[0], FloatBuffer.allocate(0), 0);
        };
    }

    /** An output that starts with this picture of the batch. */
    ModelOutput picture(int index) {
        int start = index == 0 ? 0 : index * fromEnd(1) * fromEnd(2);
        return new ModelOutput(shape, values.slice(start, values.limit() - start), maskChannels);
    }

    /** The size of an axis, counted from the last, which is 1. */
    int fromEnd(int axis) {
        return (int) shape[shape.length - axis];
    }
}
