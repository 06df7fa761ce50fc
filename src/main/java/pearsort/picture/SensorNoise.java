package pearsort.picture;

import java.util.Random;
import java.util.random.RandomGenerator;

/** Adds a sensor's noise to a picture. */
public final class SensorNoise {
    /** Drawing a normal value for each byte would cost more than rendering the picture. */
    private static final float[] NORMAL = new float[1 << 16];

    static {
        Random random = new Random(1);
        for (int i = 0; i < NORMAL.length; i++) {
            NORMAL[i] = (float) random.nextGaussian();
        }
    }

    private SensorNoise() {}

    /** @param sigma in grey levels */
    public static Picture add(Picture picture, double sigma, RandomGenerator random) {
        byte[] in = picture.bgr();
        byte[] out = new byte[in.length];
        int rowBytes = picture.width() * 3;
        float spread = (float) sigma;
        for (int row = 0; row < in.length; row += rowBytes) {
            int offset = random.nextInt(NORMAL.length);
            for (int i = row; i < row + rowBytes; i++) {
                int value = (int) ((in[i] & 0xff) + spread * NORMAL[(offset + i) & (NORMAL.length - 1)] + 0.5f);
                out[i] = (byte) Math.max(0, Math.min(255, value));
            }
        }
        return picture.recoloured(out);
    }
}
