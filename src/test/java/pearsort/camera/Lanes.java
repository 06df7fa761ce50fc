package pearsort.camera;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.LongPredicate;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.bytedeco.opencv.global.opencv_imgproc;
import org.bytedeco.opencv.opencv_core.Size;
import pearsort.Fixtures;
import pearsort.picture.Mats;
import pearsort.picture.Picture;
import pearsort.sim.render.Belt;
import pearsort.sim.render.Canvas;
import pearsort.sim.render.Lighting;
import pearsort.sim.render.Pear;
import pearsort.sim.render.Pose;
import pearsort.sim.render.Variety;

/** Rendered lanes on any belt, and what can go wrong with their pictures. */
final class Lanes {
    static final double MM_PER_PIXEL = 0.625;
    static final double PITCH_MM = 120;
    private static final List<Pear> PEARS = IntStream.range(0, 5)
            .mapToObj(i -> Fixtures.pear(List.of(Variety.values()).get(i % Variety.values().length), 58 + 4 * i, i))
            .toList();

    private Lanes() {}

    /** Frame k is at k · stepMm. */
    static List<Picture> film(Belt.Style style, int colour, double stepMm, int frames, LongPredicate isLoaded) {
        RandomGenerator random =
                new SplittableRandom(colour + List.of(Belt.Style.values()).indexOf(style));
        Belt belt = new Belt(style, colour, 192, 256, random);
        Lighting lighting = Lighting.hood(random);
        List<Picture> film = new ArrayList<>();
        for (int frame = 0; frame < frames; frame++) {
            double x0 = 320 + frame * stepMm / MM_PER_PIXEL;
            Canvas canvas = belt.canvas(640, x0);
            for (long carrier = (long) Math.ceil((x0 - 700) / 192); x0 - 192 * carrier > -60; carrier++) {
                if (isLoaded.test(carrier)) {
                    RandomGenerator lie = new SplittableRandom(carrier);
                    double x = x0 - 192 * carrier + lie.nextDouble(-6, 6);
                    Pose pose = new Pose(
                            x,
                            128 + lie.nextDouble(-6, 6),
                            lie.nextDouble(1, 2.1) + lie.nextInt(2) * Math.PI,
                            -0.1,
                            x / 70);
                    canvas.draw(PEARS.get(lie.nextInt(PEARS.size())), pose, lighting, MM_PER_PIXEL);
                }
            }
            film.add(canvas.photograph(0.6, 1.5, random));
        }
        return film;
    }

    static Picture lit(Picture picture, double gain, double veil) {
        byte[] bgr = new byte[picture.bgr().length];
        for (int i = 0; i < bgr.length; i++) {
            bgr[i] = (byte) Math.min(255, (int) (gain * (picture.bgr()[i] & 0xff) + veil));
        }
        return new Picture(picture.width(), picture.height(), bgr);
    }

    static Picture smeared(Picture picture, int pixels) {
        return Mats.apply(picture, (in, out) -> opencv_imgproc.blur(in, out, new Size(pixels, 1)));
    }

    /** A round splash on the window, which lets this share of the light through. */
    static Picture splashed(Picture picture, int centreX, int centreY, int radius, double through) {
        byte[] bgr = picture.bgr().clone();
        for (int y = centreY - radius; y < centreY + radius; y++) {
            for (int i = 3 * (centreX - radius); i < 3 * (centreX + radius); i++) {
                int at = y * picture.width() * 3 + i;
                if (Math.hypot(i / 3.0 - centreX, y - centreY) < radius) {
                    bgr[at] = (byte) (int) (through * (bgr[at] & 0xff) + (1 - through) * 70);
                }
            }
        }
        return new Picture(picture.width(), picture.height(), bgr);
    }
}
