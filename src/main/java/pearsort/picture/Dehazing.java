package pearsort.picture;

import java.util.Arrays;
import java.util.function.BiConsumer;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.bytedeco.javacpp.FloatPointer;
import org.bytedeco.opencv.global.opencv_core;
import org.bytedeco.opencv.global.opencv_imgproc;
import org.bytedeco.opencv.opencv_core.Mat;
import org.bytedeco.opencv.opencv_core.Size;

/**
 * Takes haze out of a picture. Its darkest channel tells how much haze lies over each place, and a guided filter makes
 * that estimate follow the picture's edges.
 */
public final class Dehazing {
    /** The haze is estimated at this size, since it varies slowly. */
    private static final int WORKING_SIDE = 512;

    private static final int DARK_WINDOW = 15;
    private static final int GUIDE_WINDOW = 61;
    private static final double GUIDE_SMOOTHING = 1e-3;
    private static final double HAZIEST_SHARE = 0.001;

    /** A little haze is left, or the picture would look flat and its noise be blown up. */
    private static final double REMOVED_SHARE = 0.9;

    private static final double LEAST_TRANSMISSION = 0.2;

    private final Picture small;

    private Dehazing(Picture small) {
        this.small = small;
    }

    public static Picture apply(Picture picture) {
        return new Dehazing(picture.fitWithin(WORKING_SIDE)).clear(picture);
    }

    private Picture clear(Picture picture) {
        double[] airlight = airlight();
        float[] dark = darkChannel(airlight);
        float[] rough = each(i -> 1 - REMOVED_SHARE * dark[i]);
        float[] guide = each(i -> grey(small, i));
        float[] meanGuide = mean(guide);
        float[] meanRough = mean(rough);
        float[] products = mean(each(i -> guide[i] * rough[i]));
        float[] squares = mean(each(i -> guide[i] * guide[i]));
        float[] slopes = each(i -> (products[i] - meanGuide[i] * meanRough[i])
                / (squares[i] - meanGuide[i] * meanGuide[i] + GUIDE_SMOOTHING));
        float[] slope = mean(slopes);
        float[] offset = mean(each(i -> meanRough[i] - slopes[i] * meanGuide[i]));
        byte[] bgr = new byte[picture.bgr().length];
        for (int pixel = 0; pixel < bgr.length / 3; pixel++) {
            int at = pixel / picture.width() * small.height() / picture.height() * small.width()
                    + pixel % picture.width() * small.width() / picture.width();
            double transmission =
                    Math.max(LEAST_TRANSMISSION, Math.min(1, slope[at] * grey(picture, pixel) + offset[at]));
            for (int channel = 0; channel < 3; channel++) {
                double level = (level(picture, pixel, channel) - airlight[channel]) / transmission + airlight[channel];
                bgr[3 * pixel + channel] = (byte) Math.max(0, Math.min(255, Math.round(level)));
            }
        }
        return picture.recoloured(bgr);
    }

    /** The mean colour of the haziest places. */
    private double[] airlight() {
        float[] dark = darkChannel(new double[] {1, 1, 1});
        float[] sorted = dark.clone();
        Arrays.sort(sorted);
        float least = sorted[(int) ((1 - HAZIEST_SHARE) * sorted.length)];
        return IntStream.range(0, 3)
                .mapToDouble(channel -> IntStream.range(0, dark.length)
                        .filter(i -> dark[i] >= least)
                        .map(i -> Math.max(1, level(small, i, channel)))
                        .average()
                        .orElseThrow())
                .toArray();
    }

    private float[] darkChannel(double[] white) {
        float[] darkest = each(i -> Math.min(
                level(small, i, 0) / white[0], Math.min(level(small, i, 1) / white[1], level(small, i, 2) / white[2])));
        return filtered(
                darkest,
                (in, out) -> opencv_imgproc.erode(
                        in,
                        out,
                        opencv_imgproc.getStructuringElement(
                                opencv_imgproc.MORPH_RECT, new Size(DARK_WINDOW, DARK_WINDOW))));
    }

    private float[] mean(float[] plane) {
        return filtered(plane, (in, out) -> opencv_imgproc.blur(in, out, new Size(GUIDE_WINDOW, GUIDE_WINDOW)));
    }

    private float[] filtered(float[] plane, BiConsumer<Mat, Mat> filter) {
        return Mats.scoped(() -> {
            Mat in = new Mat(small.height(), small.width(), opencv_core.CV_32F);
            Mat out = new Mat();
            new FloatPointer(in.data()).put(plane);
            filter.accept(in, out);
            float[] result = new float[plane.length];
            new FloatPointer(out.data()).get(result);
            return result;
        });
    }

    private float[] each(IntToDoubleFunction value) {
        float[] plane = new float[small.width() * small.height()];
        for (int i = 0; i < plane.length; i++) {
            plane[i] = (float) value.applyAsDouble(i);
        }
        return plane;
    }

    private static int level(Picture picture, int pixel, int channel) {
        return picture.bgr()[3 * pixel + channel] & 0xff;
    }

    private static double grey(Picture picture, int pixel) {
        return (level(picture, pixel, 0) + level(picture, pixel, 1) + level(picture, pixel, 2)) / (3 * 255.0);
    }
}
