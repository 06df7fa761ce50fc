package pearsort.measure;

import java.util.Arrays;
import java.util.stream.IntStream;

/** The fruit that an outline implies: a circle at each pixel along its axis. Lengths are in pixels. */
public final class Solid {
    /** Nearer the outline than this, a pixel is partly belt. */
    private static final double RIM = 0.7;

    private final double axisRadians;
    private final double cos;
    private final double sin;

    private final double start;
    private final double length;
    private final double[] middles;
    private final double[] radii;
    private final double diameter;

    /** @param axisRadians toward the stem, clockwise as displayed */
    Solid(Outline outline, double axisRadians) {
        this.axisRadians = axisRadians;
        cos = Math.cos(axisRadians);
        sin = Math.sin(axisRadians);
        double[] along = new double[Outline.RAYS];
        double[] across = new double[Outline.RAYS];
        Arrays.setAll(along, i -> outline.xs()[i] * cos + outline.ys()[i] * sin);
        Arrays.setAll(across, i -> outline.ys()[i] * cos - outline.xs()[i] * sin);
        start = Arrays.stream(along).min().orElseThrow();
        length = Arrays.stream(along).max().orElseThrow() - start;
        int sections = Math.max(1, (int) length);
        middles = new double[sections];
        radii = new double[sections];
        double[] lows = new double[sections];
        double[] highs = new double[sections];
        Arrays.fill(lows, Double.POSITIVE_INFINITY);
        Arrays.fill(highs, Double.NEGATIVE_INFINITY);
        for (int i = 0; i < Outline.RAYS; i++) {
            int j = (i + 1) % Outline.RAYS;
            int end = Math.min(sections, (int) Math.ceil(Math.max(along[i], along[j]) - start - 0.5));
            for (int section = (int) Math.ceil(Math.min(along[i], along[j]) - start - 0.5); section < end; section++) {
                double crossing = across[i]
                        + (across[j] - across[i]) * (start + section + 0.5 - along[i]) / (along[j] - along[i]);
                lows[section] = Math.min(lows[section], crossing);
                highs[section] = Math.max(highs[section], crossing);
            }
        }
        Arrays.setAll(
                middles, section -> highs[section] < lows[section] ? across[0] : (lows[section] + highs[section]) / 2);
        Arrays.setAll(radii, section -> Math.max(0, (highs[section] - lows[section]) / 2));
        diameter = widestSection(radii);
    }

    double axisRadians() {
        return axisRadians;
    }

    double length() {
        return length;
    }

    double diameter() {
        return diameter;
    }

    /** Smoothed over the pixels' noise. */
    private static double widestSection(double[] radii) {
        int span = Math.max(1, radii.length / 16);
        double sum = 0;
        double widest = 0;
        for (int i = 0; i < radii.length; i++) {
            sum += radii[i] - (i < span ? 0 : radii[i - span]);
            widest = Math.max(widest, 2 * sum / span);
        }
        return widest;
    }

    /** Without the sepals and the stalk's foot, which the outline takes in. */
    double lengthOfFlesh() {
        return Arrays.stream(radii).filter(radius -> radius > 0.08 * diameter).count();
    }

    double volume() {
        return Arrays.stream(radii).map(radius -> Math.PI * radius * radius).sum();
    }

    /** How far the middles of the sections stray from the line between the two ends', over the diameter. */
    double bend() {
        int from = section(0.15 * length);
        int to = section(0.92 * length);
        return IntStream.range(from, to)
                        .mapToDouble(i -> Math.abs(
                                middles[i] - middles[from] - (middles[to] - middles[from]) * (i - from) / (to - from)))
                        .max()
                        .orElse(0)
                / Math.max(1, diameter());
    }

    /** The width near the stem end over the width near the calyx end: below 1 if the axis points the right way. */
    double taper() {
        return radiusAt(0.82 * length) / Math.max(1e-9, radiusAt(0.18 * length));
    }

    double radiusAt(double along) {
        return radii[section(along)];
    }

    /** The picture's x and y of a place on the near side, which is {@code aside} radii from the middle line. */
    double[] pixelAt(double along, double aside) {
        double across = middles[section(along)] + radiusAt(along) * aside;
        return new double[] {(start + along) * cos - across * sin, (start + along) * sin + across * cos};
    }

    /** Across the axis, from the picture's corner. */
    double middleAt(double along) {
        return middles[section(along)];
    }

    /** From the calyx end. */
    double alongOf(double x, double y) {
        return x * cos + y * sin - start;
    }

    /** Whether a point of the picture is on the skin, and clear of the outline. */
    boolean holds(double x, double y) {
        double along = alongOf(x, y);
        return along > RIM
                && along < length - RIM
                && Math.abs(y * cos - x * sin - middleAt(along)) < radiusAt(along) - RIM;
    }

    private int section(double along) {
        return (int) Math.max(0, Math.min(radii.length - 1, along));
    }
}
