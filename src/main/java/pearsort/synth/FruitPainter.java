package pearsort.synth;

import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pearsort.picture.Affine;
import pearsort.picture.Box;
import pearsort.picture.ColourShift;
import pearsort.picture.DefectKind;
import pearsort.sim.render.Blemish;
import pearsort.sim.render.Canvas;
import pearsort.sim.render.Cutout;
import pearsort.sim.render.Lighting;
import pearsort.sim.render.Pear;
import pearsort.sim.render.Pose;
import pearsort.sim.render.Variety;

/** Puts one fruit, of any size, skin and faults, into a scene: a rendered pear, or a photographed cut-out. */
final class FruitPainter {
    private static final List<DefectKind> KINDS = List.of(DefectKind.values());
    private static final double LONGEST_FRUIT_PIXELS = 460;

    private final Material material;
    private final List<Variety> varieties;
    private final RandomGenerator random;

    FruitPainter(Material material, List<Variety> varieties, RandomGenerator random) {
        this.material = material;
        this.varieties = varieties;
        this.random = random;
    }

    void paint(Canvas canvas, Pose pose, Lighting lighting, double mmPerPixel, boolean photographed) {
        double diameterMm = random.nextDouble(48, 84);
        if (photographed && material.hasCutouts()) {
            paste(canvas, pose, 1.1 * diameterMm / mmPerPixel);
            return;
        }
        Pear.Stem stem = anyStem(random);
        // Half of them face away, so this is about one visible blemish a fruit.
        List<Blemish> blemishes = blemishes(chance(0.2) ? 0 : random.nextInt(1, 7), random);
        Variety variety = anyVariety();
        Pear pear = new Pear(
                new Pear.Order(variety, chance(0.4) ? patchySkin() : variety.look(), diameterMm, stem, blemishes),
                Math.max(0.25, mmPerPixel),
                random);
        double toFit = pear.lengthMm() * Math.cos(pose.tilt()) / LONGEST_FRUIT_PIXELS;
        canvas.draw(pear, pose, lighting, Math.max(mmPerPixel, toFit));
    }

    private Variety anyVariety() {
        return varieties.get(random.nextInt(varieties.size()));
    }

    /** Of two skins, the one nearer half russet: bare and wholly brown skins teach less. */
    private Variety.Look patchySkin() {
        return Stream.of(anyVariety().look(), anyVariety().look())
                .min(Comparator.comparingDouble(look -> Math.abs(look.russet() - 0.45)))
                .orElseThrow();
    }

    private void paste(Canvas canvas, Pose pose, double sizePixels) {
        Cutout cutout = material.cutout(random);
        // An enlarged thumbnail is a blur, so large fruit prefer the sharper photographs.
        for (int i = 0; i < 3 && sizePixels > 2 * cutout.body().longSide(); i++) {
            cutout = material.cutout(random);
        }
        Box body = cutout.body();
        ColourShift shift =
                ColourShift.random(random, 1).brighter(Math.pow(170 / brightness(cutout), random.nextDouble(0.9)));
        if (isRed(cutout) && chance(0.5)) {
            // Red apples stand in for pears, which are mostly brown, yellow or green.
            shift = shift.withHue(random.nextDouble(0.3, 1.1));
        }
        double scale = sizePixels / Math.sqrt(body.area());
        double stretch = Math.exp(random.nextDouble(-0.13, 0.13));
        Affine placing = Affine.of(scale * stretch * (random.nextBoolean() ? 1 : -1), scale / stretch, pose.heading())
                .moving(body.centreX(), body.centreY(), pose.x(), pose.y());
        cutout.recoloured(shift).paste(canvas, placing, blemishes(chance(0.3) ? 1 : 0, random), random);
    }

    private static double brightness(Cutout cutout) {
        return Math.max(30, Math.max(middle(cutout, 1), middle(cutout, 2)));
    }

    private static boolean isRed(Cutout cutout) {
        return middle(cutout, 2) > 1.5 * middle(cutout, 1);
    }

    /** A channel's mean over a few points round the middle of the fruit. */
    private static double middle(Cutout cutout, int channel) {
        Box body = cutout.body();
        return IntStream.range(0, 9)
                .map(i -> cutout.picture()
                        .at(
                                (int) (body.centreX() + (i % 3 - 1) * body.width() / 6),
                                (int) (body.centreY() + (i / 3 - 1) * body.height() / 6),
                                channel))
                .average()
                .orElseThrow();
    }

    static Pear.Stem anyStem(RandomGenerator random) {
        return random.nextDouble() < 0.7
                ? Pear.Stem.WHOLE
                : random.nextDouble() < 0.5 ? Pear.Stem.BROKEN : Pear.Stem.MISSING;
    }

    static List<Blemish> blemishes(int count, RandomGenerator random) {
        return Stream.generate(() -> KINDS.get(random.nextInt(KINDS.size())))
                .limit(count)
                .map(kind -> switch (kind) {
                    case ROT -> Blemish.spot(kind, logUniform(18, 600, random));
                    case SCAB -> Blemish.spot(kind, logUniform(6, 130, random));
                    case BRUISE -> Blemish.spot(kind, logUniform(25, 420, random));
                    case OTHER -> Blemish.spot(kind, logUniform(14, 420, random));
                    case CUT -> Blemish.cut(random.nextDouble(7, 56), random.nextDouble(1, 2.4));
                })
                .toList();
    }

    private static double logUniform(double least, double most, RandomGenerator random) {
        return Math.exp(random.nextDouble(Math.log(least), Math.log(most)));
    }

    private boolean chance(double share) {
        return random.nextDouble() < share;
    }
}
