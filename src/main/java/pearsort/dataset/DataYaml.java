package pearsort.dataset;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pearsort.picture.ClassList;
import pearsort.support.InputException;
import pearsort.support.TextFiles;

/** A YOLO dataset's description: its class names, and where each split's pictures are. */
final class DataYaml {
    static final String USUAL_NAME = "data.yaml";

    private static final Pattern NAMES_KEY = Pattern.compile("\\bnames\\W?\\s*:");

    private final Path file;
    private final Path root;
    private final JsonNode description;

    DataYaml(Path file) {
        this.file = file;
        root = Layout.folderOf(file);
        try {
            description = new YAMLMapper().readTree(TextFiles.read(file, "dataset description"));
        } catch (JsonProcessingException e) {
            int line = e.getLocation() == null ? 1 : e.getLocation().getLineNr();
            throw new InputException(file + ", line " + line + ": this is not valid YAML; mend that line.", e);
        }
    }

    /** The folder's data.yaml or, without one, its only YAML file that lists names. */
    static Optional<DataYaml> in(Path folder) {
        if (Files.exists(folder.resolve(USUAL_NAME))) {
            return Optional.of(new DataYaml(folder.resolve(USUAL_NAME)));
        }
        try (Stream<Path> files = Files.list(folder)) {
            List<Path> found = files.filter(file -> Layout.hasExtension(file, "yaml", "yml")
                            && !Layout.nameOf(file).startsWith(".")
                            && NAMES_KEY
                                    .matcher(TextFiles.read(file, "YAML file"))
                                    .find())
                    .sorted()
                    .toList();
            if (found.size() > 1) {
                throw new InputException(
                        folder + ": " + found + " all describe a dataset; name the one that you mean.");
            }
            return found.stream().findFirst().map(DataYaml::new);
        } catch (IOException e) {
            throw InputException.unreadable(folder, "folder", e);
        }
    }

    NameList names() {
        JsonNode given = description.path("names");
        List<String> names = IntStream.range(0, given.size())
                .mapToObj(i ->
                        ClassList.plain((given.isArray() ? given.path(i) : given.path(String.valueOf(i))).asText()))
                .toList();
        if (names.isEmpty() || names.contains("")) {
            throw new InputException(
                    file + ", names: the classes must be listed from 0 on; write names: [pear, stem, calyx, defect].");
        }
        return new NameList(names, file);
    }

    /** Empty if the file names no split. A picture that two splits list is in the later: it is never trained on. */
    Map<Path, Dataset.Split> pictures(Findings findings) {
        Map<Dataset.Split, List<Path>> listed = new EnumMap<>(Dataset.Split.class);
        for (Dataset.Split split : List.of(Dataset.Split.TRAIN, Dataset.Split.VAL, Dataset.Split.TEST)) {
            JsonNode given =
                    description.path(split == Dataset.Split.VAL && description.has("valid") ? "valid" : split.folder());
            listed.put(
                    split,
                    (given.isArray() ? given.valueStream() : Stream.of(given))
                            .filter(entry -> entry.isValueNode()
                                    && !entry.isNull()
                                    && !entry.asText().isBlank())
                            .flatMap(entry -> pictures(split, entry.asText(), findings))
                            .toList());
        }
        // Pointing train and val at one folder is how people say that there is no split.
        boolean isUnsplit = Objects.equals(listed.get(Dataset.Split.TRAIN), listed.get(Dataset.Split.VAL));
        Map<Path, Dataset.Split> pictures = new LinkedHashMap<>();
        List<Path> twice = new ArrayList<>();
        listed.forEach((split, files) -> files.forEach(picture -> {
            Dataset.Split before = pictures.get(picture);
            if (before == null || before == Dataset.Split.TRAIN) {
                pictures.put(picture, isUnsplit && split == Dataset.Split.TRAIN ? Dataset.Split.ALL : split);
            }
            if (before == Dataset.Split.TRAIN && split != before) {
                twice.add(picture);
            }
        }));
        findings.note(twice, "listed for train and for another split, so not trained on");
        return pictures;
    }

    private Stream<Path> pictures(Dataset.Split split, String entry, Findings findings) {
        String place = file + ", " + split.folder();
        Path base = Layout.resolve(root, description.path("path").asText(""), file + ", path");
        Optional<Path> found = locate(base, entry, place);
        if (found.isEmpty()) {
            // Roboflow names all three splits, whether or not it wrote them.
            findings.note(List.of(file), split.folder() + " is " + entry + ", which does not exist");
            return Stream.empty();
        }
        Path source = found.get();
        if (Files.isDirectory(source)) {
            return Layout.pictures(source).stream();
        }
        List<String> lines = TextFiles.read(source, "list of pictures", Layout.MOST_LIST_MB)
                .lines()
                .toList();
        return IntStream.range(0, lines.size())
                .filter(i -> !lines.get(i).isBlank())
                .boxed()
                .flatMap(i -> {
                    String at = source + ", line " + (i + 1);
                    return findings
                            .attempt(() -> locate(Layout.folderOf(source), lines.get(i), at)
                                    .orElseThrow(() -> new InputException(
                                            at + ": this picture does not exist; mend the path, or remove the line.")))
                            .stream();
                });
    }

    /**
     * As written or, since datasets move and Roboflow writes {@code ../train/images} for {@code train/images}, the
     * longest end of the path that is in the dataset's own folder.
     */
    private Optional<Path> locate(Path base, String written, String place) {
        Path path = Layout.resolve(Path.of(""), written, place);
        Stream<Path> ends = IntStream.range(0, path.getNameCount())
                .mapToObj(i -> path.subpath(i, path.getNameCount()))
                .filter(end ->
                        !end.startsWith("..") && (end.getNameCount() > 1 || end.equals(path) || path.isAbsolute()))
                .map(root::resolve);
        Stream<Path> asWritten = Stream.of(base.resolve(path));
        return (path.startsWith("..") ? Stream.concat(ends, asWritten) : Stream.concat(asWritten, ends))
                .map(Path::normalize)
                .filter(Files::exists)
                .findFirst();
    }
}
