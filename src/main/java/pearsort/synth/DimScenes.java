package pearsort.synth;

import java.util.List;
import java.util.random.RandomGenerator;
import pearsort.picture.ColourShift;
import pearsort.picture.DefectKind;
import pearsort.picture.LabelledPicture;
import pearsort.picture.Picture;
import pearsort.picture.SensorNoise;
import pearsort.sim.render.Belt;
import pearsort.sim.render.Blemish;
import pearsort.sim.render.Canvas;
import pearsort.sim.render.Clutter;
import pearsort.sim.render.Lighting;
import pearsort.sim.render.Pear;
import pearsort.sim.render.Pose;
import pearsort.sim.render.Variety;

/** Rendered pears on a belt in poor light, with the depth that a sensor beside the camera would give. */
final class DimScenes {
    private static final int WIDTH = 384;
    private static final int HEIGHT = 256;
    private static final double TEXEL_MM = 0.8;

    /** As shares of a well-lit hood's light. */
    private static final double DARKEST = 0.02;

    private static final double BRIGHTEST = 0.3;

    private DimScenes() {}

    static LabelledPicture compose(List<Variety> varieties, RandomGenerator random) {
        double mmPerPixel = random.nextDouble(0.55, 0.9);
        Canvas canvas = Belt.any((int) (120 / mmPerPixel), HEIGHT, random)
                .canvas(WIDTH, random.nextDouble(WIDTH))
                .withDepth();
        for (int leaves = random.nextInt(3); leaves > 0; leaves--) {
            Clutter.leaf(
                    canvas,
                    random.nextDouble(WIDTH),
                    random.nextDouble(HEIGHT),
                    random.nextDouble(45, 90) / mmPerPixel,
                    random);
        }
        Lighting lighting = Lighting.any(random);
        int count = random.nextInt(1, 4);
        for (int i = 0; i < count; i++) {
            List<Blemish> blemishes = random.nextBoolean()
                    ? List.of()
                    : List.of(Blemish.spot(
                            random.nextBoolean() ? DefectKind.ROT : DefectKind.SCAB, random.nextDouble(80, 400)));
            Pear pear = new Pear(
                    new Pear.Order(
                            varieties.get(random.nextInt(varieties.size())),
                            random.nextDouble(50, 78),
                            Pear.Stem.WHOLE,
                            blemishes),
                    TEXEL_MM,
                    random);
            Pose pose = new Pose(
                    (i + random.nextDouble(0.3, 0.7)) * WIDTH / count,
                    HEIGHT * random.nextDouble(0.35, 0.65),
                    random.nextDouble(2 * Math.PI),
                    random.nextDouble(-0.4, 0.4),
                    random.nextDouble(2 * Math.PI));
            canvas.draw(pear, pose, lighting, mmPerPixel);
        }
        double gain = DARKEST * Math.pow(BRIGHTEST / DARKEST, random.nextDouble());
        Picture dim = ColourShift.exposure(gain).apply(canvas.photograph(0.6, 0, random));
        return new LabelledPicture(SensorNoise.add(dim, random.nextDouble(3, 9), random), canvas.labels());
    }
}
