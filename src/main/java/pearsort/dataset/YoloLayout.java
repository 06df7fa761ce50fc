package pearsort.dataset;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import pearsort.picture.ClassList;
import pearsort.picture.PictureFiles;
import pearsort.support.InputException;

/**
 * Finds a YOLO dataset's pictures and names: by its data.yaml or, without one, under {@code images}, with the
 * paper's four classes. A set with no split is taken whole.
 */
public final class YoloLayout {
    static final String DESCRIPTION = "data.yaml";
    static final String IMAGES = "images";

    private YoloLayout() {}

    /** @param path the dataset's folder, or its YAML file */
    public static Dataset open(Path path, Dataset.Split split) {
        if (!Files.exists(path)) {
            throw InputException.unreadable(path, "dataset", new NoSuchFileException(path.toString()));
        }
        Path yaml = Files.isDirectory(path) ? path.resolve(DESCRIPTION) : path;
        Path root = Files.isDirectory(path) ? path : path.resolveSibling("");
        JsonNode description = Files.exists(yaml) ? read(yaml) : new YAMLMapper().createObjectNode();
        List<String> names = Files.exists(yaml) ? names(description, yaml) : ClassList.PEARS.classes();
        Path folder = pictureFolder(root, description, split);
        List<Path> pictures = Files.isDirectory(folder) ? PictureFiles.list(folder) : List.of();
        if (pictures.isEmpty()) {
            throw new InputException(path + ": there are no " + split.folder() + " pictures in " + folder
                    + "; put them there, with their labels in a folder named labels beside images.");
        }
        List<Dataset.Sample> samples = pictures.stream()
                .map(picture -> new Dataset.Sample(picture, YoloLabels.read(sibling(picture, "labels", "txt"), names)))
                .toList();
        return new Dataset(root, ClassList.of(names), samples);
    }

    private static Path pictureFolder(Path root, JsonNode description, Dataset.Split split) {
        if (description.hasNonNull(split.folder())) {
            return root.resolve(description.get(split.folder()).asText()).normalize();
        }
        Path images = root.resolve(IMAGES);
        boolean isSplit = description.has("train")
                || description.has("val")
                || Arrays.stream(Dataset.Split.values())
                        .anyMatch(any -> Files.isDirectory(images.resolve(any.folder())));
        return isSplit ? images.resolve(split.folder()) : images;
    }

    /** The file that belongs to a picture, where the last {@code images} in its path is {@code folder}. */
    public static Path sibling(Path picture, String folder, String extension) {
        Path file = picture.resolveSibling(PictureFiles.stem(picture) + "." + extension);
        for (Path parent = file.getParent(); parent != null; parent = parent.getParent()) {
            if (parent.endsWith(IMAGES)) {
                return parent.resolveSibling(folder).resolve(parent.relativize(file));
            }
        }
        return file;
    }

    private static JsonNode read(Path yaml) {
        try (InputStream in = Files.newInputStream(yaml)) {
            return new YAMLMapper().readTree(in);
        } catch (JsonProcessingException e) {
            int line = e.getLocation() == null ? 1 : e.getLocation().getLineNr();
            throw new InputException(yaml + ", line " + line + ": this is not valid YAML; mend that line.", e);
        } catch (IOException e) {
            throw InputException.unreadable(yaml, "dataset description", e);
        }
    }

    private static List<String> names(JsonNode description, Path yaml) {
        JsonNode given = description.path("names");
        List<String> names = new ArrayList<>();
        for (int i = 0; i < given.size(); i++) {
            JsonNode name = given.isArray() ? given.path(i) : given.path(String.valueOf(i));
            names.add(name.asText().strip().toLowerCase(Locale.ROOT));
        }
        if (names.isEmpty() || names.contains("")) {
            throw new InputException(
                    yaml + ", names: the classes must be listed from 0 on; write names: [pear, stem, calyx, defect].");
        }
        return names;
    }
}
