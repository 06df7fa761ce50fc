package pearsort.measure;

import java.util.Arrays;

/** Arithmetic on three numbers at a time. */
final class Linear {
    private Linear() {}

    static double dot(double[] a, double[] b) {
        return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
    }

    static double distance(double[] a, double[] b) {
        return Math.sqrt((a[0] - b[0]) * (a[0] - b[0]) + (a[1] - b[1]) * (a[1] - b[1]) + (a[2] - b[2]) * (a[2] - b[2]));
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

    /** The value that this share of the others lie below, interpolated. */
    static double quantile(double[] values, double share) {
        double[] sorted = values.clone();
        Arrays.sort(sorted);
        double place = share * (sorted.length - 1);
        int below = (int) place;
        return sorted[below] + (place - below) * (sorted[Math.min(below + 1, sorted.length - 1)] - sorted[below]);
    }
}
