package pearsort.train;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pearsort.dataset.Dataset;
import pearsort.dataset.Datasets;
import pearsort.dataset.Specimens;
import pearsort.nets.Network;
import pearsort.picture.ClassList;
import pearsort.picture.DefectKind;
import pearsort.support.InputException;

/**
 * The pictures of one stage.
 *
 * @param heldOut never trained on; they choose the checkpoint and the thresholds
 * @param classes only those that some training picture has: a score that nothing trains would decay unnoticed
 */
record TrainingData(List<Dataset> train, List<Dataset> heldOut, ClassList classes) {
    /** More would make each check slow, and the choice no better. */
    private static final int MOST_HELD_OUT = 300;

    static TrainingData of(TrainingPlan plan, @Nullable Path rehearsal) {
        List<Dataset> train = new ArrayList<>();
        List<Dataset> heldOut = new ArrayList<>();
        for (Path path : plan.data()) {
            Dataset whole = Datasets.open(path, Dataset.Split.TRAIN);
            double share = Math.min(
                    plan.holdOut(), MOST_HELD_OUT / (double) whole.samples().size());
            Dataset split = share == 0 ? whole : new Specimens(whole, null).holdingOut(share, plan.seed());
            train.add(split.only(sample -> sample.split() != Dataset.Split.VAL));
            heldOut.add(split.only(sample -> sample.split() == Dataset.Split.VAL));
        }
        Optional.ofNullable(rehearsal).ifPresent(path -> train.add(Datasets.open(path, Dataset.Split.TRAIN)));
        Set<Path> taught = train.stream()
                .flatMap(set -> set.samples().stream())
                .map(TrainingData::fileOf)
                .collect(Collectors.toSet());
        for (Path path : plan.checkOn()) {
            Dataset set = Datasets.open(path, Dataset.Split.VAL);
            if (set.samples().stream().map(TrainingData::fileOf).anyMatch(taught::contains)) {
                throw new InputException(
                        path
                                + ": these pictures are trained on, so they cannot check the training; use `pearsort dataset split` first.");
            }
            heldOut.add(set);
        }
        if (Network.named(plan.network(), ClassList.PEARS).takesDepth()) {
            Stream.concat(train.stream(), heldOut.stream())
                    .flatMap(set -> set.samples().stream())
                    .map(sample -> Datasets.depthOf(sample.file()))
                    .filter(Files::notExists)
                    .findFirst()
                    .ifPresent(missing -> {
                        throw new InputException(missing + ": this depth map is missing, and " + plan.network()
                                + " needs one for each picture; add it, or train --without depth.");
                    });
        }
        heldOut.removeIf(
                set -> set.samples().stream().allMatch(sample -> sample.labels().isEmpty()));
        return new TrainingData(
                train, heldOut.stream().map(set -> set.atMost(MOST_HELD_OUT)).toList(), classesOf(train, plan));
    }

    private static Path fileOf(Dataset.Sample sample) {
        return sample.file().toAbsolutePath().normalize();
    }

    private static ClassList classesOf(List<Dataset> train, TrainingPlan plan) {
        Set<String> labelled = train.stream()
                .flatMap(set -> set.counts().entrySet().stream()
                        .filter(count -> count.getValue() > 0)
                        .flatMap(
                                count -> Stream.of(count.getKey(), set.classes().classOf(count.getKey()))))
                .collect(Collectors.toSet());
        if (labelled.isEmpty()) {
            throw new InputException(plan.data().get(0)
                    + ": no training picture has a labelled object; run `pearsort dataset check` on it.");
        }
        ClassList classes = ClassList.of(train.stream()
                .flatMap(set -> set.classes().names().stream())
                .filter(labelled::contains)
                .toList());
        List<String> kinds = classes.kinds();
        if (!kinds.isEmpty() && (kinds.size() == 1 || !kinds.contains(DefectKind.ROT.label()))) {
            throw new InputException(
                    plan.data().get(0) + ": the only kinds of defect here are " + kinds
                            + ", so the model would take every defect for one of them; label rot and another kind, or add rendered scenes.");
        }
        return classes;
    }

    static int pictures(List<Dataset> sets) {
        return sets.stream().mapToInt(set -> set.samples().size()).sum();
    }
}
