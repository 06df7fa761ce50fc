package pearsort.synth;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import pearsort.dataset.Dataset;
import pearsort.dataset.Datasets;
import pearsort.dataset.Specimens;
import pearsort.picture.LabelledPicture;
import pearsort.picture.Picture;
import pearsort.picture.PictureCache;
import pearsort.picture.PictureFiles;
import pearsort.sim.render.Cutout;

/** The photographs that scenes are made of. Without any, scenes are wholly rendered. */
public final class Material {
    private static final int LONG_SIDE = 640;

    private final List<List<Dataset.Sample>> specimens;
    private final double[] cumulativeShares;
    private final List<Path> backgrounds;
    private final PictureCache cache = new PictureCache();

    /**
     * Reads every picture, so that a broken one is refused before any scene is written.
     *
     * @param cutouts a YOLO dataset of single fruit with {@code masks} beside {@code images}; only its train split is read
     * @param backgroundFolder pictures with no pears
     */
    public Material(@Nullable Path cutouts, @Nullable Path backgroundFolder) {
        specimens = cutouts == null ? List.of() : specimensOf(Datasets.open(cutouts, Dataset.Split.TRAIN));
        // Many pictures of one specimen count for more than a few, but not in proportion.
        cumulativeShares = specimens.stream()
                .mapToDouble(pictures -> Math.pow(pictures.size(), 0.85))
                .toArray();
        Arrays.parallelPrefix(cumulativeShares, Double::sum);
        backgrounds = backgroundFolder == null ? List.of() : PictureFiles.list(backgroundFolder);
        specimens.stream().flatMap(List::stream).forEach(this::cutout);
        backgrounds.forEach(this::picture);
    }

    private static List<List<Dataset.Sample>> specimensOf(Dataset cutouts) {
        return List.copyOf(cutouts.samples().stream()
                .collect(Collectors.groupingBy(
                        sample -> Specimens.nameOf(cutouts, sample), TreeMap::new, Collectors.toList()))
                .values());
    }

    private Cutout cutout(Dataset.Sample sample) {
        LabelledPicture fruit = cache.get(sample.file(), () -> sample.load().fitWithin(LONG_SIDE));
        Picture mask = picture(Datasets.maskOf(sample.file()));
        return new Cutout(
                fruit.picture(),
                mask.resize(fruit.picture().width(), fruit.picture().height()),
                fruit.labels());
    }

    private Picture picture(Path file) {
        return cache.get(file, () -> new LabelledPicture(PictureFiles.read(file).fitWithin(LONG_SIDE), List.of()))
                .picture();
    }

    boolean hasCutouts() {
        return !specimens.isEmpty();
    }

    Cutout cutout(RandomGenerator random) {
        int index =
                Arrays.binarySearch(cumulativeShares, random.nextDouble(cumulativeShares[cumulativeShares.length - 1]));
        List<Dataset.Sample> pictures = specimens.get(index < 0 ? -index - 1 : index);
        return cutout(pictures.get(random.nextInt(pictures.size())));
    }

    Optional<Picture> background(RandomGenerator random) {
        return backgrounds.isEmpty()
                ? Optional.empty()
                : Optional.of(picture(backgrounds.get(random.nextInt(backgrounds.size()))));
    }
}
