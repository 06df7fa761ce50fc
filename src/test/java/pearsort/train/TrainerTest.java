package pearsort.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pearsort.Fixtures;
import pearsort.dataset.Dataset;
import pearsort.dataset.YoloLayout;
import pearsort.dataset.YoloWriter;
import pearsort.detect.Detector;
import pearsort.detect.OnnxModel;
import pearsort.detect.Pass;
import pearsort.eval.Evaluation;
import pearsort.eval.Scene;
import pearsort.nets.Checkpoint;
import pearsort.picture.Box;
import pearsort.picture.ClassList;
import pearsort.picture.Label;
import pearsort.picture.LabelledPicture;
import pearsort.picture.Picture;
import pearsort.sim.render.Belt;
import pearsort.sim.render.Canvas;
import pearsort.sim.render.Lighting;
import pearsort.sim.render.Pose;
import pearsort.sim.render.Variety;
import pearsort.support.InputException;

class TrainerTest {
    @TempDir
    Path folder;

    private Path scenes;

    /** One pear each, small, so that a few seconds of training are enough. */
    @BeforeEach
    void renderScenes() {
        scenes = folder.resolve("scenes");
        for (Dataset.Split split : Dataset.Split.values()) {
            YoloWriter writer = new YoloWriter(scenes, split, ClassList.PEARS);
            for (int i = 0; i < 24; i++) {
                RandomGenerator random = new SplittableRandom(split == Dataset.Split.VAL ? 100 + i : i);
                Canvas canvas = Belt.any(100, 176, random).canvas(176, 0);
                Pose pose =
                        new Pose(random.nextDouble(50, 126), random.nextDouble(50, 126), random.nextDouble(6), 0, 0);
                canvas.draw(Fixtures.pear(Variety.ANJOU, 66, random.nextLong()), pose, Lighting.hood(random), 1.3);
                writer.write("s" + i, new LabelledPicture(canvas.photograph(0.5, 1, random), canvas.labels()), 90);
            }
        }
    }

    private TrainingPlan plan(int steps, boolean bfloat16) {
        return new TrainingPlan("eclpod", List.of(scenes), null, steps, 8, 96, 0.006, bfloat16, 1);
    }

    @Test
    void learnsToFindPearsThatItWasNotShown() {
        new Trainer(plan(300, false), folder.resolve("run")).start();
        try (OnnxModel model = OnnxModel.open(folder.resolve("run").resolve(Trainer.MODEL))) {
            Detector detector = new Detector(model);
            List<Scene> found = YoloLayout.open(scenes, Dataset.Split.VAL).samples().stream()
                    .map(Dataset.Sample::load)
                    .map(truth -> Scene.of(
                            truth, ClassList.PEARS, detector.detect(truth.picture(), 176, List.of(Pass.PLAIN), 0.01)))
                    .toList();
            assertThat(Evaluation.of(found, List.of("pear")).map50()).isGreaterThan(0.8);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aResumedRunEndsWithTheWeightsOfAnUnbrokenOne(boolean bfloat16) {
        new Trainer(plan(8, bfloat16), folder.resolve("whole")).start();
        new Trainer(plan(8, bfloat16), folder.resolve("broken")).run(Map.of(), null, 5);
        new Trainer(TrainingPlan.load(folder.resolve("broken")), folder.resolve("broken")).resume();

        Checkpoint whole = Checkpoint.read(folder.resolve("whole").resolve(Trainer.WEIGHTS));
        Checkpoint resumed = Checkpoint.read(folder.resolve("broken").resolve(Trainer.WEIGHTS));
        assertThat(resumed.header()).isEqualTo(whole.header());
        assertThat(whole.weights())
                .isNotEmpty()
                .allSatisfy((name, values) ->
                        assertThat(resumed.weights().get(name)).as(name).containsExactly(values, within(1e-6f)));
    }

    @Test
    void aNewRunNeverOverwritesAnOldOne() {
        new Trainer(plan(1, false), folder.resolve("run")).start();
        assertThatThrownBy(() -> new Trainer(plan(1, false), folder.resolve("run")).start())
                .isInstanceOf(InputException.class)
                .hasMessageContaining("--resume");
    }

    @Property(tries = 100, seed = "1", shrinking = net.jqwik.api.ShrinkingMode.OFF)
    void everyAugmentedBoxStillHoldsItsObject(@ForAll long seed) {
        Picture picture = Fixtures.grey(400, 300, 0);
        for (int y = 100; y < 180; y++) {
            Arrays.fill(picture.bgr(), (y * 400 + 60) * 3, (y * 400 + 180) * 3, (byte) 250);
        }
        LabelledPicture source = new LabelledPicture(picture, List.of(new Label("pear", new Box(60, 100, 180, 180))));
        LabelledPicture made = new Augmenter(new SplittableRandom(seed), 256, 1).make(() -> source);
        assertThat(made.labels()).isNotEmpty().allSatisfy(label -> {
            Box inner = label.box().grow(-3);
            assertThat(made.picture().at((int) inner.x0(), (int) inner.y0(), 1)).isGreaterThan(70);
            assertThat(made.picture().at((int) inner.x1(), (int) inner.y1(), 1)).isGreaterThan(70);
        });
    }
}
