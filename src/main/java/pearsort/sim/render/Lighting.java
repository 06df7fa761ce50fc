package pearsort.sim.render;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;

/** Two lamps and the light that the hood throws back. */
public final class Lighting {
    private static final Vec TO_CAMERA = new Vec(0, 0, 1);

    private final Vec[] lamps;
    private final Vec up;
    private final Vec[] halfways;
    private final double ambient;
    private final double power;
    private final double glare;
    private final double sharpness;

    private Lighting(Vec[] lamps, Vec up, double ambient, double power, double glare, double sharpness) {
        this.lamps = lamps;
        this.up = up;
        this.ambient = ambient;
        this.power = power;
        this.glare = glare;
        this.sharpness = sharpness;
        halfways = Arrays.stream(lamps).map(lamp -> lamp.plus(TO_CAMERA).unit()).toArray(Vec[]::new);
    }

    private static Lighting of(RandomGenerator random, double lowness, double ambient) {
        double bearing = random.nextDouble(2 * Math.PI);
        double opposite = bearing + random.nextDouble(2, Math.PI) * ambient * 2;
        Vec[] lamps = DoubleStream.of(bearing, opposite)
                .mapToObj(angle -> new Vec(lowness * Math.cos(angle), lowness * Math.sin(angle), 1).unit())
                .toArray(Vec[]::new);
        return new Lighting(
                lamps,
                TO_CAMERA,
                ambient,
                random.nextDouble(0.9, 1.15),
                random.nextDouble(15, 110),
                random.nextDouble(25, 120));
    }

    /** The lamps stay over the belt when a camera leans. */
    public Lighting seenAtLean(double radians) {
        Vec[] turned =
                Arrays.stream(lamps).map(lamp -> lamp.seenAtLean(radians)).toArray(Vec[]::new);
        return new Lighting(turned, up.seenAtLean(radians), ambient, power, glare, sharpness);
    }

    /** A grader's hood, which lights the fruit evenly. */
    public static Lighting hood(RandomGenerator random) {
        return of(random, random.nextDouble(0.4, 0.9), random.nextDouble(0.4, 0.6));
    }

    /** Anything from a hood to one hard lamp at the side. */
    public static Lighting any(RandomGenerator random) {
        return of(random, random.nextDouble(0.1, 1.5), random.nextDouble(0.1, 0.65));
    }

    /** The factor on a surface's colour. */
    double diffuse(Vec normal) {
        double lit = 0;
        for (Vec lamp : lamps) {
            lit += Math.max(0, (normal.dot(lamp) + 0.2) / 1.2) / lamps.length;
        }
        return power * (ambient * (0.75 + 0.25 * normal.dot(up)) + (1 - ambient) * lit * 1.1);
    }

    /** The white that a glossy surface adds, in grey levels. */
    double highlight(Vec normal) {
        double sum = 0;
        for (Vec halfway : halfways) {
            double off = sharpness * (1 - normal.dot(halfway));
            sum += off > 8 ? 0 : Math.exp(-off);
        }
        return glare * sum;
    }

    /** Where a shadow falls, for each unit of height. */
    Vec shadowShift() {
        return lamps[0].plus(lamps[1]).times(-0.25);
    }
}
