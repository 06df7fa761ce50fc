package pearsort.dataset;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pearsort.picture.Label;

/** Everything that can be wrong with a dataset, its pictures included. */
public record DatasetCheck(Dataset dataset, Findings findings) {
    /** A box this like another of its class is the same object, drawn twice. */
    private static final double TWICE_IOU = 0.95;

    public static DatasetCheck of(Path path) {
        Findings findings = new Findings();
        Dataset dataset = Datasets.read(path, findings);
        dataset.samples().parallelStream().forEach(sample -> findings.attempt(sample::load));
        findings.note(
                acrossSplits(Specimens.copies(dataset).stream()),
                "the same file is in another split too, which flatters the figures");
        findings.note(
                acrossSplits(Specimens.sharing(dataset.samples(), sample -> Specimens.nameOf(dataset, sample))
                        .filter(group -> group.size() < dataset.samples().size()
                                && !Specimens.isAnonymous(Specimens.nameOf(dataset, group.get(0))))),
                "by its name, the same fruit or clip is in another split too, which flatters the figures");
        findings.note(
                dataset.samples().stream()
                        .filter(DatasetCheck::hasTwins)
                        .map(Dataset.Sample::file)
                        .toList(),
                "one object is labelled twice");
        List<String> unused = dataset.counts().entrySet().stream()
                .filter(count -> count.getValue() == 0)
                .map(Map.Entry::getKey)
                .toList();
        findings.note(
                unused.isEmpty() ? List.of() : List.of(path), "no label has the class " + String.join(" or ", unused));
        return new DatasetCheck(dataset, findings);
    }

    private static List<Path> acrossSplits(Stream<List<Dataset.Sample>> groups) {
        return groups.flatMap(group -> group.stream()
                        .filter(sample -> sample.split() != group.get(0).split()))
                .map(Dataset.Sample::file)
                .toList();
    }

    private static boolean hasTwins(Dataset.Sample sample) {
        List<Label> labels = sample.labels();
        return IntStream.range(0, labels.size())
                .anyMatch(i -> labels.subList(0, i).stream()
                        .anyMatch(other -> other.name().equals(labels.get(i).name())
                                && other.box().iou(labels.get(i).box()) > TWICE_IOU));
    }
}
