package pearsort.synth;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.random.RandomGenerator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import pearsort.dataset.Dataset;
import pearsort.dataset.Datasets;
import pearsort.picture.LabelledPicture;
import pearsort.picture.Picture;
import pearsort.picture.PictureFiles;
import pearsort.sim.render.Cutout;

/** The photographs that scenes are made of. Without any, scenes are wholly rendered. */
public final class Material {
    private static final int LONG_SIDE = 640;
    private static final Pattern PICTURE_NUMBER = Pattern.compile("_?\\d+$");

    private final List<List<Cutout>> specimens;
    private final double[] cumulativeShares;
    private final List<Picture> backgrounds;

    /**
     * @param cutouts a YOLO dataset of single fruit with {@code masks} beside {@code images}; only its train split is read
     * @param backgroundFolder pictures with no pears
     */
    public Material(@Nullable Path cutouts, @Nullable Path backgroundFolder) {
        List<Dataset.Sample> samples = cutouts == null
                ? List.of()
                : Datasets.open(cutouts, Dataset.Split.TRAIN).samples();
        specimens = List.copyOf(samples.stream()
                .collect(Collectors.groupingBy(
                        sample -> PICTURE_NUMBER
                                .matcher(PictureFiles.stem(sample.file()))
                                .replaceAll(""),
                        TreeMap::new,
                        Collectors.mapping(Material::load, Collectors.toList())))
                .values());
        // Many pictures of one specimen count for more than a few, but not in proportion.
        cumulativeShares = specimens.stream()
                .mapToDouble(pictures -> Math.pow(pictures.size(), 0.85))
                .toArray();
        Arrays.parallelPrefix(cumulativeShares, Double::sum);
        backgrounds = backgroundFolder == null
                ? List.of()
                : PictureFiles.list(backgroundFolder).stream()
                        .map(file -> PictureFiles.read(file).fitWithin(LONG_SIDE))
                        .toList();
    }

    private static Cutout load(Dataset.Sample sample) {
        LabelledPicture fruit = sample.load().fitWithin(LONG_SIDE);
        Picture mask = PictureFiles.read(Datasets.maskOf(sample.file()));
        return new Cutout(
                fruit.picture(),
                mask.resize(fruit.picture().width(), fruit.picture().height()),
                fruit.labels());
    }

    boolean hasCutouts() {
        return !specimens.isEmpty();
    }

    Cutout cutout(RandomGenerator random) {
        int index =
                Arrays.binarySearch(cumulativeShares, random.nextDouble(cumulativeShares[cumulativeShares.length - 1]));
        List<Cutout> pictures = specimens.get(index < 0 ? -index - 1 : index);
        return pictures.get(random.nextInt(pictures.size()));
    }

    Optional<Picture> background(RandomGenerator random) {
        return backgrounds.isEmpty()
                ? Optional.empty()
                : Optional.of(backgrounds.get(random.nextInt(backgrounds.size())));
    }
}
