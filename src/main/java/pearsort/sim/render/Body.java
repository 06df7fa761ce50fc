package pearsort.sim.render;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * A pear's surface as a grid in millimetres: rings at equal steps from the calyx (v = 0) to the stem (v = 1), each
 * going once round (u from 0 to 1). The z axis points to the stem, and the origin is halfway along the fruit.
 */
final class Body {
    static final int RINGS = 56;
    static final int SPOKES = 56;

    private static final int OUTLINE_POINTS = 240;

    final Vec[][] points = new Vec[RINGS + 1][SPOKES + 1];
    final Vec[][] normals = new Vec[RINGS + 1][SPOKES + 1];
    /** From calyx to stem over the skin. */
    final double meridianMm;

    final double diameterMm;
    final double lengthMm;

    Body(Variety.Form form, double nominalDiameterMm, RandomGenerator random) {
        double radius = nominalDiameterMm / 2;
        double length = nominalDiameterMm * form.slenderness() * random.nextDouble(0.93, 1.07);
        List<Vec> outline = outline(form, radius, length, random);
        double[] along = new double[outline.size()];
        for (int i = 1; i < along.length; i++) {
            along[i] = along[i - 1] + outline.get(i).minus(outline.get(i - 1)).length();
        }
        meridianMm = along[along.length - 1];

        double lumps = 0.008 + 0.04 * Math.pow(random.nextDouble(), 2);
        double lumpSeed = random.nextDouble(200);
        double bend = random.nextDouble(0.22) * Math.max(0, form.slenderness() - 0.9) * radius;
        for (int ring = 0, i = 1; ring <= RINGS; ring++) {
            double wanted = meridianMm * ring / RINGS;
            while (i < along.length - 1 && along[i] < wanted) {
                i++;
            }
            Vec at = outline.get(i - 1)
                    .toward(outline.get(i), (wanted - along[i - 1]) / Math.max(1e-9, along[i] - along[i - 1]));
            double lean = bend * Math.pow(Math.max(0, at.z() - radius) / Math.max(radius, length - radius), 2);
            for (int spoke = 0; spoke <= SPOKES; spoke++) {
                double u = spoke / (double) SPOKES;
                double lump = lumps * Noise.around(u * 6, lumpSeed + wanted / 35, 6);
                double r = at.x() * (1 + lump);
                points[ring][spoke] = new Vec(
                        r * Math.cos(2 * Math.PI * u) + lean,
                        r * Math.sin(2 * Math.PI * u),
                        at.z() - length / 2 + 2 * lump * Math.min(at.x(), radius / 2) * (2 * at.z() / length - 1));
            }
        }
        findNormals();
        diameterMm = widestSection();
        DoubleSummaryStatistics heights = Arrays.stream(points)
                .flatMap(Arrays::stream)
                .mapToDouble(Vec::z)
                .summaryStatistics();
        lengthMm = heights.getMax() - heights.getMin();
    }

    /** Half the side view, as (radius, 0, height): a bulb, a shoulder and a neck, with a basin at each end. */
    private static List<Vec> outline(Variety.Form form, double radius, double length, RandomGenerator random) {
        double neck = radius * Math.min(0.92, form.neck() * random.nextDouble(0.85, 1.15));
        double waist = Math.min(1, form.waist() * random.nextDouble(0.7, 1.3));
        double bulbTop = Math.min(radius * random.nextDouble(0.85, 1.0), length * 0.48);
        double neckStart = Math.max(bulbTop + 1, length - neck * 0.95);
        double calyxBasin = radius * random.nextDouble(0.04, 0.17);
        double stemBasin = neck * neck / radius * random.nextDouble(0.15, 0.35);
        List<Vec> outline = new ArrayList<>();
        int third = OUTLINE_POINTS / 3;
        for (int i = 0; i < third; i++) {
            double angle = Math.PI / 2 * i / third;
            double r = radius * Math.sin(angle);
            double dent = calyxBasin * Math.exp(-Math.pow(r / (0.27 * radius), 2));
            outline.add(new Vec(r, 0, bulbTop * (1 - Math.cos(angle)) + dent));
        }
        // The neck's cap starts part of the way round, at the slope with which the shoulder arrives.
        double capStart = Math.atan((1 - waist * 0.8) * 1.5 * (radius - neck) / (neckStart - bulbTop));
        double shoulderRadius = neck * Math.cos(capStart);
        double shoulderTop = neckStart + (length - neckStart) * Math.sin(capStart);
        double endSlope = Math.tan(capStart) * (shoulderTop - bulbTop) / (radius - shoulderRadius);
        for (int i = 0; i < third; i++) {
            double s = i / (double) third;
            double narrowed =
                    s * s * (3 - 2 * s) + endSlope * s * s * (s - 1) + waist * 1.6 * s * s * (1 - s) * (1 - s);
            outline.add(
                    new Vec(radius - (radius - shoulderRadius) * narrowed, 0, bulbTop + (shoulderTop - bulbTop) * s));
        }
        for (int i = 0; i <= third; i++) {
            double angle = capStart + (Math.PI / 2 - capStart) * i / third;
            double r = neck * Math.cos(angle);
            double dent = stemBasin * Math.exp(-Math.pow(r / (0.33 * neck), 2));
            outline.add(new Vec(r, 0, neckStart + (length - neckStart) * Math.sin(angle) - dent));
        }
        return outline;
    }

    private void findNormals() {
        for (int spoke = 0; spoke <= SPOKES; spoke++) {
            normals[0][spoke] = new Vec(0, 0, -1);
            normals[RINGS][spoke] = new Vec(0, 0, 1);
            for (int ring = 1; ring < RINGS; ring++) {
                Vec round = points[ring][(spoke + 1) % SPOKES].minus(points[ring][(spoke + SPOKES - 1) % SPOKES]);
                normals[ring][spoke] = round.cross(points[ring + 1][spoke].minus(points[ring - 1][spoke]))
                        .unit();
            }
        }
    }

    private double widestSection() {
        double widest = 0;
        for (Vec[] ring : points) {
            for (int spoke = 0; spoke < SPOKES / 2; spoke++) {
                widest = Math.max(
                        widest, ring[spoke].minus(ring[spoke + SPOKES / 2]).length());
            }
        }
        return widest;
    }

    /** Each triangle of the grid makes a tetrahedron with the origin. */
    double volumeMm3() {
        double sixfold = 0;
        for (int ring = 0; ring < RINGS; ring++) {
            for (int spoke = 0; spoke < SPOKES; spoke++) {
                Vec next = points[ring][spoke + 1];
                Vec above = points[ring + 1][spoke];
                sixfold += next.cross(above).dot(points[ring][spoke].minus(points[ring + 1][spoke + 1]));
            }
        }
        return Math.abs(sixfold) / 6;
    }

    Vec pointAt(double u, double v) {
        double column = (u - Math.floor(u)) * SPOKES;
        double row = Math.max(0, Math.min(1, v)) * RINGS;
        int spoke = Math.min(SPOKES - 1, (int) column);
        int ring = Math.min(RINGS - 1, (int) row);
        return points[ring][spoke]
                .toward(points[ring][spoke + 1], column - spoke)
                .toward(points[ring + 1][spoke].toward(points[ring + 1][spoke + 1], column - spoke), row - ring);
    }

    /** The distance from the axis. */
    double radiusAt(double v) {
        return pointAt(0, v).minus(pointAt(0.5, v)).length() / 2;
    }

    Vec calyx() {
        return points[0][0];
    }

    Vec stemEnd() {
        return points[RINGS][0];
    }
}
