package pearsort.cli;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import pearsort.dataset.Dataset;
import pearsort.dataset.YoloWriter;
import pearsort.picture.ClassList;
import pearsort.sim.render.Variety;
import pearsort.support.InputException;
import pearsort.synth.Material;
import pearsort.synth.SceneComposer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code pearsort dataset}. */
@Command(name = "dataset", description = "Makes datasets.", subcommands = DatasetCommand.Render.class)
final class DatasetCommand {
    @Command(
            name = "render",
            description = "Writes a YOLO dataset of rendered pears, with photographed ones pasted among them.")
    static final class Render implements Runnable {
        @Option(names = "--out", paramLabel = "DIR", required = true, description = "The dataset's folder.")
        private Path out;

        @Option(names = "--scenes", description = "Pictures to make (default: ${DEFAULT-VALUE}).")
        private int scenes = 1000;

        @Option(
                names = "--split",
                description = "train, or val: wholly rendered, of varieties that train never has (default: train).")
        private Dataset.Split split = Dataset.Split.TRAIN;

        @Option(
                names = "--cutouts",
                paramLabel = "D",
                description = "A YOLO dataset of single fruit, with masks/ beside images/.")
        private @Nullable Path cutouts;

        @Option(names = "--backgrounds", paramLabel = "DIR", description = "Photographs without pears, to paste on.")
        private @Nullable Path backgrounds;

        @Option(names = "--seed", description = "Decides the scenes (default: ${DEFAULT-VALUE}).")
        private long seed = 1;

        @Mixin
        private Output output;

        @Override
        public void run() {
            boolean isVal = split == Dataset.Split.VAL;
            if (isVal && cutouts != null) {
                throw new InputException("--cutouts: training fruit would spoil a val split; leave the option out.");
            }
            long[] seeds = new SplittableRandom(isVal ? ~seed : seed)
                    .longs(Ranges.check("--scenes", scenes, 1, 10_000_000))
                    .toArray();
            List<Variety> varieties = Arrays.stream(Variety.values())
                    .filter(variety -> Variety.KEPT_OUT_OF_TRAINING.contains(variety) == isVal)
                    .toList();
            Material material = new Material(cutouts, backgrounds);
            YoloWriter writer = new YoloWriter(out, split, ClassList.PEARS);
            IntStream.range(0, scenes).parallel().forEach(i -> {
                RandomGenerator random = new SplittableRandom(seeds[i]);
                writer.write(
                        "scene-" + i, new SceneComposer(material, varieties, random).compose(), random.nextInt(75, 98));
            });
            output.result(
                    Map.of("folder", out.toString(), "scenes", scenes),
                    () -> "Wrote " + scenes + " scenes to " + out + ".");
        }
    }
}
