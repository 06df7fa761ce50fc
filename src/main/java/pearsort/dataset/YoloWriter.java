package pearsort.dataset;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import pearsort.picture.ClassList;
import pearsort.picture.LabelledPicture;
import pearsort.picture.PictureFiles;
import pearsort.support.InputException;
import pearsort.support.SafeFiles;

/** Writes one split of a YOLO dataset. Safe to call from many threads. */
public final class YoloWriter {
    private final Path images;
    private final List<String> names;

    public YoloWriter(Path root, Dataset.Split split, ClassList classes) {
        images = root.resolve(YoloLayout.IMAGES).resolve(split.folder());
        names = classes.names();
        if (Files.isDirectory(images) && !PictureFiles.list(images).isEmpty()) {
            throw new InputException(images + ": there are pictures here already; choose an empty folder.");
        }
        SafeFiles.write(
                root.resolve(YoloLayout.DESCRIPTION), "train: images/train\nval: images/val\nnames: " + names + "\n");
    }

    public void write(String name, LabelledPicture scene, int jpegQuality) {
        Path picture = images.resolve(name + ".jpg");
        SafeFiles.write(YoloLayout.sibling(picture, "labels", "txt"), YoloLabels.format(scene, names));
        SafeFiles.write(picture, PictureFiles.jpeg(scene.picture(), jpegQuality));
    }
}
