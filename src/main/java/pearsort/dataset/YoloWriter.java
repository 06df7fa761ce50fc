package pearsort.dataset;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import pearsort.picture.ClassList;
import pearsort.picture.DepthFiles;
import pearsort.picture.Label;
import pearsort.picture.LabelledPicture;
import pearsort.picture.PictureFiles;
import pearsort.support.InputException;
import pearsort.support.SafeFiles;

/** Writes new pictures as one split of a YOLO dataset. Safe to call from many threads. */
public final class YoloWriter {
    private final Path images;
    private final List<String> names;

    public YoloWriter(Path root, Dataset.Split split, ClassList classes) {
        images = root.resolve(Layout.IMAGES).resolve(split.folder());
        names = classes.names();
        DatasetWriter.requireEmpty(images);
        Path description = root.resolve(DataYaml.USUAL_NAME);
        if (Files.exists(description)
                && !new DataYaml(description).names().names().equals(names)) {
            throw new InputException(description + ": a dataset with other classes is here; choose an empty folder.");
        }
        describe(
                root,
                Arrays.stream(Dataset.Split.values())
                        .filter(any -> any == split || Files.isDirectory(images.resolveSibling(any.folder())))
                        .toList(),
                names);
    }

    static void describe(Path root, Collection<Dataset.Split> splits, List<String> names) {
        String folders = splits.stream()
                .filter(split -> split != Dataset.Split.ALL)
                .map(split -> split.folder() + ": images/" + split.folder() + "\n")
                .collect(Collectors.joining());
        SafeFiles.write(
                root.resolve(DataYaml.USUAL_NAME),
                (folders.isEmpty() ? "train: images\nval: images\n" : folders) + "names: "
                        + new ObjectMapper().valueToTree(names) + "\n");
    }

    public void write(String name, LabelledPicture scene, int jpegQuality) {
        write(images.resolve(name + ".jpg"), PictureFiles.jpeg(scene.picture(), jpegQuality), scene, names);
    }

    static void write(Path picture, byte[] encoded, LabelledPicture scene, List<String> names) {
        List<Label> labels = scene.labels().stream()
                .map(label -> label.at(label.box()
                        .scale(
                                1.0 / scene.picture().width(),
                                1.0 / scene.picture().height())))
                .toList();
        SafeFiles.write(Layout.sibling(picture, Layout.LABELS, "txt"), YoloLabels.format(labels, names));
        Optional.ofNullable(scene.picture().depth())
                .ifPresent(depth -> SafeFiles.write(Datasets.depthOf(picture), DepthFiles.png(depth)));
        SafeFiles.write(picture, encoded);
    }
}
