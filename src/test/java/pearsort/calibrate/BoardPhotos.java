package pearsort.calibrate;

import java.util.Arrays;
import java.util.SplittableRandom;
import pearsort.picture.Picture;
import pearsort.picture.SensorNoise;

/** Photographs of the board through a known lens, drawn from the geometry alone. */
public final class BoardPhotos {
    public static final int WIDTH = 960;
    public static final int HEIGHT = 400;

    private BoardPhotos() {}

    /**
     * @param mmPerPixel at the lens's centre
     * @param barrel the share by which the lens pulls in what lies 500 pixels from its centre, at (490, 192)
     * @param slant the share by which the board is farther away at the right edge than in the middle
     */
    public static Picture of(double mmPerPixel, double barrel, double slant, double shiftMm, double turn) {
        Picture photo = Picture.black(WIDTH, HEIGHT);
        double cos = Math.cos(turn);
        double sin = Math.sin(turn);
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            int row = i / WIDTH;
            double x = i % WIDTH + 0.5 - 490;
            double y = row + 0.5 - 192;
            double stretch = 1;
            for (int round = 0; round < 8; round++) {
                stretch = 1 / (1 - barrel * stretch * stretch * (x * x + y * y) / 250_000);
            }
            double mm = stretch * mmPerPixel / (1 - slant * stretch * x / 480);
            double u = (x * mm - shiftMm) * cos + y * mm * sin;
            double v = y * mm * cos - (x * mm - shiftMm) * sin;
            double offX = u - 15 * Math.rint(u / 15);
            double offY = v - 15 * Math.rint(v / 15);
            double ink =
                    Math.abs(u) < 127 && Math.abs(v) < 82 ? 0.5 + (3.5 - Math.sqrt(offX * offX + offY * offY)) / mm : 0;
            double level = Math.abs(u) < 148 && Math.abs(v) < 105 ? 220 - 190 * Math.max(0, Math.min(1, ink)) : 60;
            Arrays.fill(photo.bgr(), 3 * i, 3 * i + 3, (byte) (int) (level * (1 - x * x / 700_000)));
        }
        return SensorNoise.add(photo.blur(0.8), 2, new SplittableRandom(1));
    }
}
