package pearsort.detect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import pearsort.Fixtures;
import pearsort.Needs;
import pearsort.dataset.Dataset;
import pearsort.dataset.Datasets;
import pearsort.picture.Box;
import pearsort.picture.Label;
import pearsort.picture.Picture;
import pearsort.picture.PictureFiles;
import pearsort.sim.render.Belt;
import pearsort.sim.render.Canvas;
import pearsort.sim.render.Lighting;
import pearsort.sim.render.Pose;
import pearsort.sim.render.Variety;

class DetectorTest {
    private static Detection box(String name, double score, double x) {
        return new Detection(name, score, new Box(x, 0, x + 100, 100), Map.of());
    }

    private static List<Detection> detect(Picture picture, List<Pass> passes) {
        return Fixtures.detector().search(picture, passes, 0.35);
    }

    @Test
    void matchingBoxesAreAveragedAndLoneOnesMarkedDown() {
        List<Detection> fused = BoxFusion.acrossPasses(List.of(
                List.of(box("pear", 0.9, 0), box("defect", 0.6, 0)),
                List.of(box("pear", 0.6, 10)),
                List.of(box("pear", 0.3, 12))));
        assertThat(fused).extracting(Detection::className).containsExactly("pear", "defect");
        assertThat(fused.get(0).box().x0()).isCloseTo((0.6 * 10 + 0.3 * 12) / 1.8, within(1e-9));
        assertThat(fused.get(0).score()).isCloseTo(0.6, within(1e-9));
        assertThat(fused.get(1).score()).isCloseTo(0.2, within(1e-9));
    }

    @Test
    void autoSharesThePassesAmongSuccessiveFrames() {
        assertThat(LongStream.range(7, 10).boxed().flatMap(frame -> Tta.AUTO.passes(frame).stream()))
                .containsExactlyInAnyOrder(Pass.values());
    }

    @ParameterizedTest
    @EnumSource(Pass.class)
    void everyPassPutsItsBoxesBackInThePicturesOwnPixels(Pass pass) {
        RandomGenerator random = new SplittableRandom(5);
        Canvas canvas = new Belt(Belt.Style.FLAT, 0x303030, 300, 411, random).canvas(1001, 0);
        canvas.draw(Fixtures.pear(Variety.ROCHA, 66, 5), new Pose(250, 230, 1, 0, 0), Lighting.hood(random), 0.4);
        List<Detection> found = detect(canvas.photograph(0.6, 1, random), List.of(pass));
        for (Label truth : canvas.labels().stream()
                .filter(label -> !label.name().equals("calyx"))
                .toList()) {
            assertThat(found)
                    .filteredOn(detection -> detection.className().equals(truth.name()))
                    .singleElement()
                    .satisfies(detection -> assertThat(detection.box().iou(truth.box()))
                            .isGreaterThan(truth.name().equals("pear") ? 0.9 : 0.6));
        }
    }

    @ParameterizedTest
    @CsvSource({"3000, 0.9", "2000, 0.09", "200, 0.6"})
    void distantFruitAndCloseUpsAreFoundWithNoSizeGiven(int side, double mmPerPixel) {
        RandomGenerator random = new SplittableRandom(7);
        Canvas canvas = Canvas.of(Fixtures.grey(side, side * 3 / 4, 70));
        canvas.draw(
                Fixtures.pear(Variety.COMICE, 66, 7),
                new Pose(side / 2.0, side * 3 / 8.0, 0.3, 0, 0),
                Lighting.hood(random),
                mmPerPixel);
        List<Detection> found = detect(canvas.photograph(0.6, 1, random), List.of(Pass.PLAIN));
        assertThat(canvas.labels())
                .filteredOn(label -> !label.name().equals("calyx"))
                .hasSize(2)
                .allSatisfy(truth -> assertThat(found)
                        .anyMatch(detection -> detection.className().equals(truth.name())
                                && detection.box().iou(truth.box()) > 0.5));
    }

    /** There are 27 styles and colours of belt, and a model may be misled by only one of them. */
    @Property(tries = 150, seed = "1", shrinking = net.jqwik.api.ShrinkingMode.OFF)
    void findsNothingOnAnEmptyBelt(@ForAll long seed) {
        RandomGenerator random = new SplittableRandom(seed);
        assertThat(detect(
                        Belt.any(192, 256, random)
                                .canvas(640, random.nextDouble(192))
                                .photograph(0.6, 2, random),
                        Tta.ALWAYS.passes(0)))
                .isEmpty();
    }

    @Test
    void findsThePearInThePhotographsOfARealLine() {
        List<Dataset.Sample> photos = Datasets.open(Needs.shared("data/photos"), Dataset.Split.VAL).samples().stream()
                .filter(sample -> PictureFiles.stem(sample.file()).startsWith("line-"))
                .toList();
        long found = photos.stream()
                .map(Dataset.Sample::load)
                .filter(photo -> {
                    Box pear = photo.labels().stream()
                            .filter(label -> label.name().equals("pear"))
                            .findFirst()
                            .orElseThrow()
                            .box();
                    return detect(photo.picture(), Tta.ALWAYS.passes(0)).stream()
                            .anyMatch(detection -> detection.role() == Role.FRUIT
                                    && detection.box().iou(pear) > 0.7);
                })
                .count();
        assertThat(photos).hasSize(16);
        assertThat(found).isGreaterThanOrEqualTo(15);
    }
}
