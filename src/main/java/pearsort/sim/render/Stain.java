package pearsort.sim.render;

import java.util.random.RandomGenerator;
import pearsort.picture.DefectKind;

/** The outline and colours of one blemish, on a plane in millimetres with its centre at the origin. */
final class Stain {
    private final DefectKind kind;
    private final double halfLength;
    private final double halfWidth;
    private final double raggedness;
    private final double curve;
    private final double seed;
    private final double strength;
    private final Rgb main;
    private final Rgb accent;

    Stain(Blemish wanted, RandomGenerator random) {
        kind = wanted.kind();
        seed = random.nextDouble(200);
        strength = random.nextDouble();
        if (kind == DefectKind.CUT) {
            halfLength = wanted.lengthMm() / 2;
            halfWidth = wanted.areaMm2() / wanted.lengthMm() / 2;
            curve = random.nextDouble(-0.15, 0.15);
        } else {
            double stretch = Math.sqrt(random.nextDouble(1, kind == DefectKind.OTHER ? 2 : 1.4));
            double radius = Math.sqrt(wanted.areaMm2() / Math.PI);
            halfLength = radius * stretch;
            halfWidth = radius / stretch;
            curve = 0;
        }
        raggedness = switch (kind) {
            case ROT, BRUISE, CUT -> 0.09;
            case SCAB -> 0.2;
            case OTHER -> 0.28;
        };
        int[] colours =
                switch (kind) {
                    case ROT -> new int[] {0x70401c, 0x381c10};
                    case SCAB -> new int[] {0x282418, 0x54503c};
                    case BRUISE -> new int[] {0xb89478, 0x9c7c6c};
                    case CUT -> new int[] {0x4c2c14, 0x8c6030};
                    case OTHER -> new int[] {0x58442c, 0x94805c};
                };
        main = Rgb.of(colours[0]).vary(random, 0.13);
        accent = Rgb.of(colours[1]).vary(random, 0.1);
    }

    /** Nothing is painted further than this from the centre. */
    double reachMm() {
        return halfLength * (1.25 + 1.5 * raggedness) + 1;
    }

    /** 0 in the middle, 1 on the outline. */
    double depthAt(double x, double y) {
        double along = x / halfLength;
        if (kind == DefectKind.CUT) {
            double across =
                    (y - curve * halfLength * along * along) / (halfWidth * (1 + 0.25 * Noise.at(seed + x / 3, seed)));
            return Math.sqrt(Math.pow(along, 8) + across * across);
        }
        double across = y / halfWidth;
        double wobble =
                Noise.at(seed + along * 1.3, seed + across * 1.3) + 0.5 * Noise.at(seed + along * 3.5, across * 3.5);
        return Math.sqrt(along * along + across * across) * (1 + raggedness * wobble);
    }

    /** The colour at a point whose sound skin has the given colour. */
    Rgb paint(double x, double y, double depth, Rgb skin) {
        double softness = kind == DefectKind.BRUISE ? 0.16 : Math.min(0.5, 0.35 / halfWidth);
        double cover = 1 - Noise.step(depth, 1 - softness, 1 + softness);
        if (cover == 0) {
            return skin;
        }
        double grain = Noise.at(seed + x * 0.9, seed + y * 0.9);
        Rgb colour =
                switch (kind) {
                    case ROT -> rot(depth, grain);
                    case SCAB -> main.mix(accent, Noise.step(grain, 0.1, 0.9) * (1 - depth * 0.6));
                    case BRUISE ->
                        skin.times(main.mix(accent, strength)).times(1 + 0.05 * Noise.at(seed + x / 3, y / 3));
                    case CUT -> main.mix(accent, Noise.step(depth + 0.3 * grain, 0.3, 1.6));
                    case OTHER ->
                        main.mix(accent, Noise.step(grain + 0.7 * Noise.at(seed + x / 3, y * 1.1), -0.7, 1.1));
                };
        return skin.mix(colour, cover);
    }

    /** Soft brown rings round a dark heart, and sometimes tufts of mould. */
    private Rgb rot(double depth, double grain) {
        double heart = (1 - Noise.step(depth, 0.1, 0.95)) * (0.35 + 0.65 * strength);
        Rgb flesh = main.mix(accent, heart).times(1 + 0.06 * Math.sin(depth * halfWidth * 1.6));
        boolean mouldy = strength > 0.7 && halfWidth > 5 && depth < 0.55;
        return mouldy ? flesh.mix(Rgb.of(0xd0c8b0), Noise.step(grain, 0.35, 0.7)) : flesh;
    }

    boolean isMatt() {
        return kind != DefectKind.ROT && kind != DefectKind.BRUISE;
    }
}
