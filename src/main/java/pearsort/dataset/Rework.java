package pearsort.dataset;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import pearsort.picture.LabelledPicture;
import pearsort.picture.PictureFiles;
import pearsort.support.InputException;

/** A YOLO copy of a dataset, in which pictures are then changed or added. The original is only read. */
public final class Rework {
    /** Marks a picture as made of another, so that the two stay on one side of any split. */
    static final String COPY_MARK = ".copy-";

    private static final int JPEG_QUALITY = 97;

    private final Path out;
    private final Dataset copy;

    public Rework(Dataset original, Path out) {
        this.out = out;
        new DatasetWriter(original, out).write(DatasetWriter.Format.YOLO);
        copy = result();
    }

    /** One split of the copy as it was at first. */
    public Dataset part(Dataset.Split split) {
        return copy.part(split);
    }

    public Dataset result() {
        return Datasets.openQuietly(out);
    }

    public void replace(Dataset.Sample sample, UnaryOperator<LabelledPicture> change) {
        Path file = write(sample, PictureFiles.stem(sample.file()), change.apply(sample.load()));
        if (!file.equals(sample.file())) {
            try {
                Files.delete(sample.file());
            } catch (IOException e) {
                throw InputException.unwritable(sample.file(), e);
            }
        }
    }

    /** @param tag letters, digits and underscores that tell this copy from the picture's others */
    public void add(Dataset.Sample sample, String tag, UnaryOperator<LabelledPicture> change) {
        write(sample, PictureFiles.stem(sample.file()) + COPY_MARK + tag, change.apply(sample.load()));
    }

    private Path write(Dataset.Sample like, String stem, LabelledPicture scene) {
        boolean isJpeg = Layout.hasExtension(like.file(), "jpg", "jpeg");
        Path file = like.file().resolveSibling(stem + (isJpeg ? Layout.extensionOf(like.file()) : ".png"));
        YoloWriter.write(
                file,
                isJpeg ? PictureFiles.jpeg(scene.picture(), JPEG_QUALITY) : PictureFiles.png(scene.picture()),
                scene,
                copy.classes().names());
        return file;
    }
}
