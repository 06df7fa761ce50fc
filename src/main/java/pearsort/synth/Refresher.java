package pearsort.synth;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pearsort.dataset.Dataset;
import pearsort.dataset.Datasets;
import pearsort.detect.Role;
import pearsort.picture.ClassList;
import pearsort.picture.Label;

/** Labels that say only {@code defect} would have a model forget what rot is, so rendered pears go on teaching it. */
public final class Refresher {
    private static final Logger LOG = LoggerFactory.getLogger(Refresher.class);
    private static final int LEAST_SCENES = 200;
    private static final int MOST_SCENES = 2000;

    private Refresher() {}

    /**
     * Renders about as many scenes as the data have pictures, if they show pears with defects and lack any of these kinds.
     *
     * @return the new dataset, which is in the run's folder
     */
    public static Optional<Path> renderFor(List<Path> data, List<String> kinds, Path run, long seed) {
        if (kinds.isEmpty()) {
            return Optional.empty();
        }
        List<Dataset.Sample> samples = data.stream()
                .flatMap(path -> Datasets.openQuietly(path).part(Dataset.Split.TRAIN).samples().stream())
                .toList();
        Set<String> labelled = samples.stream()
                .flatMap(sample -> sample.labels().stream())
                .map(Label::name)
                .collect(Collectors.toSet());
        if (!labelled.contains(ClassList.PEAR)
                || labelled.stream().noneMatch(name -> Role.of(name) == Role.DEFECT)
                || labelled.containsAll(kinds)) {
            return Optional.empty();
        }
        // One that is there already may be what a stopped start left half done, or the user's own.
        Path folder = run.resolve("rendered");
        for (int copy = 2; Files.exists(folder); copy++) {
            folder = run.resolve("rendered-" + copy);
        }
        int scenes = Math.max(LEAST_SCENES, Math.min(MOST_SCENES, samples.size()));
        LOG.info("rendering {} scenes, so that the model keeps telling {} apart", scenes, kinds);
        SceneSet.render(folder, Dataset.Split.TRAIN, scenes, new Material(null, null), seed);
        return Optional.of(folder);
    }
}
