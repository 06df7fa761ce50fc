package pearsort.detect;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.Arrays;
import pearsort.picture.Depth;
import pearsort.picture.Picture;

/** One thread's buffer for the model's input. */
final class InputPlanes {
    /** The grey that YOLO models are padded with. */
    private static final float PADDING = 114 / 255f;

    private static final float[] LEVELS = new float[256];

    static {
        for (int i = 0; i < LEVELS.length; i++) {
            LEVELS[i] = i / 255f;
        }
    }

    private ByteBuffer buffer = ByteBuffer.allocateDirect(0);
    private ByteBuffer depths = ByteBuffer.allocateDirect(0);
    private float[] row = new float[0];

    /** Red, green and blue planes, padded right and below. Valid until the next call. */
    ByteBuffer fill(Picture picture, boolean mirrored, int height, int width) {
        int bytes = 3 * width * height * Float.BYTES;
        if (buffer.capacity() < bytes) {
            buffer = ByteBuffer.allocateDirect(bytes);
        }
        if (row.length < width) {
            row = new float[width];
        }
        ByteBuffer planes = buffer.slice(0, bytes).order(ByteOrder.nativeOrder());
        FloatBuffer floats = planes.asFloatBuffer();
        byte[] bgr = picture.bgr();
        int step = mirrored ? -3 : 3;
        for (int channel = 2; channel >= 0; channel--) {
            Arrays.fill(row, PADDING);
            for (int y = 0; y < picture.height(); y++) {
                int from = (y * picture.width() + (mirrored ? picture.width() - 1 : 0)) * 3 + channel;
                for (int x = 0; x < picture.width(); x++, from += step) {
                    row[x] = LEVELS[bgr[from] & 0xff];
                }
                floats.put(row, 0, width);
            }
            Arrays.fill(row, PADDING);
            for (int y = picture.height(); y < height; y++) {
                floats.put(row, 0, width);
            }
        }
        return planes;
    }

    /** The plane of millimetres, likewise. */
    ByteBuffer fill(Depth depth, boolean mirrored, int height, int width) {
        int bytes = width * height * Float.BYTES;
        if (depths.capacity() < bytes) {
            depths = ByteBuffer.allocateDirect(bytes);
        }
        ByteBuffer plane = depths.slice(0, bytes).order(ByteOrder.nativeOrder());
        depth.putInto(plane.asFloatBuffer(), mirrored, height, width);
        return plane;
    }
}
