package pearsort.synth;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import pearsort.picture.Affine;
import pearsort.picture.ColourShift;
import pearsort.picture.LabelledPicture;
import pearsort.picture.Picture;
import pearsort.sim.render.Belt;
import pearsort.sim.render.Canvas;
import pearsort.sim.render.Clutter;
import pearsort.sim.render.Lighting;
import pearsort.sim.render.Pose;
import pearsort.sim.render.Variety;

/** Makes one labelled scene from a seed: a stretch of lane, loose fruit, a heap, or a close-up. */
final class SceneComposer {
    private static final double PITCH_MM = 120;
    private static final double USUAL_DIAMETER_MM = 68;

    private final Material material;
    private final FruitPainter painter;
    private final RandomGenerator random;

    SceneComposer(Material material, List<Variety> varieties, RandomGenerator random) {
        this.material = material;
        painter = new FruitPainter(material, varieties, random);
        this.random = random;
    }

    LabelledPicture compose() {
        double choice = random.nextDouble();
        if (choice < 0.45) {
            return lane(0.03);
        } else if (choice < 0.60) {
            return lane(0.9);
        } else if (choice < 0.79) {
            return loose(random.nextInt(0, 7), Math.exp(random.nextDouble(Math.log(0.42), Math.log(1.3))));
        } else if (choice < 0.81) {
            return loose(random.nextInt(10, 20), random.nextDouble(0.45, 0.8));
        } else if (choice < 0.85) {
            return loose(random.nextInt(10, 22), random.nextDouble(0.7, 2.2));
        }
        return closeUp();
    }

    private LabelledPicture lane(double photographedShare) {
        int width = 416;
        int height = 256;
        double mmPerPixel = random.nextDouble(0.52, 0.8);
        int pitch = (int) (PITCH_MM * random.nextDouble(0.75, 1.05) / mmPerPixel);
        double first = random.nextDouble(pitch);
        Canvas canvas = Belt.any(pitch, height, random).canvas(width, first);
        Lighting lighting = chance(0.7) ? Lighting.hood(random) : Lighting.any(random);
        for (double centre = first - pitch; centre < width + pitch / 3.0; centre += pitch) {
            if (chance(0.08)) {
                Clutter.leaf(
                        canvas,
                        centre + random.nextGaussian() * 30,
                        height * random.nextDouble(),
                        random.nextDouble(40, 85) / mmPerPixel,
                        random);
            }
            int count = chance(0.1) ? 0 : chance(0.15) ? 2 : 1;
            double apart = random.nextDouble(38, 66) / mmPerPixel * (random.nextBoolean() ? 1 : -1);
            for (int i = 0; i < count; i++) {
                double x = centre + (i - (count - 1) / 2.0) * apart + random.nextGaussian() * 4;
                double y = height / 2.0 + random.nextGaussian() * 9 * count;
                if (x > -40 && x < width + 40) {
                    double tilt = chance(0.85) ? random.nextGaussian() * 0.25 : anyTilt();
                    double heading = chance(0.6)
                            ? Math.PI * (random.nextInt(2) + 0.5) + random.nextGaussian() * 0.4
                            : anyAngle();
                    painter.paint(
                            canvas,
                            new Pose(x, y, heading, tilt, anyAngle()),
                            lighting,
                            mmPerPixel,
                            chance(photographedShare));
                }
            }
        }
        return finish(canvas);
    }

    private LabelledPicture loose(int count, double mmPerPixel) {
        int side = 352;
        Canvas canvas = backdrop(side, side);
        Lighting lighting = Lighting.any(random);
        List<Pose> placed = new ArrayList<>();
        for (int tries = 0; tries < 6 * count && placed.size() < count; tries++) {
            Pose pose = new Pose(
                    random.nextDouble(20, side - 20),
                    random.nextDouble(20, side - 20),
                    anyAngle(),
                    anyTilt(),
                    anyAngle());
            double apart = 0.8 * USUAL_DIAMETER_MM / mmPerPixel;
            if (placed.stream().allMatch(other -> Math.hypot(other.x() - pose.x(), other.y() - pose.y()) > apart)) {
                placed.add(pose);
                painter.paint(canvas, pose, lighting, mmPerPixel, chance(0.55));
            }
        }
        if (chance(0.15)) {
            Clutter.leaf(canvas, random.nextDouble(side), random.nextDouble(side), 60 / mmPerPixel, random);
        }
        return finish(canvas);
    }

    private LabelledPicture closeUp() {
        int side = 512;
        Canvas canvas = backdrop(side, side);
        Pose pose = new Pose(
                side * random.nextDouble(0.42, 0.58),
                side * random.nextDouble(0.42, 0.58),
                anyAngle(),
                anyTilt(),
                anyAngle());
        painter.paint(
                canvas, pose, Lighting.any(random), USUAL_DIAMETER_MM / random.nextDouble(210, 440), chance(0.55));
        return finish(canvas);
    }

    private Canvas backdrop(int width, int height) {
        Optional<Picture> photograph = chance(0.62) ? material.background(random) : Optional.empty();
        Canvas canvas;
        if (photograph.isPresent()) {
            Picture source = photograph.get();
            double scale =
                    random.nextDouble(1.05, 2.5) * Math.max(width, height) / Math.min(source.width(), source.height());
            double spareX = source.width() - Math.max(width, height) / scale;
            double spareY = source.height() - Math.max(width, height) / scale;
            Picture part = Affine.of(scale, scale, random.nextInt(4) * Math.PI / 2)
                    .moving(
                            source.width() / 2.0 + spareX * random.nextDouble(-0.5, 0.5),
                            source.height() / 2.0 + spareY * random.nextDouble(-0.5, 0.5),
                            width / 2.0,
                            height / 2.0)
                    .apply(source, width, height, 114);
            canvas = Canvas.of(
                    ColourShift.random(random, 2).apply(chance(0.3) ? part.blur(random.nextDouble(1, 4)) : part));
        } else if (chance(0.5)) {
            canvas = Belt.any(random.nextInt(100, 400), height, random).canvas(width, random.nextDouble(width));
        } else {
            Picture plain = Picture.black(width, height);
            Arrays.fill(plain.bgr(), (byte) (chance(0.35) ? 255 : chance(0.3) ? 0 : random.nextInt(256)));
            canvas = Canvas.of(ColourShift.random(random, chance(0.5) ? 0 : 3).apply(plain));
        }
        if (chance(0.3)) {
            Clutter.machinery(canvas, random);
        }
        return canvas;
    }

    private LabelledPicture finish(Canvas canvas) {
        return new LabelledPicture(
                canvas.photograph(random.nextDouble(0.4, 0.9), random.nextDouble(0.3, 3), random), canvas.labels());
    }

    private double anyAngle() {
        return random.nextDouble(2 * Math.PI);
    }

    private double anyTilt() {
        return chance(0.6) ? Math.asin(random.nextDouble(-1, 1)) : random.nextDouble(-Math.PI / 2, Math.PI / 2);
    }

    private boolean chance(double share) {
        return random.nextDouble() < share;
    }
}
