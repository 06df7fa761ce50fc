package pearsort.cli;

import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import pearsort.dataset.Dataset;
import pearsort.dataset.DatasetWriter;
import pearsort.dataset.Datasets;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What the verbs of {@code pearsort dataset} share: the set that they read, and the counts that they end with. */
abstract class DatasetVerb {
    @Parameters(paramLabel = "D", description = "A dataset's folder, its data.yaml, or a COCO annotations file.")
    Path path;

    @Mixin
    Output output;

    record Counted(String split, int pictures, long empty, Map<String, Long> objects) {}

    final void count(Dataset dataset) {
        for (Dataset.Split split : Dataset.Split.values()) {
            Dataset part = dataset.only(sample -> sample.split() == split);
            Counted counted = new Counted(
                    split.folder(),
                    part.samples().size(),
                    part.samples().stream()
                            .filter(sample -> sample.labels().isEmpty())
                            .count(),
                    part.counts());
            if (counted.pictures() > 0) {
                output.result(
                        counted,
                        () -> counted.split() + ": " + counted.pictures() + " pictures, " + counted.empty()
                                + " of them empty; "
                                + counted.objects().entrySet().stream()
                                        .map(count -> count.getValue() + " " + count.getKey())
                                        .collect(Collectors.joining(", ")));
            }
        }
    }

    /** A verb that fills a new folder. */
    abstract static class Writing extends DatasetVerb {
        @Option(names = "--out", paramLabel = "DIR", required = true, description = "An empty folder for the result.")
        Path out;

        final Dataset open() {
            Datasets.requireOutside(path, out);
            DatasetWriter.requireEmpty(out);
            return Datasets.open(path);
        }
    }
}
