package pearsort.picture;

import java.util.random.RandomGenerator;

/** A change of exposure, white balance, saturation, hue and gamma, as between one camera and another. */
public record ColourShift(double gain, double warmth, double tint, double saturation, double hueRadians, double gamma) {
    private static final int ONE = 1 << 10;

    /** More or less light, and nothing else. */
    public static ColourShift exposure(double gain) {
        return new ColourShift(gain, 0, 0, 1, 0, 1);
    }

    /** A strength of 1 spans what well set-up cameras differ by. */
    public static ColourShift random(RandomGenerator random, double strength) {
        return new ColourShift(
                Math.exp(strength * 0.2 * random.nextGaussian()),
                strength * 0.06 * random.nextGaussian(),
                strength * 0.03 * random.nextGaussian(),
                Math.exp(strength * 0.18 * random.nextGaussian()),
                strength * 0.07 * random.nextGaussian(),
                Math.exp(strength * 0.13 * random.nextGaussian()));
    }

    public ColourShift brighter(double factor) {
        return new ColourShift(gain * factor, warmth, tint, saturation, hueRadians, gamma);
    }

    public ColourShift withHue(double radians) {
        return new ColourShift(gain, warmth, tint, saturation, radians, gamma);
    }

    public Picture apply(Picture picture) {
        int[] matrix = matrix();
        byte[] curve = new byte[256];
        for (int i = 0; i < curve.length; i++) {
            curve[i] = (byte) Math.round(255 * Math.pow(i / 255.0, gamma));
        }
        byte[] in = picture.bgr();
        byte[] out = new byte[in.length];
        for (int i = 0; i < in.length; i += 3) {
            int blue = in[i] & 0xff;
            int green = in[i + 1] & 0xff;
            int red = in[i + 2] & 0xff;
            for (int c = 0; c < 3; c++) {
                int value = (matrix[c * 3] * blue + matrix[c * 3 + 1] * green + matrix[c * 3 + 2] * red) / ONE;
                out[i + c] = curve[Math.max(0, Math.min(255, value))];
            }
        }
        return picture.recoloured(out);
    }

    /** Turns and scales colours about the grey axis, then applies each channel's gain. */
    private int[] matrix() {
        double same = saturation * Math.cos(hueRadians);
        double across = saturation * Math.sin(hueRadians) / Math.sqrt(3);
        double[] gains = {gain * (1 - warmth), gain * (1 + tint), gain * (1 + warmth)};
        int[] matrix = new int[9];
        for (int row = 0; row < 3; row++) {
            double[] byOffset = {same, across, -across};
            for (int column = 0; column < 3; column++) {
                double entry = (1 - same) / 3 + byOffset[Math.floorMod(column - row, 3)];
                matrix[row * 3 + column] = (int) Math.round(ONE * gains[row] * entry);
            }
        }
        return matrix;
    }
}
