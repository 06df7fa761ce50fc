package pearsort.synth;

import java.util.List;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import pearsort.picture.LabelledPicture;
import pearsort.sim.render.Belt;
import pearsort.sim.render.Canvas;
import pearsort.sim.render.Lighting;
import pearsort.sim.render.Pear;
import pearsort.sim.render.Pose;
import pearsort.sim.render.Variety;

/**
 * Close rows of much-blemished pears with crossed skins, from above and aslant. General scenes spend few of their pixels
 * on what decides a grade: one kind of blemish against another, and any of them against russet.
 */
final class BlemishScenes {
    private static final int WIDTH = 448;
    private static final int HEIGHT = 256;

    /** A model that sees fruit on every carrier learns to take a bare red roller for a red pear. */
    private static final double BARE_SHARE = 0.3;

    private BlemishScenes() {}

    static LabelledPicture compose(List<Variety> varieties, RandomGenerator random) {
        double mmPerPixel = random.nextDouble(0.58, 0.8);
        boolean isBare = random.nextDouble() < BARE_SHARE;
        int pitch = (int) (random.nextDouble(78, isBare ? 150 : 105) / mmPerPixel);
        double first = random.nextDouble(0.3, 0.8) * pitch;
        double lean = random.nextBoolean() ? 0 : random.nextDouble(0.5, 1) * (random.nextBoolean() ? 1 : -1);
        Canvas canvas = Belt.any(pitch, HEIGHT, random).canvas(WIDTH, first);
        Lighting lighting = Lighting.hood(random).seenAtLean(lean);
        for (double x = first; !isBare && x < WIDTH; x += pitch) {
            Pose pose = new Pose(
                    x,
                    HEIGHT / 2.0 + 9 * random.nextGaussian(),
                    Math.PI * (random.nextInt(2) + 0.5) + 0.35 * random.nextGaussian(),
                    0.15 * random.nextGaussian() - 0.15,
                    random.nextDouble(2 * Math.PI));
            canvas.draw(pear(varieties, random), pose.seenAtLean(lean, HEIGHT / 2.0), lighting, mmPerPixel);
        }
        return new LabelledPicture(
                canvas.photograph(random.nextDouble(0.4, 0.8), random.nextDouble(0.3, 2.5), random), canvas.labels());
    }

    private static Pear pear(List<Variety> varieties, RandomGenerator random) {
        Supplier<Variety> any = () -> varieties.get(random.nextInt(varieties.size()));
        Variety.Look skin = any.get().look().crossedWith(any.get().look(), random.nextDouble(0.15, 0.7));
        Pear.Order order = new Pear.Order(
                any.get(),
                random.nextDouble() < 0.75 ? skin : any.get().look(),
                random.nextDouble(54, 82),
                FruitPainter.anyStem(random),
                FruitPainter.blemishes(random.nextDouble() < 0.12 ? 0 : random.nextInt(3, 10), random));
        return new Pear(order, 0.55, random);
    }
}
