package pearsort.dataset;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pearsort.Fixtures;
import pearsort.picture.Box;
import pearsort.picture.ClassList;
import pearsort.picture.Dehazing;
import pearsort.picture.Depth;
import pearsort.picture.Label;
import pearsort.picture.LabelledPicture;
import pearsort.picture.Picture;
import pearsort.sim.render.Variety;

class ReworkTest {
    private static final Label SPOT = new Label("pear", new Box(44, 6, 54, 14));

    private static LabelledPicture whiteSpot() {
        Picture picture = Picture.unlit(90, 80);
        Fixtures.grey(10, 8, 255)
                .with(new Depth(1, 1, new short[] {600}).resize(10, 8))
                .copyInto(picture, 44, 6);
        return new LabelledPicture(picture, List.of(SPOT));
    }

    @Property(tries = 20, seed = "1")
    void aLabelAndItsDepthFollowTheirBlock(@ForAll long seed) {
        LabelledPicture shuffled = new SubBlocks(4, 3).apply(whiteSpot(), new Random(seed));
        assertThat(shuffled.labels()).hasSize(1);
        Box box = shuffled.labels().get(0).box();
        for (int i = 0; i < 90 * 80; i++) {
            boolean isInside = box.contains(i % 90, Math.floorDiv(i, 90));
            assertThat(shuffled.picture().at(i % 90, i / 90, 0)).isEqualTo(isInside ? 255 : 0);
            assertThat(requireNonNull(shuffled.picture().depth()).at(i % 90, i / 90))
                    .isEqualTo(isInside ? 600 : 0);
        }
    }

    private static double gap(Picture a, Picture b) {
        return IntStream.range(0, a.bgr().length)
                .map(i -> Math.abs((a.bgr()[i] & 0xff) - (b.bgr()[i] & 0xff)))
                .average()
                .orElseThrow();
    }

    @Test
    void dehazingTakesAwayMostOfAKnownHaze() {
        Picture clear = Fixtures.laneFrames(
                        1, carrier -> List.of(Fixtures.lying(Fixtures.pear(Variety.WILLIAMS, 65, 1))))
                .get(0);
        // Something far off, as every hazy orchard has, shows the haze's own colour.
        Fixtures.grey(60, 40, 230).copyInto(clear, 0, 0);
        byte[] hazy = clear.bgr().clone();
        for (int i = 0; i < hazy.length; i++) {
            hazy[i] = (byte) (0.5 * (hazy[i] & 0xff) + 0.5 * 230);
        }
        assertThat(gap(Dehazing.apply(clear.recoloured(hazy)), clear))
                .isLessThan(gap(clear.recoloured(hazy), clear) / 3);
    }

    @Test
    void balancingCopiesThePurestPicturesOfARareClassUntilItsRatioIsMet() {
        BiFunction<String, String, Dataset.Sample> sample = (file, names) -> new Dataset.Sample(
                Path.of(file),
                Dataset.Split.TRAIN,
                names.chars()
                        .mapToObj(name -> new Label(Character.toString(name), SPOT.box()))
                        .toList(),
                List.of(),
                0);
        Dataset dataset = new Dataset(
                Path.of("."),
                ClassList.of(List.of("a", "b")),
                List.of(sample.apply("1", "aaaaaaaaab"), sample.apply("2", "b"), sample.apply("3", "aaa")));
        assertThat(Balancing.plan(dataset, 3))
                .extracting(copy -> copy.sample().file() + " " + copy.flip())
                .containsExactly("2 ACROSS", "2 DOWN");
        assertThat(Balancing.plan(dataset, 6)).isEmpty();
    }

    @Test
    void aCopyIsOfTheSameSpecimenAsItsOriginal(@TempDir Path folder) {
        new YoloWriter(folder.resolve("in"), Dataset.Split.TRAIN, ClassList.PEARS).write("clip7_12", whiteSpot(), 90);
        Rework rework = new Rework(Datasets.open(folder.resolve("in")), folder.resolve("out"));
        rework.add(rework.part(Dataset.Split.TRAIN).samples().get(0), "half_turn", Flip.HALF_TURN::apply);
        Dataset result = rework.result();
        assertThat(result.samples())
                .hasSize(2)
                .allMatch(sample -> Specimens.nameOf(result, sample).equals("clip7")
                        && sample.load().picture().depth() != null);
    }
}
