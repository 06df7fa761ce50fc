package pearsort.sim.render;

import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Things that are not pears: leaves, and the bars and bolts of machinery. */
public final class Clutter {
    private Clutter() {}

    public static void leaf(
            Canvas canvas, double centreX, double centreY, double lengthPixels, RandomGenerator random) {
        Rgb colour = Rgb.of(0x3c6428)
                .mix(Rgb.of(0x847838), Math.pow(random.nextDouble(), 2))
                .vary(random, 0.15);
        double half = lengthPixels / 2;
        double breadth = random.nextDouble(0.4, 0.65);
        paint(canvas, centreX, centreY, half, random.nextDouble(Math.PI), (along, across) -> {
            double edge = breadth * (1 - along * along) * (1 - 0.3 * along);
            double vein = Math.max(
                    1 - Math.abs(across) * 35, 0.4 * Noise.step(Math.sin(22 * (along - Math.abs(across))), 0.85, 1));
            return Math.abs(across) >= edge ? null : colour.times(0.9 + 0.4 * Math.max(0, vein) + 0.3 * across);
        });
    }

    public static void machinery(Canvas canvas, RandomGenerator random) {
        for (int i = random.nextInt(3, 14); i > 0; i--) {
            Rgb colour = Rgb.of(0xffffff)
                    .times(random.nextDouble(0.05, 0.9))
                    .mix(Rgb.random(random), Math.pow(random.nextDouble(), 3));
            boolean bolt = random.nextDouble() < 0.3;
            double thickness = random.nextDouble(0.03, 0.22);
            double ribs = random.nextDouble(1, 9);
            double half = canvas.width * (bolt ? random.nextDouble(0.01, 0.06) : random.nextDouble(0.15, 0.7));
            paint(
                    canvas,
                    random.nextDouble(canvas.width),
                    random.nextDouble(canvas.height),
                    half,
                    random.nextDouble(Math.PI),
                    (along, across) -> {
                        double out = bolt
                                ? Math.sqrt(along * along + across * across)
                                : Math.max(Math.abs(along), Math.abs(across) / thickness);
                        return out >= 1
                                ? null
                                : colour.times(0.85 + 0.25 * Math.sin(ribs * (bolt ? out : across / thickness)));
                    });
        }
    }

    /** A colour, or null for none, at coordinates that run from -1 to 1. */
    private interface Figure {
        @Nullable
        Rgb at(double along, double across);
    }

    private static void paint(
            Canvas canvas, double centreX, double centreY, double half, double radians, Figure figure) {
        double cos = Math.cos(radians) / half;
        double sin = Math.sin(radians) / half;
        for (int y = (int) Math.max(0, centreY - half); y < Math.min(canvas.height, centreY + half); y++) {
            for (int x = (int) Math.max(0, centreX - half); x < Math.min(canvas.width, centreX + half); x++) {
                Rgb colour =
                        figure.at((x - centreX) * cos + (y - centreY) * sin, (y - centreY) * cos - (x - centreX) * sin);
                if (colour != null) {
                    canvas.cover(x, y, colour, 1);
                }
            }
        }
    }
}
