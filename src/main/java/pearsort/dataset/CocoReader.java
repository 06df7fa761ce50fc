package pearsort.dataset;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import pearsort.picture.ClassList;
import pearsort.picture.PictureFiles;
import pearsort.support.InputException;

/** Reads a dataset from COCO annotation files, each of them one split. */
final class CocoReader {
    private CocoReader() {}

    static Dataset read(Path root, List<Path> files, Findings findings) {
        List<String> names = new ArrayList<>();
        Map<Path, Dataset.Sample> samples = new LinkedHashMap<>();
        for (Path file : files) {
            CocoJson coco = new CocoJson(file);
            Map<String, String> categories =
                    coco.byId(CocoJson.CATEGORIES, entry -> ClassList.plain(entry.text("name")));
            names.addAll(categories.values());
            Map<String, List<PixelLabels.Entry>> boxes = coco.byId(CocoJson.IMAGES, image -> new ArrayList<>());
            for (CocoJson.Entry entry : coco.list(CocoJson.ANNOTATIONS)) {
                findings.attempt(() -> entry.lookUp("image_id", boxes)
                        .add(new PixelLabels.Entry(
                                entry.lookUp("category_id", categories), entry.box(), entry.isCrowd(), entry.place())));
            }
            Dataset.Split byName = Dataset.Split.named(PictureFiles.stem(file));
            Dataset.Split split = byName == Dataset.Split.ALL ? Layout.splitOf(root, file) : byName;
            for (CocoJson.Entry image : coco.list(CocoJson.IMAGES)) {
                findings.attempt(() -> new PixelLabels(
                                        image.node().path("width").asDouble(),
                                        image.node().path("height").asDouble(),
                                        image.lookUp("id", boxes))
                                .sample(locate(image, split), split, findings))
                        .filter(sample -> samples.putIfAbsent(sample.file(), sample) != null)
                        .ifPresent(
                                sample -> findings.problem(
                                        new InputException(
                                                image.place() + ": " + sample.file()
                                                        + " is listed a second time; keep one, or name the one annotations file that you mean.")));
            }
        }
        findings.note(
                samples.values().stream()
                        .filter(sample -> !sample.crowds().isEmpty())
                        .map(Dataset.Sample::file)
                        .toList(),
                "crowd regions, which eval passes over, train takes for background, and only COCO can hold");
        return new Dataset(root, ClassList.of(names), List.copyOf(samples.values()));
    }

    /** COCO does not say where the pictures are, so the places that its exporters use are tried. */
    private static Path locate(CocoJson.Entry image, Dataset.Split split) {
        Path folder = Layout.folderOf(image.file());
        String stem = PictureFiles.stem(image.file());
        String own = stem.substring(stem.lastIndexOf('_') + 1);
        Path written = Layout.resolve(Path.of(""), image.text("file_name"), image.place());
        return Stream.of(written, Path.of(Layout.nameOf(written)))
                .flatMap(name -> Stream.of(folder, folder.resolve(".."))
                        .flatMap(base -> Stream.of(
                                        own, "images/" + own, "images/" + split.folder(), Layout.IMAGES, "data", "")
                                .map(base::resolve))
                        .map(base -> base.resolve(name).normalize()))
                .filter(Files::isRegularFile)
                .findFirst()
                .orElseThrow(() -> new InputException(image.place() + ": the picture " + written
                        + " is not there; put it beside this file, or in images."));
    }
}
