package pearsort.dataset;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import pearsort.picture.Box;
import pearsort.picture.Label;
import pearsort.picture.LabelledPicture;
import pearsort.picture.Picture;

/** Cuts a picture into equal blocks, and puts them together again in another order, each flipped or turned by chance. */
public record SubBlocks(int rows, int columns) {
    /** A smaller piece of an object than this gets no label. */
    private static final double LEAST_SHARE = 0.25;

    private static final List<Flip> FLIPS = List.of(Flip.values());

    /** The result lacks the few pixels by which the blocks do not fill the picture. */
    public LabelledPicture apply(LabelledPicture scene, Random random) {
        int width = scene.picture().width() / columns;
        int height = scene.picture().height() / rows;
        if (width == 0 || height == 0) {
            return scene;
        }
        List<Integer> places =
                IntStream.range(0, rows * columns).boxed().collect(Collectors.toCollection(ArrayList::new));
        Collections.shuffle(places, random);
        Picture whole = scene.picture().blank(width * columns, height * rows);
        List<Label> labels = new ArrayList<>();
        for (int i = 0; i < places.size(); i++) {
            LabelledPicture block = FLIPS.get(random.nextInt(FLIPS.size()))
                    .apply(cut(scene, i % columns * width, i / columns * height, width, height));
            int x = places.get(i) % columns * width;
            int y = places.get(i) / columns * height;
            block.picture().copyInto(whole, x, y);
            block.labels().forEach(label -> labels.add(label.at(label.box().shift(x, y))));
        }
        return new LabelledPicture(whole, labels);
    }

    private static LabelledPicture cut(LabelledPicture scene, int x, int y, int width, int height) {
        Box block = new Box(x, y, x + width, y + height);
        // A piece that fills much of its block is plainly the object, however large the rest of it was.
        return new LabelledPicture(
                scene.picture().crop(x, y, width, height),
                scene.labels().stream()
                        .filter(label ->
                                Math.max(label.box().shareInside(block), block.shareInside(label.box())) >= LEAST_SHARE)
                        .map(label -> label.at(label.box().intersect(block).shift(-x, -y)))
                        .toList());
    }
}
