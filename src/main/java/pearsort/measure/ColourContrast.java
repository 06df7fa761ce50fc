package pearsort.measure;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import pearsort.picture.Box;
import pearsort.picture.Picture;

/** How like one fruit a pixel is: 1 at the fruit's mean colour and 0 at its surroundings' (Fisher's discriminant). */
final class ColourContrast {
    private static final int SAMPLES = 128;
    /** In squared grey levels; keeps the discriminant from resting on a difference as small as the noise. */
    private static final double NOISE_VARIANCE = 40;

    private static final double[] COS = Linear.round(SAMPLES, Math::cos);
    private static final double[] SIN = Linear.round(SAMPLES, Math::sin);

    private final Picture picture;
    private final double[] weights;
    private final double offset;

    private ColourContrast(Picture picture, double[] weights, double offset) {
        this.picture = picture;
        this.weights = weights;
        this.offset = offset;
    }

    static ColourContrast between(Picture picture, Box box) {
        List<double[]> fruit = new ArrayList<>();
        List<double[]> around = new ArrayList<>();
        for (int i = 0; i < SAMPLES; i++) {
            double cos = COS[i];
            double sin = SIN[i];
            double inward = 0.1 + 0.08 * (i % 4);
            fruit.add(colour(
                    picture, box.centreX() + inward * cos * box.width(), box.centreY() + inward * sin * box.height()));
            double toEdge = 1 / Math.max(Math.abs(cos), Math.abs(sin));
            around.add(colour(
                    picture,
                    box.centreX() + toEdge * cos * (box.width() * 0.52 + 2),
                    box.centreY() + toEdge * sin * (box.height() * 0.52 + 2)));
        }
        double[] fruitMean = mean(fruit);
        double[] aroundMean = mean(around);
        double[][] scatter = {{NOISE_VARIANCE, 0, 0}, {0, NOISE_VARIANCE, 0}, {0, 0, NOISE_VARIANCE}};
        addScatter(scatter, fruit, fruitMean);
        addScatter(scatter, around, aroundMean);
        double[] difference = new double[3];
        Arrays.setAll(difference, c -> fruitMean[c] - aroundMean[c]);
        double[] weights = Linear.solve(scatter, difference);
        double span = Math.max(1e-9, Linear.dot(weights, difference));
        Arrays.setAll(weights, c -> weights[c] / span);
        return new ColourContrast(picture, weights, Linear.dot(weights, aroundMean));
    }

    /** Interpolated between pixels. Beyond the picture, its edge goes on. */
    double at(double x, double y) {
        int left = (int) Math.floor(x - 0.5);
        int top = (int) Math.floor(y - 0.5);
        double across = x - 0.5 - left;
        double down = y - 0.5 - top;
        int first = indexOf(picture, left, top);
        int toRight = left >= 0 && left + 1 < picture.width() ? 3 : 0;
        int toBelow = top >= 0 && top + 1 < picture.height() ? 3 * picture.width() : 0;
        double upper = pixel(first) * (1 - across) + pixel(first + toRight) * across;
        double lower = pixel(first + toBelow) * (1 - across) + pixel(first + toBelow + toRight) * across;
        return upper * (1 - down) + lower * down - offset;
    }

    /** The pixel at a point, as 0xBBGGRR. */
    int colourAt(double x, double y) {
        int index = indexOf(picture, (int) x, (int) y);
        byte[] bgr = picture.bgr();
        return (bgr[index] & 0xff) << 16 | (bgr[index + 1] & 0xff) << 8 | (bgr[index + 2] & 0xff);
    }

    double of(int colour) {
        return weights[0] * (colour >> 16) + weights[1] * (colour >> 8 & 0xff) + weights[2] * (colour & 0xff) - offset;
    }

    /** In grey levels. */
    static double distance(int colour, int other) {
        int blue = (colour >> 16) - (other >> 16);
        int green = (colour >> 8 & 0xff) - (other >> 8 & 0xff);
        int red = (colour & 0xff) - (other & 0xff);
        return Math.sqrt(blue * blue + green * green + red * red);
    }

    private static int indexOf(Picture picture, int x, int y) {
        return 3
                * (Math.max(0, Math.min(picture.height() - 1, y)) * picture.width()
                        + Math.max(0, Math.min(picture.width() - 1, x)));
    }

    private double pixel(int index) {
        byte[] bgr = picture.bgr();
        return weights[0] * (bgr[index] & 0xff)
                + weights[1] * (bgr[index + 1] & 0xff)
                + weights[2] * (bgr[index + 2] & 0xff);
    }

    private static double[] colour(Picture picture, double x, double y) {
        int index = indexOf(picture, (int) x, (int) y);
        byte[] bgr = picture.bgr();
        return new double[] {bgr[index] & 0xff, bgr[index + 1] & 0xff, bgr[index + 2] & 0xff};
    }

    private static double[] mean(List<double[]> colours) {
        double[] mean = new double[3];
        for (double[] colour : colours) {
            for (int c = 0; c < 3; c++) {
                mean[c] += colour[c] / colours.size();
            }
        }
        return mean;
    }

    private static void addScatter(double[][] scatter, List<double[]> colours, double[] mean) {
        for (double[] colour : colours) {
            for (int i = 0; i < 9; i++) {
                scatter[i / 3][i % 3] += (colour[i / 3] - mean[i / 3]) * (colour[i % 3] - mean[i % 3]) / colours.size();
            }
        }
    }
}
