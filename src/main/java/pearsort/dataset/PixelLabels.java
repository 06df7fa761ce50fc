package pearsort.dataset;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import pearsort.picture.Box;
import pearsort.picture.Label;
import pearsort.picture.Picture;
import pearsort.picture.PictureFiles;
import pearsort.support.InputException;

/**
 * One picture's labels in pixels, as VOC and COCO give them.
 *
 * @param width of the picture that they were made on; 0 if the file does not say, and so for {@code height}
 */
record PixelLabels(double width, double height, List<Entry> entries) {
    /** {@code place} is the file and line. */
    record Entry(String name, Box box, boolean isCrowd, String place) {}

    private static final int FIRST_SIDEWAYS = 5;

    /** Some tools ignore EXIF. Where the size that they state gives that away, their boxes are turned upright. */
    Dataset.Sample sample(Path picture, Dataset.Split split, Findings findings) {
        if (width <= 0 || height <= 0) {
            Picture read = PictureFiles.read(picture);
            return new PixelLabels(read.width(), read.height(), entries).sample(picture, split, findings);
        }
        int orientation = Exif.of(picture)
                .filter(exif -> exif.orientation() >= FIRST_SIDEWAYS
                        && width != height
                        && (width > height) == exif.isStoredWide())
                .map(Exif::orientation)
                .orElse(1);
        Function<Boolean, List<Label>> labels = isCrowd -> entries.stream()
                .filter(entry -> entry.isCrowd() == isCrowd)
                .flatMap(entry ->
                        findings
                                .attempt(() -> new Label(entry.name(), Exif.upright(share(entry), orientation)))
                                .stream())
                .toList();
        return new Dataset.Sample(
                picture,
                split,
                labels.apply(false),
                labels.apply(true),
                orientation == 1 ? width / height : height / width);
    }

    private Box share(Entry entry) {
        Box box = entry.box();
        if (box.area() > 0 && box.x1() <= 1 && box.y1() <= 1) {
            throw new InputException(
                    entry.place() + ": this box lies within one pixel; give it in pixels, not from 0 to 1.");
        }
        return YoloLabels.inside(
                box.scale(1 / width, 1 / height),
                entry.place(),
                "this box is outside the picture of " + (int) width + " x " + (int) height
                        + "; mend it or the picture's size");
    }
}
