package pearsort.measure;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/** Arithmetic on small arrays, mostly of three numbers. */
final class Linear {
    private Linear() {}

    static double dot(double[] a, double[] b) {
        return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
    }

    static double distance(double[] a, double[] b) {
        return Math.sqrt((a[0] - b[0]) * (a[0] - b[0]) + (a[1] - b[1]) * (a[1] - b[1]) + (a[2] - b[2]) * (a[2] - b[2]));
    }

    static double distanceToSegment(double[] point, double[] from, double[] to) {
        double[] run = {to[0] - from[0], to[1] - from[1], to[2] - from[2]};
        double share = Math.max(0, Math.min(1, (dot(point, run) - dot(from, run)) / (dot(run, run) + 1e-9)));
        return distance(
                point, new double[] {from[0] + share * run[0], from[1] + share * run[1], from[2] + share * run[2]});
    }

    /** Solves matrix · x = right by Cramer's rule, for a symmetric, positive definite matrix. */
    static double[] solve(double[][] matrix, double[] right) {
        double[][] cofactors = {cross(matrix[1], matrix[2]), cross(matrix[2], matrix[0]), cross(matrix[0], matrix[1])};
        double determinant = dot(matrix[0], cofactors[0]);
        return Arrays.stream(cofactors)
                .mapToDouble(row -> dot(row, right) / determinant)
                .toArray();
    }

    private static double[] cross(double[] a, double[] b) {
        return new double[] {a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]};
    }

    /** A function's values at this many even steps round the circle. */
    static double[] round(int steps, DoubleUnaryOperator function) {
        return IntStream.range(0, steps)
                .mapToDouble(i -> function.applyAsDouble(2 * Math.PI * i / steps))
                .toArray();
    }

    /** The value that this share of the others lie below, interpolated. */
    static double quantile(double[] values, double share) {
        double[] sorted = values.clone();
        Arrays.sort(sorted);
        double place = share * (sorted.length - 1);
        int below = (int) place;
        return sorted[below] + (place - below) * (sorted[Math.min(below + 1, sorted.length - 1)] - sorted[below]);
    }
}
