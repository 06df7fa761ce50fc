package pearsort.sim;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import pearsort.measure.Defect;
import pearsort.measure.Measures;
import pearsort.picture.DefectKind;
import pearsort.sim.render.Blemish;
import pearsort.sim.render.Pear;
import pearsort.sim.render.Pose;
import pearsort.sim.render.Variety;

/** What the hopper puts on each carrier: a seeded mix with every grade, empties and doubles in it. */
public final class Crop {
    private static final double EMPTY_SHARE = 0.05;
    private static final double DOUBLE_SHARE = 0.05;
    private static final double TEXEL_MM = 0.55;
    /** On a table a pear lies on its side, so its neck dips by its taper; the cradle of two rollers holds some of that up. */
    private static final double SHARE_OF_TAPER = 0.4;

    /**
     * A fruit as it lies on its carrier.
     *
     * @param rest its pose at the datum, with x and y in millimetres from the carrier's centre
     * @param rollAMm radians that it turns for each millimetre of travel
     * @param wobble radians that its axis swings as it turns
     */
    public record Lying(Pear pear, Pose rest, double rollAMm, double wobble) {
        Pose poseAt(double travelMm, double carrierX, double carrierY, double mmPerPixel) {
            double roll = rest.roll() + rollAMm * travelMm;
            return new Pose(
                    carrierX + rest.x() / mmPerPixel,
                    carrierY + rest.y() / mmPerPixel,
                    rest.heading() + wobble * Math.sin(roll),
                    rest.tilt() + wobble * Math.cos(roll),
                    roll);
        }

        /** As a perfect instrument would measure it, all over. Bend and colour have no truth here, and are 0. */
        public Measures truth() {
            Measures.Stem stem =
                    switch (pear.stem()) {
                        case WHOLE -> Measures.Stem.INTACT;
                        case BROKEN -> Measures.Stem.DAMAGED;
                        case MISSING -> Measures.Stem.MISSING;
                    };
            List<Defect> defects = pear.blemishes().stream()
                    .map(blemish -> new Defect(blemish.kind(), blemish.areaMm2(), blemish.lengthMm()))
                    .toList();
            return new Measures(
                    new Measures.Form(pear.diameterMm(), pear.lengthMm(), pear.volumeMm3() / 1000, 0),
                    new Measures.Colour(0, 0),
                    stem,
                    0.0,
                    defects,
                    1);
        }
    }

    private final Variety variety;
    private final long seed;

    public Crop(Variety variety, long seed) {
        this.variety = variety;
        this.seed = seed;
    }

    private RandomGenerator randomFor(int lane, long index) {
        return new SplittableRandom(new SplittableRandom(seed).nextLong() + 1_000_000_007L * lane + index).split();
    }

    /** How many fruit the lane's carrier of this index gets, without the work of growing them. */
    int countOn(int lane, long index) {
        return count(randomFor(lane, index));
    }

    private static int count(RandomGenerator random) {
        double choice = random.nextDouble();
        return choice < EMPTY_SHARE ? 0 : choice < EMPTY_SHARE + DOUBLE_SHARE ? 2 : 1;
    }

    public List<Lying> load(int lane, long index) {
        RandomGenerator random = randomFor(lane, index);
        int count = count(random);
        List<Lying> fruit = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            Pear pear = new Pear(order(random), TEXEL_MM, random);
            double alongMm = count == 1
                    ? 3 * random.nextGaussian()
                    : (i - 0.5) * pear.diameterMm() * random.nextDouble(0.7, 0.95);
            // Rollers settle a pear roughly across the lane, either way round, and turn it with some slip.
            double side = random.nextBoolean() ? 1 : -1;
            double heading = side * Math.PI / 2 + random.nextDouble(-0.6, 0.6) / count;
            Pose rest = new Pose(
                    alongMm,
                    3 * count * random.nextGaussian(),
                    heading,
                    0.08 * random.nextGaussian() - SHARE_OF_TAPER * variety.taper(),
                    random.nextDouble(2 * Math.PI));
            fruit.add(new Lying(
                    pear, rest, side * random.nextDouble(1.35, 1.6) / pear.diameterMm(), random.nextDouble(0.12)));
        }
        return fruit;
    }

    /** Sizes run evenly through each class's band, up to its limits: nothing is kept clear of a boundary. */
    private Pear.Order order(RandomGenerator random) {
        int band = random.nextInt(4);
        double diameterMm = random.nextDouble(61, Math.min(80, 125 / variety.slenderness()));
        Pear.Stem stem = Pear.Stem.WHOLE;
        List<Blemish> blemishes = new ArrayList<>();
        if (band > 0) {
            switch (random.nextInt(band == 2 ? 5 : band == 1 ? 6 : 8)) {
                case 0 -> blemishes.addAll(spots(DefectKind.OTHER, within(band, random, 20, 100, 250, 480), random));
                case 1 -> blemishes.addAll(spots(DefectKind.SCAB, within(band, random, 8, 25, 100, 240), random));
                case 2 -> blemishes.addAll(spots(DefectKind.BRUISE, within(band, random, 30, 100, 200, 400), random));
                case 3 -> blemishes.add(Blemish.cut(within(band, random, 8, 20, 40, 56), random.nextDouble(1.1, 2.2)));
                case 4 -> {
                    stem = band == 1 ? Pear.Stem.BROKEN : band == 2 ? Pear.Stem.MISSING : stem;
                    diameterMm = band == 3 ? random.nextDouble(44, 55) : diameterMm;
                }
                default -> {
                    if (band == 1) {
                        diameterMm = random.nextDouble(55, 60);
                    } else {
                        blemishes.add(Blemish.spot(DefectKind.ROT, random.nextDouble(30, 400)));
                    }
                }
            }
        }
        if (band > 1 && random.nextDouble() < 0.25) {
            blemishes.add(Blemish.spot(DefectKind.OTHER, random.nextDouble(20, 70)));
        }
        return new Pear.Order(variety, diameterMm, stem, blemishes);
    }

    private static double within(int band, RandomGenerator random, double... limits) {
        return random.nextDouble(limits[band - 1], limits[band]);
    }

    /** Splits a total area among one to three spots, none smaller than a third of a class I allowance. */
    private static List<Blemish> spots(DefectKind kind, double totalMm2, RandomGenerator random) {
        int count = (int) Math.max(1, Math.min(random.nextInt(1, 4), totalMm2 / (kind == DefectKind.SCAB ? 20 : 60)));
        double[] shares = random.doubles(count, 1, 2).toArray();
        double sum = Arrays.stream(shares).sum();
        return Arrays.stream(shares)
                .mapToObj(share -> Blemish.spot(kind, totalMm2 * share / sum))
                .toList();
    }
}
