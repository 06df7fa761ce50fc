package pearsort.measure;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import pearsort.picture.Box;
import pearsort.picture.Picture;

/**
 * A fruit's silhouette: a closed polygon in pixels, found inside its box. Along each ray from the box's centre it
 * seeks the place where the fruit's colours give way to the belt's, and it keeps neighbouring rays close so that a
 * dark spot at the rim does not bite into it.
 */
public record Outline(double[] xs, double[] ys) {
    static final int RAYS = 96;

    private static final double STEP_COST = 0.04;
    /** The search starts this many rays early and ends as many late, so that the ring closes. */
    private static final int LEAD_RAYS = 10;

    private static final double[] COS = Linear.round(RAYS, Math::cos);
    private static final double[] SIN = Linear.round(RAYS, Math::sin);

    /** @param blemishes boxes inside which colour says nothing of where the fruit ends */
    static Outline find(Picture picture, Box box, List<Box> blemishes) {
        ColourContrast contrast = ColourContrast.between(picture, box);
        // Samples are a pixel apart on a fruit of the usual size, and further on a close-up.
        double spacing = Math.max(1, box.longSide() / 220);
        List<Ray> rays = IntStream.range(0, RAYS)
                .mapToObj(ray -> new Ray(contrast, box, blemishes, COS[ray] * spacing, SIN[ray] * spacing))
                .toList();
        double[][] merits = rays.stream().map(Ray::merits).toArray(double[][]::new);
        int[] radii = bestRing(merits);
        double[] xs = new double[RAYS];
        double[] ys = new double[RAYS];
        for (int ray = 0; ray < RAYS; ray++) {
            double radius = spacing * rays.get(ray).edgeNear(radii[ray]);
            xs[ray] = box.centreX() + radius * COS[ray];
            ys[ray] = box.centreY() + radius * SIN[ray];
        }
        reach(xs, box.x0(), box.x1(), spacing);
        reach(ys, box.y0(), box.y1(), spacing);
        return new Outline(xs, ys);
    }

    /**
     * A side in deep shade can look like the belt, while the model still knows that it is fruit. So an outline that
     * falls short of the box by more than the box's own error is stretched to it.
     */
    private static void reach(double[] values, double low, double high, double spacing) {
        double least = Arrays.stream(values).min().orElseThrow();
        double most = Arrays.stream(values).max().orElseThrow();
        double newLeast = least - low > Ray.BOX_SLACK * spacing ? low + spacing / 2 : least;
        double newMost = high - most > Ray.BOX_SLACK * spacing ? high - spacing / 2 : most;
        Arrays.setAll(
                values, i -> newLeast + (values[i] - least) / Math.max(1e-9, most - least) * (newMost - newLeast));
    }

    /** The radius on each ray that gives the most merit for the least change from ray to ray (Viterbi). */
    private static int[] bestRing(double[][] merits) {
        int steps = RAYS + 2 * LEAD_RAYS;
        int[][] cameFrom = new int[steps][];
        double[] best = merits[RAYS - LEAD_RAYS].clone();
        for (int step = 1; step < steps; step++) {
            double[] merit = merits[Math.floorMod(step - LEAD_RAYS, RAYS)];
            // Since a step costs by its size, two sweeps find every radius's best predecessor.
            double[] reached = Arrays.copyOf(best, Math.max(best.length, merit.length));
            Arrays.fill(reached, best.length, reached.length, Double.NEGATIVE_INFINITY);
            int[] from = new int[reached.length];
            Arrays.setAll(from, radius -> radius);
            for (int radius = 1; radius < reached.length; radius++) {
                relax(reached, from, radius, radius - 1);
            }
            for (int radius = reached.length - 2; radius >= 0; radius--) {
                relax(reached, from, radius, radius + 1);
            }
            cameFrom[step] = from;
            best = new double[merit.length];
            for (int radius = 0; radius < merit.length; radius++) {
                best[radius] = reached[radius] + merit[radius];
            }
        }
        int radius = 0;
        for (int i = 1; i < best.length; i++) {
            radius = best[i] > best[radius] ? i : radius;
        }
        int[] radii = new int[RAYS];
        for (int step = steps - 1; step >= LEAD_RAYS; step--) {
            radii[(step - LEAD_RAYS) % RAYS] = radius;
            radius = cameFrom[step][radius];
        }
        return radii;
    }

    private static void relax(double[] reached, int[] from, int radius, int neighbour) {
        if (reached[neighbour] - STEP_COST > reached[radius]) {
            reached[radius] = reached[neighbour] - STEP_COST;
            from[radius] = from[neighbour];
        }
    }

    Box bounds() {
        double left = xs[0];
        double top = ys[0];
        double right = left;
        double bottom = top;
        for (int i = 1; i < RAYS; i++) {
            left = Math.min(left, xs[i]);
            right = Math.max(right, xs[i]);
            top = Math.min(top, ys[i]);
            bottom = Math.max(bottom, ys[i]);
        }
        return new Box(left, top, right, bottom);
    }

    /** The share of its points that lie outside the box. */
    public double shareOutside(Box box) {
        return IntStream.range(0, RAYS).filter(i -> !box.contains(xs[i], ys[i])).count() / (double) RAYS;
    }

    /** The centroid, and the direction and ratio of the principal axes, of the area inside. */
    record Moments(double x, double y, double axisRadians, double elongation) {}

    Moments moments() {
        double area = 0;
        double sumX = 0;
        double sumY = 0;
        double sumXx = 0;
        double sumYy = 0;
        double sumXy = 0;
        for (int i = 0; i < RAYS; i++) {
            int j = (i + 1) % RAYS;
            double cross = xs[i] * ys[j] - xs[j] * ys[i];
            area += cross / 2;
            sumX += cross * (xs[i] + xs[j]) / 6;
            sumY += cross * (ys[i] + ys[j]) / 6;
            sumXx += cross * (xs[i] * xs[i] + xs[i] * xs[j] + xs[j] * xs[j]) / 12;
            sumYy += cross * (ys[i] * ys[i] + ys[i] * ys[j] + ys[j] * ys[j]) / 12;
            sumXy += cross * (xs[i] * ys[j] + 2 * xs[i] * ys[i] + 2 * xs[j] * ys[j] + xs[j] * ys[i]) / 24;
        }
        if (area < 1) {
            return new Moments(xs[0], ys[0], 0, 1);
        }
        double x = sumX / area;
        double y = sumY / area;
        double xx = sumXx / area - x * x;
        double yy = sumYy / area - y * y;
        double xy = sumXy / area - x * y;
        double spread = Math.hypot(xx - yy, 2 * xy);
        return new Moments(
                x,
                y,
                Math.atan2(2 * xy, xx - yy) / 2,
                Math.sqrt((xx + yy + spread) / Math.max(1e-9, xx + yy - spread)));
    }
}
