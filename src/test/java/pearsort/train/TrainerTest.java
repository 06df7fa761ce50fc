package pearsort.train;

import static org.assertj.core.api.Assertions.assertThat;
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
import pearsort.dataset.Datasets;
import pearsort.dataset.YoloWriter;
import pearsort.detect.Detector;
import pearsort.detect.OnnxModel;
import pearsort.detect.Tta;
import pearsort.eval.Evaluation;
import pearsort.eval.Scene;
import pearsort.eval.Scorer;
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

class TrainerTest {
    @TempDir
    Path folder;

    private Path scenes;

    /** One pear each, small, so that a few seconds of training are enough. */
    @BeforeEach
    void renderScenes() {
        scenes = folder.resolve("scenes");
        for (Dataset.Split split : List.of(Dataset.Split.TRAIN, Dataset.Split.VAL)) {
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

    private TrainingPlan plan(int steps, double holdOut, int patience, double rate, boolean bfloat16) {
        return new TrainingPlan(
                "test",
                "eclpod",
                List.of(scenes),
                List.of(),
                holdOut,
                new TrainingPlan.Length(steps, 0),
                patience,
                8,
                96,
                rate,
                bfloat16,
                1);
    }

    private Trainer trainer(TrainingPlan plan, String run) {
        return new Trainer(plan, TrainingData.of(plan, null), folder.resolve(run));
    }

    @Test
    void learnsToFindPearsThatItWasNotShown() {
        Trainer.Outcome outcome = trainer(plan(300, 0, 0, 0.006, false), "run").run(Recipe.SCRATCH);
        try (OnnxModel model = OnnxModel.open(Path.of(outcome.model()))) {
            List<Scene> found = Scorer.scenes(Datasets.open(scenes, Dataset.Split.VAL), new Detector(model), Tta.OFF);
            assertThat(Evaluation.of(found, List.of("pear")).map50()).isGreaterThan(0.8);
        }
    }

    @Test
    void aRunThatGainsNothingStopsEarlyAndKeepsItsBestCheckpoint() {
        // This check is better than any can be.
        trainer(plan(1000, 0.2, 1, 1e-4, false), "run").trainUpTo(Recipe.SHIPPED, 1);
        Checkpoint.read(folder.resolve("run/last.ckpt")).write(folder.resolve("run/best.ckpt"));
        new History(folder.resolve("run"), 0).add(new History.Round(1, 1, Map.of("box", 1.0), Map.of("mAP50", 3.0)));
        Trainer.Outcome outcome =
                trainer(plan(1000, 0.2, 1, 1e-4, false), "run").run(Recipe.SHIPPED);
        assertThat(outcome.steps()).isEqualTo(51);
        assertThat(outcome.bestStep()).isEqualTo(1);
    }

    @Test
    void heldOutPicturesComeFromTrainAndAreNotTrainedOn() {
        TrainingData data = TrainingData.of(plan(1, 0.2, 0, 0.006, false), null);
        List<Path> held = data.heldOut().get(0).samples().stream()
                .map(Dataset.Sample::file)
                .toList();
        assertThat(held).hasSizeBetween(4, 7).allMatch(file -> file.getParent().endsWith("train"));
        assertThat(data.train().get(0).samples())
                .extracting(Dataset.Sample::file)
                .hasSize(24 - held.size())
                .doesNotContainAnyElementsOf(held);
    }

    @Test
    void theRateCoolsByTheClockUnderATimeBudget() {
        TrainingPlan timed = plan(1, 0, 0, 1, false).with(new TrainingPlan.Length(0, 10), 1);
        assertThat(timed.rateAt(500, 120)).isEqualTo(1);
        assertThat(timed.rateAt(500, 600)).isEqualTo(0.02f);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aResumedRunEndsWithTheWeightsOfAnUnbrokenOne(boolean bfloat16) {
        TrainingPlan plan = plan(8, 0, 0, 0.006, bfloat16);
        trainer(plan, "whole").run(Recipe.SCRATCH);
        trainer(plan, "broken").trainUpTo(Recipe.SCRATCH, 5);
        trainer(plan, "broken").run(Recipe.SCRATCH);

        Checkpoint whole = Checkpoint.read(folder.resolve("whole").resolve(Trainer.WEIGHTS));
        Checkpoint resumed = Checkpoint.read(folder.resolve("broken").resolve(Trainer.WEIGHTS));
        assertThat(resumed.header()).isEqualTo(whole.header());
        assertThat(whole.weights())
                .isNotEmpty()
                .allSatisfy((name, values) ->
                        assertThat(resumed.weights().get(name)).as(name).containsExactly(values, within(1e-6f)));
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
