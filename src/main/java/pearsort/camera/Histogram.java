package pearsort.camera;

import java.util.Arrays;

/** Counts values from 0 to 255. */
final class Histogram {
    private final int[] counts = new int[256];

    void add(int value) {
        counts[value]++;
    }

    int count() {
        return Arrays.stream(counts).sum();
    }

    int quantile(double share) {
        double left = share * count();
        int value = 0;
        while (value < counts.length - 1 && left > counts[value]) {
            left -= counts[value++];
        }
        return value;
    }
}
