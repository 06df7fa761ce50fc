package pearsort;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import pearsort.picture.Affine;
import pearsort.picture.Picture;
import pearsort.picture.PictureFiles;
import pearsort.sim.render.Blemish;
import pearsort.sim.render.Canvas;
import pearsort.sim.render.Cutout;

/** Photographs of real pears turning full circle on white, as cut-outs that can ride a rendered belt. */
public final class Turntable {
    private static final int WHITE = 225;
    private static final int NECK_ROW = 13;

    private final List<Cutout> frames;

    /** @param specimen such as "pear-forelle/upright" */
    public Turntable(String specimen) {
        frames = PictureFiles.list(Needs.shared("data/turntable/" + specimen)).stream()
                .map(PictureFiles::read)
                .map(Turntable::cutOut)
                .toList();
    }

    private static Cutout cutOut(Picture photo) {
        Picture mask = Picture.black(photo.width(), photo.height());
        for (int y = 0; y < photo.height(); y++) {
            int row = y;
            int[] fruit = IntStream.range(0, photo.width())
                    .filter(x ->
                            Math.min(photo.at(x, row, 0), Math.min(photo.at(x, row, 1), photo.at(x, row, 2))) < WHITE)
                    .toArray();
            for (int x : fruit) {
                Arrays.fill(mask.bgr(), (y * photo.width() + x) * 3, (y * photo.width() + x + 1) * 3, (byte) 255);
            }
        }
        return new Cutout(photo, mask, List.of());
    }

    private Cutout frameAt(double turns) {
        return frames.get(Math.floorMod(Math.round(turns * frames.size()), frames.size()));
    }

    /** How far an upright pear leans counter-clockwise, from its centre, which stands in for the hidden calyx, to its neck. */
    public double leanDeg(double turns) {
        Picture mask = frameAt(turns).mask();
        int[] body = IntStream.range(0, 100 * 100)
                .filter(i -> mask.at(i % 100, i / 100, 0) > 0)
                .toArray();
        double centreX = Arrays.stream(body).map(i -> i % 100).average().orElseThrow();
        double centreY = Arrays.stream(body).map(i -> i / 100).average().orElseThrow();
        double neckX = Arrays.stream(body)
                .filter(i -> i / 100 == NECK_ROW)
                .map(i -> i % 100)
                .average()
                .orElseThrow();
        return Math.toDegrees(Math.atan2(centreX - neckX, centreY - NECK_ROW));
    }

    /** @param heading of what is up in the photograph, counter-clockwise from the right, in radians */
    public void paste(
            Canvas canvas, double turns, double x, double y, double scale, double heading, Blemish... painted) {
        Cutout frame = frameAt(turns);
        Affine placing = Affine.of(scale, scale, Math.PI / 2 - heading).moving(50, 50, x, y);
        frame.paste(canvas, placing, List.of(painted), new SplittableRandom(1));
    }
}
