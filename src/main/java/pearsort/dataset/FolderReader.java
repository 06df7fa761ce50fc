package pearsort.dataset;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pearsort.picture.ClassList;
import pearsort.picture.Label;
import pearsort.picture.PictureFiles;
import pearsort.support.InputException;
import pearsort.support.TextFiles;

/** Reads a dataset that has a label file for each picture: YOLO's text, VOC's XML, or some of each. */
final class FolderReader {
    private static final List<String> LABEL_FOLDERS =
            List.of(Layout.LABELS, "Labels", Layout.ANNOTATIONS, "Annotations", "xml", "xmls");
    private static final Pattern NO_LABEL =
            Pattern.compile("(?i)classes|readme.*|licen[cs]e.*|notes?|(train|val|valid|test|trainval)\\d*");

    private final Path root;
    private final @Nullable DataYaml description;
    private final Findings findings;
    private final Optional<NameList> stated;
    private final Map<Path, Optional<NameList>> namesByFolder = new LinkedHashMap<>();
    private final Set<Path> used = new HashSet<>();
    private final List<Path> unlabelled = new ArrayList<>();
    private boolean usesPapersNames;

    FolderReader(Path root, @Nullable DataYaml description, Findings findings) {
        this.root = root;
        this.description = description;
        this.findings = findings;
        stated = description == null ? namesAbove(root.toAbsolutePath().normalize()) : Optional.of(description.names());
    }

    /** A user may name one split's folder, whose numbers still mean what the whole set says. */
    private static Optional<NameList> namesAbove(Path folder) {
        Path parent = folder.getParent();
        return NameList.in(folder)
                .or(() -> NameList.in(folder.resolve(Layout.LABELS)))
                .or(() -> parent == null || !Layout.isStructure(Layout.nameOf(folder))
                        ? Optional.empty()
                        : DataYaml.in(parent).map(DataYaml::names).or(() -> namesAbove(parent)));
    }

    Dataset read() {
        Map<Path, Dataset.Split> pictures = description == null ? Map.of() : description.pictures(findings);
        List<Dataset.Sample> samples = new ArrayList<>();
        (pictures.isEmpty() ? picturesByFolder() : pictures)
                .forEach((picture, split) ->
                        findings.attempt(() -> sample(picture, split)).ifPresent(samples::add));
        if (used.isEmpty() && !samples.isEmpty()) {
            throw new InputException(
                    root
                            + ": no picture here has a label file; put NAME.txt or NAME.xml beside each, or in labels beside images.");
        }
        findings.note(unlabelled, "no label file, so taken to show no objects");
        findings.note(
                Layout.files(root, "txt", "xml").stream()
                        .filter(file -> !used.contains(file.toAbsolutePath().normalize())
                                && !NO_LABEL.matcher(PictureFiles.stem(file)).matches())
                        .filter(file -> Layout.folders(root, file).noneMatch("ImageSets"::equals))
                        .toList(),
                "not used as the labels of any picture in the set");
        return new Dataset(root, classes(samples), samples);
    }

    /** Listed names keep their order. Of the rest, the paper's come first. */
    private ClassList classes(List<Dataset.Sample> samples) {
        Set<String> seen = samples.stream()
                .flatMap(sample -> sample.labels().stream())
                .map(Label::name)
                .collect(Collectors.toCollection(TreeSet::new));
        Stream<String> listed = Stream.concat(
                        stated.stream(), namesByFolder.values().stream().flatMap(Optional::stream))
                .flatMap(list -> list.names().stream());
        Stream<String> papers = ClassList.PEARS.names().stream()
                .filter(name -> seen.contains(name)
                        || (usesPapersNames && NameList.PAPER.names().contains(name)));
        return ClassList.of(
                Stream.of(listed, papers, seen.stream()).flatMap(names -> names).toList());
    }

    private Map<Path, Dataset.Split> picturesByFolder() {
        Map<String, Dataset.Split> vocSplits = new HashMap<>();
        for (Dataset.Split split : Dataset.Split.values()) {
            Path list = root.resolve("ImageSets/Main/" + split.folder() + ".txt");
            if (Files.exists(list)) {
                TextFiles.read(list, "list of pictures", Layout.MOST_LIST_MB)
                        .lines()
                        .forEach(stem -> vocSplits.merge(
                                stem.strip(), split, (first, later) -> first == Dataset.Split.TRAIN ? later : first));
            }
        }
        List<Path> all = Layout.pictures(root);
        // Beside an images folder lie drawings and charts, which would teach that pears are background.
        Predicate<Path> isFiled = picture -> Layout.folders(root, picture).anyMatch(Layout::isPictureFolder);
        boolean hasFiled = all.stream().anyMatch(isFiled);
        Map<Path, Dataset.Split> pictures = new LinkedHashMap<>();
        all.stream()
                .filter(picture ->
                        !hasFiled || isFiled.test(picture) || labelsOf(picture).isPresent())
                .forEach(picture -> pictures.put(
                        picture, vocSplits.getOrDefault(PictureFiles.stem(picture), Layout.splitOf(root, picture))));
        findings.note(
                all.stream().filter(picture -> !pictures.containsKey(picture)).toList(),
                "outside the folder of images and without labels, so left out");
        return pictures;
    }

    private static Optional<Path> labelsOf(Path picture) {
        return Stream.of("txt", "xml", "TXT", "XML")
                .flatMap(extension -> Stream.concat(
                        LABEL_FOLDERS.stream().map(folder -> Layout.sibling(picture, folder, extension)),
                        Stream.concat(Stream.of(""), LABEL_FOLDERS.stream())
                                .map(folder -> Layout.folderOf(picture)
                                        .resolve(folder)
                                        .resolve(PictureFiles.stem(picture) + "." + extension))))
                .filter(Files::isRegularFile)
                .findFirst();
    }

    private Dataset.Sample sample(Path picture, Dataset.Split split) {
        Optional<Path> found =
                labelsOf(picture).or(() -> labelsOf(picture.toAbsolutePath().normalize()));
        if (found.isEmpty()) {
            unlabelled.add(picture);
            return new Dataset.Sample(picture, split, List.of(), List.of(), 0);
        }
        Path file = found.get();
        used.add(file.toAbsolutePath().normalize());
        Optional<NameList> names = namesByFolder.computeIfAbsent(Layout.folderOf(file), this::namesFor);
        if (Layout.hasExtension(file, "xml")) {
            return VocLabels.read(file, names.orElse(null), findings).sample(picture, split, findings);
        }
        usesPapersNames |= names.isEmpty();
        return new Dataset.Sample(
                picture, split, YoloLabels.read(file, names.orElse(NameList.PAPER), findings), List.of(), 0);
    }

    /** labelImg numbers the classes afresh in each folder that it saves to. */
    private Optional<NameList> namesFor(Path labelFolder) {
        Optional<NameList> own = NameList.in(labelFolder);
        if (description == null) {
            return own.or(() -> namesBelowRoot(labelFolder)).or(() -> stated);
        }
        if (own.isPresent() && !own.get().agreesWith(description.names())) {
            throw new InputException(own.get().file() + ": this numbers the classes differently from "
                    + description.names().file() + "; remove or mend the one that is wrong.");
        }
        return stated;
    }

    /** A user may name a folder that only holds the set, or several sets, each with its own numbers. The nearest list counts. */
    private Optional<NameList> namesBelowRoot(Path labelFolder) {
        Path top = root.toAbsolutePath().normalize();
        return Stream.iterate(
                        labelFolder.toAbsolutePath().normalize(),
                        folder -> folder.startsWith(top) && !folder.equals(top),
                        Layout::folderOf)
                .flatMap(folder -> DataYaml.in(folder).map(DataYaml::names).or(() -> NameList.in(folder)).stream())
                .findFirst();
    }
}
