package pearsort.dataset;

import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pearsort.picture.ClassList;
import pearsort.picture.DepthFiles;
import pearsort.picture.Picture;
import pearsort.picture.PictureFiles;
import pearsort.support.InputException;

/** Opens a dataset in whichever format it has: YOLO, Pascal VOC or COCO. */
public final class Datasets {
    private static final Logger LOG = LoggerFactory.getLogger(Datasets.class);

    private Datasets() {}

    /**
     * @param path the dataset's folder, its data.yaml, or a COCO annotations file
     * @throws InputException at any problem, so that nothing is dropped quietly
     */
    public static Dataset open(Path path) {
        return open(path, LOG::warn);
    }

    private static Dataset open(Path path, Consumer<String> notes) {
        Findings findings = new Findings();
        Dataset dataset = read(path, findings);
        findings.refuseProblems();
        findings.notes().forEach(notes);
        return dataset;
    }

    public static Dataset open(Path path, Dataset.Split split) {
        return open(path).part(split);
    }

    /** For a first look at a set that will be opened again, and give its notes then. */
    public static Dataset openQuietly(Path path) {
        return open(path, note -> {});
    }

    /** Reads the labels, and not the pictures. What has a problem is left out. */
    static Dataset read(Path path, Findings findings) {
        if (!Files.exists(path)) {
            throw InputException.unreadable(path, "dataset", new NoSuchFileException(path.toString()));
        }
        Dataset dataset = Files.isDirectory(path) ? readFolder(path, findings) : readFile(path, findings);
        if (dataset.samples().isEmpty() && findings.problems().isEmpty()) {
            throw new InputException(
                    path
                            + ": there are no pictures in this dataset; put them in images, with their labels in labels beside it.");
        }
        if (dataset.isSplit()) {
            findings.note(
                    dataset.samples().stream()
                            .filter(sample -> sample.split() == Dataset.Split.ALL)
                            .map(Dataset.Sample::file)
                            .toList(),
                    "in neither train, val nor test, so not trained on or scored");
        }
        return dataset;
    }

    private static Dataset readFile(Path file, Findings findings) {
        Path root = Layout.folderOf(file);
        if (Layout.hasExtension(file, "json")) {
            return CocoReader.read(root, List.of(file), findings);
        }
        if (!Layout.hasExtension(file, "yaml", "yml")) {
            throw new InputException(file
                    + ": this file is no dataset; name the dataset's folder, its data.yaml or its COCO .json file.");
        }
        return new FolderReader(root, new DataYaml(file), findings).read();
    }

    private static Dataset readFolder(Path root, Findings findings) {
        Optional<DataYaml> description = DataYaml.in(root);
        List<Path> coco = description.isPresent()
                ? List.of()
                : Layout.files(root, "json").stream().filter(CocoJson::isOne).toList();
        return coco.isEmpty()
                ? new FolderReader(root, description.orElse(null), findings).read()
                : CocoReader.read(root, coco, findings);
    }

    /** Without a data.yaml a set is all that lies below its folder, so what was written there would be read as part of it. */
    public static void requireOutside(Path dataset, Path out) {
        if (out.toAbsolutePath().normalize().startsWith(dataset.toAbsolutePath().normalize())
                && Files.isDirectory(dataset)
                && DataYaml.in(dataset).isEmpty()) {
            throw new InputException(
                    "--out: " + out + " would become part of the dataset " + dataset + "; choose a folder outside it.");
        }
    }

    /** Where a cut-out's mask would be. */
    public static Path maskOf(Path picture) {
        return Layout.sibling(picture, Layout.MASKS, "png");
    }

    /** Where a picture's depth would be: in {@code depth} beside {@code images}, or else in its own folder's {@code depth}. */
    public static Path depthOf(Path picture) {
        Path file = Layout.sibling(picture, Layout.DEPTH, "png");
        return Layout.folderOf(file).equals(Layout.folderOf(picture))
                ? file.resolveSibling(Layout.DEPTH).resolve(Layout.nameOf(file))
                : file;
    }

    /** Whether a file below this folder is some picture's depth, and so no picture itself. */
    public static boolean isDepth(Path folder, Path file) {
        return Layout.folders(folder, file).anyMatch(Layout.DEPTH::equals);
    }

    /** With its depth, if it has any. */
    public static Picture picture(Path file) {
        Picture picture = PictureFiles.read(file);
        Path depth = depthOf(file);
        return Files.exists(depth)
                ? DepthFiles.join(picture, DepthFiles.read(depth).times(1), depth)
                : picture;
    }

    /** The pictures of a folder with no regard to labels, but for those that are kept for scoring. */
    public static Dataset unlabelled(Path folder) {
        List<Dataset.Sample> samples = Layout.pictures(folder).stream()
                .filter(file ->
                        !EnumSet.of(Dataset.Split.VAL, Dataset.Split.TEST).contains(Layout.splitOf(folder, file)))
                .map(file -> new Dataset.Sample(file, Dataset.Split.TRAIN, List.of(), List.of(), 0))
                .toList();
        if (samples.isEmpty()) {
            throw new InputException(folder + ": there are no pictures to train on in this folder; check the path.");
        }
        return new Dataset(folder, ClassList.of(List.of()), samples);
    }
}
