package pearsort.cli;

import java.util.Locale;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import pearsort.dataset.Balancing;
import pearsort.dataset.Dataset;
import pearsort.dataset.Rework;
import pearsort.dataset.SubBlocks;
import pearsort.picture.Dehazing;
import pearsort.picture.LabelledPicture;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The {@code pearsort dataset} steps that write a YOLO copy with changed or added pictures. */
final class ReworkCommands {
    private ReworkCommands() {}

    abstract static class Step extends DatasetVerb.Writing {

        /** Changes the split in a copy of the whole set. */
        final void rework(Dataset.Split split, BiConsumer<Rework, Dataset> work) {
            Dataset original = open();
            // Before anything is written, so that a missing split leaves no half-made copy.
            var unused = original.part(split);
            Rework rework = new Rework(original, out);
            work.accept(rework, rework.part(split));
            count(rework.result());
        }
    }

    @Command(
            name = "dehaze",
            description = "Makes a YOLO copy with the haze taken out of its pictures by a guided filter.")
    static final class Dehaze extends Step implements Runnable {
        @Option(
                names = "--of",
                paramLabel = "SPLIT",
                description = "The split to clear, or all (default: train, since a line's pictures are not cleared).")
        private Dataset.Split of = Dataset.Split.TRAIN;

        @Override
        public void run() {
            rework(
                    of,
                    (copy, part) -> part.samples().parallelStream()
                            .forEach(sample -> copy.replace(
                                    sample,
                                    scene -> new LabelledPicture(Dehazing.apply(scene.picture()), scene.labels()))));
        }
    }

    @Command(
            name = "balance",
            description = "Makes a YOLO copy, adding flipped copies of the train pictures of its rare classes.")
    static final class Balance extends Step implements Runnable {
        @Option(
                names = "--ratio",
                description =
                        "Stop when the commonest class outnumbers none by more than this (default: ${DEFAULT-VALUE}).")
        private double ratio = 3;

        @Override
        public void run() {
            Ranges.check("--ratio", ratio, 1.0, 1000.0);
            rework(
                    Dataset.Split.TRAIN,
                    (copy, train) -> Balancing.plan(train, ratio).parallelStream()
                            .forEach(added -> copy.add(
                                    added.sample(),
                                    added.flip().name().toLowerCase(Locale.ROOT),
                                    added.flip()::apply)));
        }
    }

    @Command(
            name = "sub-blocks",
            description = "Makes a YOLO copy, adding each train picture cut into blocks that are shuffled and flipped.")
    static final class Shuffle extends Step implements Runnable {
        @Option(names = "--rows", description = "Of blocks (default: ${DEFAULT-VALUE}).")
        private int rows = 4;

        @Option(names = "--columns", description = "Of blocks (default: ${DEFAULT-VALUE}).")
        private int columns = 3;

        @Option(names = "--seed", description = "Decides the shuffles (default: ${DEFAULT-VALUE}).")
        private long seed = 1;

        @Override
        public void run() {
            SubBlocks blocks =
                    new SubBlocks(Ranges.check("--rows", rows, 1, 16), Ranges.check("--columns", columns, 1, 16));
            rework(Dataset.Split.TRAIN, (copy, train) -> {
                long[] seeds =
                        new SplittableRandom(seed).longs(train.samples().size()).toArray();
                IntStream.range(0, seeds.length)
                        .parallel()
                        .forEach(i -> copy.add(
                                train.samples().get(i),
                                "blocks" + Long.toUnsignedString(seed),
                                scene -> blocks.apply(scene, new Random(seeds[i]))));
            });
        }
    }

    @Command(name = "shrink", description = "Makes a YOLO copy with smaller pictures, which train faster.")
    static final class Shrink extends Step implements Runnable {
        @Option(names = "--size", required = true, description = "The longest side in pixels.")
        private int size;

        @Override
        public void run() {
            Ranges.check("--size", size, 32, 10_000);
            rework(
                    Dataset.Split.ALL,
                    (copy, all) -> all.samples().parallelStream()
                            .forEach(sample -> copy.replace(sample, scene -> scene.fitWithin(size))));
        }
    }
}
