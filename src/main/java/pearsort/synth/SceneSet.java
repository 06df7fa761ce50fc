package pearsort.synth;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import pearsort.dataset.Dataset;
import pearsort.dataset.YoloWriter;
import pearsort.picture.ClassList;
import pearsort.picture.LabelledPicture;
import pearsort.sim.render.Variety;

/** Writes composed scenes as one split of a YOLO dataset. */
public final class SceneSet {
    private SceneSet() {}

    /** A train split has none of the varieties that are kept out of training, and any other split has only those. */
    public static void render(Path folder, Dataset.Split split, int scenes, Material material, long seed) {
        render(
                folder,
                split,
                scenes,
                seed,
                (varieties, random) -> new SceneComposer(material, varieties, random).compose());
    }

    /** In poor light, and with depth. */
    public static void renderWithDepth(Path folder, Dataset.Split split, int scenes, long seed) {
        render(folder, split, scenes, seed, DimScenes::compose);
    }

    /** Close rows of much-blemished pears. */
    public static void renderBlemishes(Path folder, Dataset.Split split, int scenes, long seed) {
        render(folder, split, scenes, seed, BlemishScenes::compose);
    }

    private static void render(
            Path folder,
            Dataset.Split split,
            int scenes,
            long seed,
            BiFunction<List<Variety>, RandomGenerator, LabelledPicture> composer) {
        boolean isKeptOut = split != Dataset.Split.TRAIN;
        long[] seeds =
                new SplittableRandom(isKeptOut ? ~seed : seed).longs(scenes).toArray();
        List<Variety> varieties = Arrays.stream(Variety.values())
                .filter(variety -> Variety.KEPT_OUT_OF_TRAINING.contains(variety) == isKeptOut)
                .toList();
        YoloWriter writer = new YoloWriter(folder, split, ClassList.PEARS);
        IntStream.range(0, scenes).parallel().forEach(i -> {
            RandomGenerator random = new SplittableRandom(seeds[i]);
            writer.write("scene-" + i, composer.apply(varieties, random), random.nextInt(75, 98));
        });
    }
}
