package pearsort.picture;

import java.nio.FloatBuffer;

/**
 * Each pixel's distance from the camera, in unsigned millimetres; 0 is a hole. It is never interpolated, since a value
 * between a fruit and the belt, or a hole, is neither's.
 */
public record Depth(int width, int height, short[] millimetres) {
    /** Nothing but holes. */
    public static Depth unknown(int width, int height) {
        return new Depth(width, height, new short[width * height]);
    }

    public int at(int x, int y) {
        return millimetres[y * width + x] & 0xffff;
    }

    /** The map of this size that the move makes of this one. What nothing lands on is a hole. */
    public Depth moved(Affine move, int newWidth, int newHeight) {
        Depth moved = unknown(newWidth, newHeight);
        double perArea = 1 / (move.a() * move.d() - move.b() * move.c());
        for (int y = 0; y < newHeight; y++) {
            double down = (y + 0.5 - move.ty()) * perArea;
            for (int x = 0; x < newWidth; x++) {
                double across = (x + 0.5 - move.tx()) * perArea;
                double fromX = move.d() * across - move.b() * down;
                double fromY = move.a() * down - move.c() * across;
                if (fromX >= 0 && fromX < width && fromY >= 0 && fromY < height) {
                    moved.millimetres[y * newWidth + x] = millimetres[((int) fromY) * width + (int) fromX];
                }
            }
        }
        return moved;
    }

    public Depth resize(int newWidth, int newHeight) {
        return newWidth == width && newHeight == height
                ? this
                : moved(Affine.of(newWidth / (double) width, newHeight / (double) height, 0), newWidth, newHeight);
    }

    /** For a sensor whose unit is not a millimetre. */
    public Depth times(double mmPerUnit) {
        Depth scaled = unknown(width, height);
        for (int i = 0; i < millimetres.length; i++) {
            long distance = Math.round((millimetres[i] & 0xffff) * mmPerUnit);
            // The highest value is how some sensors mark a hole.
            scaled.millimetres[i] = millimetres[i] == -1 || distance >= 0xffff ? 0 : (short) distance;
        }
        return scaled;
    }

    /** As a model takes it: rows of floats, with holes to the right and below. */
    public void putInto(FloatBuffer plane, boolean mirrored, int planeHeight, int planeWidth) {
        for (int y = 0; y < planeHeight; y++) {
            for (int x = 0; x < planeWidth; x++) {
                plane.put(x < width && y < height ? (float) at(mirrored ? width - 1 - x : x, y) : 0);
            }
        }
    }
}
