package pearsort.sim.render;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import pearsort.picture.ClassList;

/** One rendered fruit, with the truth about it. */
public final class Pear {
    public enum Stem {
        WHOLE,
        BROKEN,
        MISSING
    }

    /** What to grow. The fruit comes out close to it, and then reports its own exact sizes. */
    public record Order(Variety shape, Variety.Look skin, double diameterMm, Stem stem, List<Blemish> blemishes) {
        public Order(Variety variety, double diameterMm, Stem stem, List<Blemish> blemishes) {
            this(variety, variety.look, diameterMm, stem, blemishes);
        }
    }

    /** Stalks and sepals are strings of small balls. */
    record Bead(Vec centre, double radiusMm, Rgb colour, int part) {}

    /** No blemish is centred in the calyx's or the stalk's own hollow. */
    private static final double CLEAR_OF_ENDS_MM = 10;

    private static final int PLACING_TRIES = 40;

    final Body body;
    final Skin skin;
    final List<Bead> beads = new ArrayList<>();
    final double gloss;

    private final Stem stem;
    private final List<Blemish> blemishes = new ArrayList<>();

    /** @param texelMm the finest detail of the skin; about the size of a pixel */
    public Pear(Order order, double texelMm, RandomGenerator random) {
        stem = order.stem();
        body = new Body(order.shape().form, order.diameterMm(), random);
        skin = new Skin(body, order.skin(), texelMm, random);
        skin.paintStemScar();
        gloss = random.nextDouble(0.25, 1);
        growStem(order.shape().form.stemMm(), random);
        growSepals(random);
        paintBlemishes(order.blemishes(), random);
    }

    public double diameterMm() {
        return body.diameterMm;
    }

    public double lengthMm() {
        return body.lengthMm;
    }

    public double volumeMm3() {
        return body.volumeMm3();
    }

    public Stem stem() {
        return stem;
    }

    /** On the whole skin, whether or not a camera ever sees them. */
    public List<Blemish> blemishes() {
        return List.copyOf(blemishes);
    }

    /** As displayed, counter-clockwise from the right, from calyx to stem. */
    public double stemAngleDeg(Pose pose) {
        Vec axis = pose.rotation().apply(body.stemEnd().minus(body.calyx()));
        return (Math.toDegrees(Math.atan2(-axis.y(), axis.x())) + 360) % 360;
    }

    private void growStem(double usualMm, RandomGenerator random) {
        if (stem == Stem.MISSING) {
            return;
        }
        double sunk = body.lengthMm / 2 - body.stemEnd().z();
        double length = sunk
                + (stem == Stem.WHOLE ? Math.max(14, usualMm * random.nextDouble(0.7, 1.25)) : random.nextDouble(4, 8));
        double radius = random.nextDouble(1.2, 2.1);
        Rgb colour = Rgb.of(0x4c3420)
                .mix(Rgb.of(random.nextBoolean() ? 0x8c6c38 : 0x78803c), random.nextDouble())
                .vary(random, 0.12);
        Vec heading = new Vec(0.18 * random.nextGaussian(), 0.18 * random.nextGaussian(), 1).unit();
        Vec curl = new Vec(random.nextGaussian(), random.nextGaussian(), 0).times(0.007);
        double stepMm = 0.4;
        Vec at = body.stemEnd();
        for (double mm = 0; mm < length; mm += stepMm) {
            double tip = Noise.step(mm, length - 4, length);
            double swell = 1 + 0.35 * Math.exp(-mm / 3) + (stem == Stem.WHOLE ? 0.35 * tip : -0.15 * tip);
            Rgb end = stem == Stem.WHOLE ? colour.times(0.6) : Rgb.of(0xb8a878);
            beads.add(new Bead(
                    at, radius * swell, colour.mix(end, tip * tip).times(random.nextDouble(0.9, 1.1)), Skin.STEM));
            heading = heading.plus(curl).unit();
            at = at.plus(heading.times(stepMm));
        }
    }

    private void growSepals(RandomGenerator random) {
        double length = random.nextDouble(1, 5);
        Rgb colour = Rgb.of(0x44341f).vary(random, 0.2);
        for (int sepal = 0; sepal < 5; sepal++) {
            double angle = 2 * Math.PI * (sepal + random.nextDouble(0.4)) / 5;
            Vec outward = new Vec(Math.cos(angle), Math.sin(angle), 0);
            Vec heading = outward.times(random.nextDouble(0.1, 0.9))
                    .plus(new Vec(0, 0, -1))
                    .unit();
            for (double mm = 0; mm < length; mm += 0.5) {
                Vec at = body.calyx().plus(outward.times(1.8)).plus(heading.times(mm));
                beads.add(new Bead(at, 1.1 - 0.1 * mm, colour.times(random.nextDouble(0.7, 1.4)), Skin.CALYX));
            }
        }
    }

    /** Anywhere on the skin with equal chance, and apart from each other where there is room. */
    private void paintBlemishes(List<Blemish> wanted, RandomGenerator random) {
        Map<Vec, Double> taken = new HashMap<>();
        double margin = CLEAR_OF_ENDS_MM / body.meridianMm;
        for (Blemish blemish : wanted) {
            Stain stain = new Stain(blemish, random);
            for (int tries = 1; ; tries++) {
                double u = random.nextDouble();
                double v = random.nextDouble(margin, 1 - margin);
                Vec at = body.pointAt(u, v);
                boolean free = taken.entrySet().stream()
                        .allMatch(other ->
                                other.getKey().minus(at).length() > 0.8 * (other.getValue() + stain.reachMm()));
                if ((free && random.nextDouble() < 2 * body.radiusAt(v) / body.diameterMm) || tries == PLACING_TRIES) {
                    taken.put(at, stain.reachMm());
                    int part = Skin.FIRST_BLEMISH + blemishes.size();
                    blemishes.add(skin.paint(stain, blemish.kind(), part, u, v, random.nextDouble(Math.PI)));
                    break;
                }
            }
        }
    }

    /** The name under which a part of this fruit is labelled. */
    String labelOf(int part) {
        return switch (part) {
            case Skin.SOUND -> ClassList.PEAR;
            case Skin.CALYX -> ClassList.CALYX;
            case Skin.STEM -> ClassList.STEM;
            default -> blemishes.get(part - Skin.FIRST_BLEMISH).kind().label();
        };
    }

    int parts() {
        return Skin.FIRST_BLEMISH + blemishes.size();
    }
}
