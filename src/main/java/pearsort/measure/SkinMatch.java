package pearsort.measure;

import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/** Finds out from its skin that a fruit has turned little or not at all between two views. */
final class SkinMatch {
    /** Beyond this many columns, the skin that two views share is too foreshortened to be matched. */
    private static final int MOST_SHIFT = 14;
    /** In standard errors. Rolling fruit reach about 5 by chance, and fruit that lie still 10 or more. */
    private static final double LEAST_PEAK = 7.5;

    private static final double CELL_VARIANCE = 0.45;
    private static final int FLANK = 2;
    /** Level, and as a tapering pear lies. */
    private static final List<Double> DIPS = List.of(0.0, 0.34);

    private SkinMatch() {}

    /** In radians. Empty if the two have no pattern in common, and so show different sides. */
    static OptionalDouble turnBetween(SkinMap before, SkinMap after) {
        OptionalDouble turn = OptionalDouble.empty();
        double bestPeak = LEAST_PEAK;
        for (double dip : DIPS) {
            float[] first = before.levelled(dip);
            float[] second = after.levelled(dip);
            double[] likeness = IntStream.rangeClosed(-MOST_SHIFT - FLANK, MOST_SHIFT + FLANK)
                    .mapToDouble(shift -> likeness(first, second, shift))
                    .toArray();
            for (int i = FLANK; i < likeness.length - FLANK; i++) {
                // Skin matches at one shift alone, where leftover shading matches at its neighbours too.
                double peak = likeness[i] - Math.max(0, likeness[i - FLANK] + likeness[i + FLANK]) / 2;
                if (peak > bestPeak) {
                    bestPeak = peak;
                    turn = OptionalDouble.of(Math.toRadians((i - MOST_SHIFT - FLANK) * SkinMap.DEGREES_A_COLUMN));
                }
            }
        }
        return turn;
    }

    /** A fruit wobbles, so the two may also be a row apart. */
    private static double likeness(float[] first, float[] second, int columns) {
        int offset = columns * SkinMap.ROWS;
        int from = Math.max(0, -offset) + 1;
        int to = Math.min(first.length, second.length - offset) - 1;
        float up = 0;
        float level = 0;
        float down = 0;
        for (int i = from; i < to; i++) {
            up += first[i] * second[i + offset - 1];
            level += first[i] * second[i + offset];
            down += first[i] * second[i + offset + 1];
        }
        return Math.max(level, Math.max(up, down)) / (CELL_VARIANCE * Math.sqrt(to - from));
    }
}
