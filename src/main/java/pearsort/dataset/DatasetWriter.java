package pearsort.dataset;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import pearsort.picture.Box;
import pearsort.picture.Label;
import pearsort.picture.Picture;
import pearsort.picture.PictureFiles;
import pearsort.support.InputException;
import pearsort.support.SafeFiles;

/** Copies a dataset into an empty folder, in any of the formats. Pictures, depth and masks are copied byte for byte. */
public final class DatasetWriter {
    public enum Format {
        YOLO,
        VOC,
        COCO
    }

    private record Placed(Dataset.Sample sample, Path picture) {}

    private record Sized(String name, int width, int height, Dataset.Sample sample) {}

    private final Path root;
    private final List<String> names;
    private final List<Placed> placed = new ArrayList<>();

    public DatasetWriter(Dataset dataset, Path root) {

        this.root = root;
        names = dataset.classes().names();
        requireEmpty(root);
        Set<String> taken = new HashSet<>();
        for (Dataset.Sample sample : dataset.samples()) {
            String stem = Specimens.flatName(dataset, sample);
            String free = stem;
            // Two pictures may differ only in their extension, or in a split that is now gone.
            for (int copy = 2; !taken.add(sample.split() + "/" + free.toLowerCase(Locale.ROOT)); copy++) {
                free = stem + "-" + copy;
            }
            placed.add(new Placed(
                    sample,
                    root.resolve(Layout.IMAGES)
                            .resolve(
                                    sample.split() == Dataset.Split.ALL
                                            ? ""
                                            : sample.split().folder())
                            .resolve(free + Layout.extensionOf(sample.file()))));
        }
    }

    /** Nothing of a user's is ever overwritten. */
    public static void requireEmpty(Path folder) {
        if (Files.exists(folder)
                && (!Files.isDirectory(folder)
                        || !PictureFiles.list(folder, file -> true).isEmpty())) {
            throw new InputException(folder + ": there are files here already; choose an empty folder.");
        }
    }

    public void write(Format format) {
        placed.parallelStream().forEach(each -> {
            switch (format) {
                case YOLO ->
                    SafeFiles.write(
                            Layout.sibling(each.picture(), Layout.LABELS, "txt"),
                            YoloLabels.format(each.sample().labels(), names));
                case VOC ->
                    SafeFiles.write(
                            Layout.sibling(each.picture(), Layout.ANNOTATIONS, "xml"),
                            VocLabels.format(
                                    Layout.nameOf(each.picture()), each.sample().load()));
                case COCO -> {}
            }
            copy(each.sample().file(), each.picture());
            if (Files.exists(Datasets.depthOf(each.sample().file()))) {
                copy(Datasets.depthOf(each.sample().file()), Datasets.depthOf(each.picture()));
            }
            Path mask = Datasets.maskOf(each.sample().file());
            if (Files.exists(mask) && !mask.equals(each.sample().file())) {
                copy(mask, Datasets.maskOf(each.picture()));
            }
        });
        Map<Dataset.Split, List<Placed>> splits = placed.stream()
                .collect(Collectors.groupingBy(each -> each.sample().split(), TreeMap::new, Collectors.toList()));
        switch (format) {
            case YOLO -> YoloWriter.describe(root, splits.keySet(), names);
            case VOC -> SafeFiles.write(root.resolve(NameList.USUAL_NAME), String.join("\n", names) + "\n");
            case COCO -> splits.forEach(this::writeCoco);
        }
    }

    private static void copy(Path from, Path to) {
        try {
            Files.createDirectories(Layout.folderOf(to));
            Files.copy(from, to);
        } catch (IOException e) {
            throw Files.isReadable(from)
                    ? InputException.unwritable(to, e)
                    : InputException.unreadable(from, "picture", e);
        }
    }

    private void writeCoco(Dataset.Split split, List<Placed> pictures) {
        ObjectNode coco = new ObjectMapper().createObjectNode();
        coco.putObject("info");
        for (int i = 0; i < names.size(); i++) {
            coco.withArray(CocoJson.CATEGORIES).addObject().put("id", i + 1).put("name", names.get(i));
        }
        var images = coco.putArray(CocoJson.IMAGES);
        var boxes = coco.putArray(CocoJson.ANNOTATIONS);
        pictures.parallelStream().map(DatasetWriter::sized).toList().forEach(picture -> {
            int id = images.size() + 1;
            images.addObject()
                    .put("id", id)
                    .put("file_name", picture.name())
                    .put("width", picture.width())
                    .put("height", picture.height());
            List<List<Label>> byCrowd =
                    List.of(picture.sample().labels(), picture.sample().crowds());
            IntStream.range(0, 2)
                    .forEach(isCrowd -> byCrowd.get(isCrowd).forEach(label -> {
                        Box box = label.box().scale(picture.width(), picture.height());
                        var bbox = boxes.addObject()
                                .put("id", boxes.size())
                                .put("image_id", id)
                                .put("category_id", names.indexOf(label.name()) + 1)
                                .put("iscrowd", isCrowd)
                                .put("area", hundredths(box.area()))
                                .putArray("bbox");
                        DoubleStream.of(box.x0(), box.y0(), box.width(), box.height())
                                .map(DatasetWriter::hundredths)
                                .forEach(bbox::add);
                    }));
        });
        SafeFiles.write(
                root.resolve(Layout.ANNOTATIONS).resolve("instances_" + split.folder() + ".json"),
                coco.toPrettyString());
    }

    private static Sized sized(Placed each) {
        Picture picture = each.sample().load().picture();
        return new Sized(Layout.nameOf(each.picture()), picture.width(), picture.height(), each.sample());
    }

    private static double hundredths(double value) {
        return Math.round(100 * value) / 100.0;
    }
}
