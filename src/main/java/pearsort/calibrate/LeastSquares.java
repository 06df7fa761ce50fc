package pearsort.calibrate;

import java.nio.DoubleBuffer;
import java.util.Arrays;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.bytedeco.opencv.global.opencv_core;
import org.bytedeco.opencv.opencv_core.Mat;
import pearsort.picture.Mats;

/** Gauss and Newton's method, for small problems that start near their answer. */
final class LeastSquares {
    private static final int ROUNDS = 15;
    private static final double NUDGE = 1e-6;

    private LeastSquares() {}

    static double[] minimise(double[] start, UnaryOperator<double[]> errorsOf) {
        double[] best = start.clone();
        for (int round = 0; round < ROUNDS; round++) {
            double[] errors = errorsOf.apply(best);
            double[][] slopes = new double[best.length][];
            for (int i = 0; i < best.length; i++) {
                double[] nudged = best.clone();
                nudged[i] += NUDGE;
                double[] moved = errorsOf.apply(nudged);
                slopes[i] = IntStream.range(0, errors.length)
                        .mapToDouble(k -> (moved[k] - errors[k]) / NUDGE)
                        .toArray();
            }
            double[] step = solve(slopes, errors);
            Arrays.setAll(best, i -> best[i] - step[i]);
            if (Math.sqrt(dot(step, step)) < NUDGE) {
                break;
            }
        }
        return best;
    }

    private static double[] solve(double[][] slopes, double[] errors) {
        int n = slopes.length;
        return Mats.scoped(() -> {
            Mat normal = new Mat(n, n, opencv_core.CV_64F);
            Mat right = new Mat(n, 1, opencv_core.CV_64F);
            DoubleBuffer left = normal.createBuffer();
            DoubleBuffer known = right.createBuffer();
            for (double[] row : slopes) {
                Arrays.stream(slopes).forEach(column -> left.put(dot(row, column)));
                known.put(dot(row, errors));
            }
            Mat answer = new Mat();
            opencv_core.solve(normal, right, answer, opencv_core.DECOMP_SVD);
            double[] step = new double[n];
            answer.<DoubleBuffer>createBuffer().get(step);
            return step;
        });
    }

    static double dot(double[] a, double[] b) {
        double sum = 0;
        for (int i = 0; i < a.length; i++) {
            sum += a[i] * b[i];
        }
        return sum;
    }

    static double median(DoubleStream values) {
        double[] sorted = values.sorted().toArray();
        return (sorted[sorted.length / 2] + sorted[(sorted.length - 1) / 2]) / 2;
    }
}
