package pearsort.sim.render;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import pearsort.picture.Depth;

/** A structured-light sensor above the belt: noisy, blind beside steep edges, and with patches that it misses. */
final class DepthSensor {
    private static final double BELT_MM = 700;
    private static final double NOISE_MM = 1.5;

    /** A place lies in the projector's shadow if something this much higher is this near on its left. */
    private static final double SHADOW_STEP_MM = 20;

    private static final int SHADOW_PIXELS = 4;
    private static final int PIXELS_A_PATCH = 8000;
    private static final int MOST_PATCH_RADIUS = 12;

    private DepthSensor() {}

    /** @param heights above the belt, in millimetres */
    static Depth read(float[] heights, int width, int height, RandomGenerator random) {
        Depth depth = Depth.unknown(width, height);
        for (int i = 0; i < heights.length; i++) {
            if (i % width < SHADOW_PIXELS || heights[i - SHADOW_PIXELS] - heights[i] < SHADOW_STEP_MM) {
                depth.millimetres()[i] = (short) Math.round(BELT_MM - heights[i] + NOISE_MM * random.nextGaussian());
            }
        }
        for (int patch = 0; patch < heights.length / PIXELS_A_PATCH; patch++) {
            int centreX = random.nextInt(width);
            int centreY = random.nextInt(height);
            int radius = random.nextInt(2, MOST_PATCH_RADIUS);
            for (int y = Math.max(0, centreY - radius); y < Math.min(height, centreY + radius); y++) {
                int half = (int) Math.sqrt(radius * radius - (y - centreY) * (y - centreY));
                Arrays.fill(
                        depth.millimetres(),
                        y * width + Math.max(0, centreX - half),
                        y * width + Math.min(width, centreX + half),
                        (short) 0);
            }
        }
        return depth;
    }
}
