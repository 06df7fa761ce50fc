package pearsort.train;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import pearsort.picture.Affine;
import pearsort.picture.Box;
import pearsort.picture.ColourShift;
import pearsort.picture.Label;
import pearsort.picture.LabelledPicture;
import pearsort.picture.Picture;
import pearsort.picture.SensorNoise;
import pearsort.picture.Spoiling;

/** Makes one training picture: a mosaic of four or a single crop, scaled, turned, mirrored and recoloured. */
final class Augmenter {
    private static final double MOSAIC_SHARE = 0.25;
    private static final double SPOILT_SHARE = 0.08;
    private static final double LEAST_VISIBLE_SHARE = 0.25;
    private static final double LEAST_SIDE_PIXELS = 2.5;
    /** Thumbnails are enlarged to this, as detection enlarges them. */
    private static final double LEAST_LONG_SIDE = 176;

    private final RandomGenerator random;
    private final int side;
    private final double enlargement;

    /** @param enlargement how many times larger than usual this batch's pictures are, and so may their objects be */
    Augmenter(RandomGenerator random, int side, double enlargement) {
        this.random = random;
        this.side = side;
        this.enlargement = enlargement;
    }

    LabelledPicture make(Supplier<LabelledPicture> source) {
        LabelledPicture made = random.nextDouble() < MOSAIC_SHARE ? mosaic(source) : crop(source.get(), side, side);
        Picture picture =
                ColourShift.random(random, random.nextDouble(0.3, 1.3)).apply(made.picture());
        if (random.nextDouble() < 0.12) {
            picture = picture.blur(random.nextDouble(0.4, 1.3));
        }
        if (random.nextDouble() < 0.15) {
            picture = SensorNoise.add(picture, random.nextDouble(1, 8), random);
        }
        if (random.nextDouble() < SPOILT_SHARE) {
            Spoiling[] ways = Spoiling.values();
            picture = ways[random.nextInt(ways.length)].apply(picture, random.nextDouble(0.2, 0.9), random);
        }
        return new LabelledPicture(picture, made.labels());
    }

    private LabelledPicture mosaic(Supplier<LabelledPicture> source) {
        int[] columns = {0, random.nextInt(side / 4, side * 3 / 4), side};
        int[] rows = {0, random.nextInt(side / 4, side * 3 / 4), side};
        Picture whole = null;
        List<Label> labels = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            int x = columns[i % 2];
            int y = rows[i / 2];
            LabelledPicture tile = crop(source.get(), columns[i % 2 + 1] - x, rows[i / 2 + 1] - y);
            whole = whole == null ? tile.picture().blank(side, side) : whole;
            tile.picture().copyInto(whole, x, y);
            tile.labels().forEach(label -> labels.add(label.at(label.box().shift(x, y))));
        }
        return new LabelledPicture(requireNonNull(whole), labels);
    }

    private LabelledPicture crop(LabelledPicture source, int width, int height) {
        Box bounds = source.picture().bounds();
        double scale = Math.max(1, LEAST_LONG_SIDE / bounds.longSide())
                * Math.exp(random.nextDouble(-0.25, 0.4))
                * Math.pow(enlargement, random.nextDouble());
        scale = Math.min(
                scale, random.nextDouble(0.8, 1.1) * Math.max(width, height) / Math.max(1, source.largestObject()));
        double stretch = Math.exp(random.nextDouble(-0.07, 0.07));
        // Only quarter turns keep a box exact; fruit at every slant come from the data.
        Affine turned = Affine.of(
                scale * stretch * (random.nextBoolean() ? 1 : -1), scale / stretch, random.nextInt(4) * Math.PI / 2);
        Box whole = turned.apply(bounds);
        Box focus = source.labels().isEmpty()
                ? whole
                : turned.apply(source.labels()
                        .get(random.nextInt(source.labels().size()))
                        .box());
        Affine placed = turned.moving(
                0,
                0,
                offset(whole.x0(), whole.x1(), focus.centreX(), width),
                offset(whole.y0(), whole.y1(), focus.centreY(), height));

        Picture picture =
                placed.apply(source.picture(), width, height, random.nextBoolean() ? 114 : random.nextInt(256));
        List<Label> labels = new ArrayList<>();
        for (Label label : source.labels()) {
            Box box = placed.apply(label.box());
            Box seen = box.intersect(picture.bounds());
            if (box.shareInside(picture.bounds()) >= LEAST_VISIBLE_SHARE
                    && Math.min(seen.width(), seen.height()) >= LEAST_SIDE_PIXELS) {
                labels.add(label.at(seen));
            }
        }
        return new LabelledPicture(picture, labels);
    }

    /** Along one axis, a shift that shows the focus and wastes as little of the crop as it can. */
    private double offset(double low, double high, double focus, int size) {
        double wanted = size * random.nextDouble(0.2, 0.8) - focus;
        double flushLow = -low;
        double flushHigh = size - high;
        return Math.max(Math.min(flushLow, flushHigh), Math.min(Math.max(flushLow, flushHigh), wanted));
    }
}
