package pearsort.sim.render;

import java.util.Random;

/** Smooth noise from about -1 to 1, with blobs one unit wide, which repeats every {@link #PERIOD} units. */
final class Noise {
    static final int PERIOD = 256;

    private static final float[] GRID = new float[PERIOD * PERIOD];

    static {
        Random random = new Random(7);
        for (int i = 0; i < GRID.length; i++) {
            GRID[i] = random.nextFloat(-1, 1);
        }
    }

    private Noise() {}

    static double at(double x, double y) {
        return around(x, y, PERIOD);
    }

    /** Repeats every {@code period} units of x, so that it can be wrapped round a fruit. */
    static double around(double x, double y, int period) {
        double floorX = Math.floor(x);
        double floorY = Math.floor(y);
        int left = Math.floorMod((int) floorX, period);
        int right = (left + 1 == period ? 0 : left + 1) & (PERIOD - 1);
        left &= PERIOD - 1;
        int top = ((int) floorY & (PERIOD - 1)) * PERIOD;
        int bottom = (top + PERIOD) & (GRID.length - 1);
        double across = ease(x - floorX);
        double upper = GRID[top + left] + (GRID[top + right] - GRID[top + left]) * across;
        double lower = GRID[bottom + left] + (GRID[bottom + right] - GRID[bottom + left]) * across;
        return upper + (lower - upper) * ease(y - floorY);
    }

    /** Rises smoothly from 0 at {@code low} to 1 at {@code high}. */
    static double step(double value, double low, double high) {
        double t = (value - low) / (high - low);
        return t <= 0 ? 0 : t >= 1 ? 1 : ease(t);
    }

    private static double ease(double t) {
        return t * t * (3 - 2 * t);
    }
}
