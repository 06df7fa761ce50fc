package pearsort.sim;

import java.util.List;
import java.util.NavigableMap;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.LongFunction;
import java.util.random.RandomGenerator;
import java.util.stream.LongStream;
import pearsort.picture.Picture;
import pearsort.plc.Tag;
import pearsort.sim.render.Belt;
import pearsort.sim.render.Canvas;
import pearsort.sim.render.Clutter;
import pearsort.sim.render.Lighting;
import pearsort.sim.render.Pose;

/** One lane under its camera: draws it at any position of the belt. */
public final class LaneScene {
    public static final int WIDTH = 640;
    public static final int HEIGHT = 256;
    public static final int DATUM_X = 320;
    public static final double MM_PER_PIXEL = 0.625;
    public static final double PITCH_MM = 120;

    private static final double PITCH_PIXELS = PITCH_MM / MM_PER_PIXEL;
    private static final int BELT_BLUE = 0x2c4c94;
    private static final double LEAF_SHARE = 0.03;

    private final LongFunction<List<Crop.Lying>> loads;
    private final NavigableMap<Long, List<Crop.Lying>> inView = new TreeMap<>();
    private final double lean;
    private final Belt belt;
    private final Lighting lighting;
    private final RandomGenerator random;
    private boolean hasDepth;

    /** @param loads what each carrier holds */
    public LaneScene(LongFunction<List<Crop.Lying>> loads, long seed) {
        this(loads, seed, 0);
    }

    /** For a camera that leans toward the picture's top. It sees the fruit and the lamps aslant, and the belt as from above. */
    public LaneScene(LongFunction<List<Crop.Lying>> loads, long seed, double leanDeg) {
        this.loads = loads;
        lean = Math.toRadians(leanDeg);
        random = new SplittableRandom(seed);
        belt = new Belt(Belt.Style.ROLLERS, BELT_BLUE, (int) PITCH_PIXELS, HEIGHT, random);
        lighting = Lighting.hood(random).seenAtLean(lean);
    }

    /** From now on its photographs have depth. */
    public LaneScene withDepth() {
        hasDepth = true;
        return this;
    }

    /** The carrier that is really at this x. */
    static long carrierAt(double x, long position) {
        return Math.round(position / (double) Tag.TICKS_A_CARRIER - (x - DATUM_X) / PITCH_PIXELS);
    }

    public static Pose poseOf(Crop.Lying fruit, long carrier, long position) {
        double travelMm = (position / (double) Tag.TICKS_A_CARRIER - carrier) * PITCH_MM;
        return fruit.poseAt(travelMm, DATUM_X + travelMm / MM_PER_PIXEL, HEIGHT / 2.0, MM_PER_PIXEL);
    }

    /** Now and then a leaf rides under the fruit. */
    private static void dropLeaf(Canvas canvas, long carrier, long position) {
        RandomGenerator random = new SplittableRandom(carrier);
        if (random.nextDouble() < LEAF_SHARE) {
            double x = DATUM_X
                    + (position / (double) Tag.TICKS_A_CARRIER - carrier + random.nextDouble(-0.3, 0.3)) * PITCH_PIXELS;
            Clutter.leaf(
                    canvas, x, HEIGHT * random.nextDouble(0.2, 0.8), random.nextDouble(45, 80) / MM_PER_PIXEL, random);
        }
    }

    public Picture photograph(long position) {
        Canvas canvas = belt.canvas(
                WIDTH, DATUM_X + Math.floorMod(position, Tag.TICKS_A_CARRIER) * PITCH_PIXELS / Tag.TICKS_A_CARRIER);
        if (hasDepth) {
            canvas.withDepth();
        }
        long first = carrierAt(WIDTH + PITCH_PIXELS / 8, position);
        inView.headMap(first).clear();
        long last = carrierAt(-PITCH_PIXELS / 8, position);
        LongStream.rangeClosed(first, last).forEach(carrier -> dropLeaf(canvas, carrier, position));
        for (long carrier = first; carrier <= last; carrier++) {
            for (Crop.Lying fruit : inView.computeIfAbsent(carrier, loads::apply)) {
                canvas.draw(
                        fruit.pear(),
                        poseOf(fruit, carrier, position).seenAtLean(lean, HEIGHT / 2.0),
                        lighting,
                        MM_PER_PIXEL);
            }
        }
        return canvas.photograph(0.6, 1.5, random);
    }
}
