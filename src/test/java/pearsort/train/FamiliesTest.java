package pearsort.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import ai.djl.ndarray.NDArray;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pearsort.detect.ClassMap;
import pearsort.detect.Detector;
import pearsort.detect.OnnxModel;
import pearsort.detect.Pass;
import pearsort.eval.Evaluation;
import pearsort.eval.Scene;
import pearsort.eval.Scorer;
import pearsort.export.NetworkSize;
import pearsort.export.OnnxExport;
import pearsort.nets.Checkpoint;
import pearsort.nets.Network;
import pearsort.nets.Parameter;
import pearsort.nets.Weights;
import pearsort.picture.ClassList;
import pearsort.picture.Label;
import pearsort.picture.LabelledPicture;
import pearsort.picture.Picture;
import pearsort.sim.render.Belt;
import pearsort.sim.render.Canvas;
import pearsort.sim.render.Lighting;
import pearsort.sim.render.Pear;
import pearsort.sim.render.Pose;
import pearsort.sim.render.Variety;

/** The four families as wholes. */
class FamiliesTest {
    private static final ClassList TWO = ClassList.of(List.of("green", "red"));
    private static final String FULL = "long";

    private static NetworkSize size(String name) {
        return NetworkSize.of(Network.named(name, TWO));
    }

    /** The papers give no GFLOPs where the column has 0. The rows with parts left out are their baselines. */
    @ParameterizedTest
    @CsvSource({
        "rcpnet, 3.74, 10.8",
        "rcpnet-no-rcm-no-cfcg-no-ppa, 2.52, 6.0",
        "yolov11-4convnextv2-no-convnext-no-shsa, 2.59, 6.4",
        "crlnet-s, 27, 0",
        "crlnet-m, 40, 0",
        "crlnet-l, 90, 0",
        "crlnet-l-no-lgem-no-rfam, 72.43, 0",
        "crlnet-l-no-depth, 60.12, 0",
        "grn-kanformer, 37.2, 114.5"
    })
    void eachIsWithinATenthOfItsPapersSize(String name, double millions, double gflops) {
        assertThat(size(name).parameters() / 1e6).isCloseTo(millions, withinPercentage(10));
        if (gflops > 0) {
            assertThat(size(name).gflops()).isCloseTo(gflops, withinPercentage(10));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"rcpnet", "yolov11-4convnextv2", "crlnet-s", "grn-kanformer"})
    void eachSwitchGivesANetworkOfItsOwn(String name) {
        List<String> parts = Network.named(name, TWO).family().parts();
        assertThat(parts.stream()
                        .map(part ->
                                size(Network.nameWithout(name, List.of(part))).parameters()))
                .doesNotHaveDuplicates()
                .doesNotContain(size(name).parameters());
    }

    @Test
    void theNumberInTheNameCountsTheConvNextBlocks() {
        Weights weights = new Weights(Map.of(), 1);
        var unused = new OnnxExport(Network.named("yolov11-7convnextv2-narrow", TWO), weights);
        assertThat(weights.untrained())
                .filteredOn(name -> name.endsWith("grn.gamma"))
                .hasSize(7);
    }

    /** Rendered pears with depth, squeezed to the size. */
    private static List<LabelledPicture> scenes(int count, int width, int height) {
        return IntStream.range(0, count)
                .mapToObj(seed -> {
                    RandomGenerator random = new SplittableRandom(seed);
                    Canvas canvas =
                            Belt.any(48, height, random).canvas(width, 0).withDepth();
                    List<String> names = new ArrayList<>();
                    for (int i = 0; i <= seed % 2; i++) {
                        names.add(TWO.classes().get(random.nextInt(2)));
                        Pose pose = new Pose(
                                width * (i + random.nextDouble(0.3, 0.7)) / (1 + seed % 2),
                                height * random.nextDouble(0.3, 0.7),
                                random.nextDouble(7),
                                0,
                                0);
                        Pear.Order order = new Pear.Order(
                                names.get(i).equals("red") ? Variety.RED : Variety.ANJOU,
                                random.nextDouble(50, 75),
                                Pear.Stem.MISSING,
                                List.of());
                        canvas.draw(
                                new Pear(order, 2, random),
                                pose,
                                Lighting.hood(random),
                                200.0 / Math.max(64, Math.min(width, height)));
                    }
                    List<Label> pears = canvas.labels().stream()
                            .filter(label -> label.name().equals(ClassList.PEAR))
                            .toList();
                    return new LabelledPicture(
                            canvas.photograph(0.5, 2, random),
                            IntStream.range(0, pears.size())
                                    .mapToObj(i ->
                                            new Label(names.get(i), pears.get(i).box()))
                                    .toList());
                })
                .toList();
    }

    private static Map<String, NDArray> loss(Network network, TorchOps ops, List<LabelledPicture> batch) {
        List<NDArray> maps = network.forward(
                ops, ops.input(batch.stream().map(LabelledPicture::picture).toList()));
        return network.loss(
                ops, maps, batch.stream().map(LabelledPicture::labels).toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"rcpnet-narrow", "yolov11-4convnextv2-narrow", "crlnet-narrow", "grn-kanformer-narrow"})
    void aNarrowNetworkLearnsEverywhereAndItsExportMatchesOnALanesStrip(String name) {
        runsBackwardAndMatchesItsExport(name, 640, 160);
    }

    @Tag(FULL)
    @ParameterizedTest
    @ValueSource(strings = {"rcpnet", "yolov11-4convnextv2", "crlnet-s", "crlnet-m", "crlnet-l", "grn-kanformer"})
    void aFullSizeNetworkLearnsEverywhereAndItsExportMatches(String name) {
        runsBackwardAndMatchesItsExport(name, 96, 160);
    }

    private static void runsBackwardAndMatchesItsExport(String name, int width, int height) {
        Network network = Network.named(name, ClassList.of(List.of("green", "red", "defect", "rot", "scab")));
        List<LabelledPicture> batch = scenes(2, width, height);
        Map<String, float[]> values = new HashMap<>();
        try (TorchOps ops = new TorchOps(stirred(network), false)) {
            // Statistics of these very pictures keep the signal alive through a hundred untrained layers.
            ops.forgetStatistics();
            ops.scoped(true, () -> {
                ops.backward(loss(network, ops, batch).values().stream()
                        .reduce(ops::add)
                        .orElseThrow());
                return 0;
            });
            Map<String, Float> slopes = ops.scoped(
                    false,
                    () -> ops.parameters().stream()
                            .filter(live -> live.start().use() == Parameter.Use.MATRIX)
                            .collect(Collectors.toMap(
                                    live -> live.start().name(),
                                    live -> live.array()
                                            .getGradient()
                                            .abs()
                                            .sum()
                                            .getFloat())));
            assertThat(slopes.values()).allMatch(Float::isFinite);
            // A level that no label is assigned to teaches its boxes nothing.
            assertThat(slopes.keySet())
                    .filteredOn(key -> slopes.get(key) == 0)
                    .allMatch(key -> key.matches(".*head\\.\\d\\.box.*"));
            ops.parameters().forEach(live -> values.put(live.start().name(), ops.values(live.array())));
            try (OnnxModel model =
                    new OnnxModel(name, new OnnxExport(network, new Weights(values, 0)).bytes(), ClassMap.NONE)) {
                matches(network, ops, model, batch.get(1).picture());
            }
        }
    }

    /**
     * With no parameter at a start of 0, behind which a wrong operation could hide. The norms are gentle, since at
     * their usual start a deep untrained network is chaotic, and makes whole pixels of a rounding error.
     */
    private static Weights stirred(Network network) {
        Map<String, float[]> values = new HashMap<>();
        try (TorchOps ops = new TorchOps(new Weights(Map.of(), 1), false)) {
            ops.scoped(true, () -> network.forward(ops, ops.input(List.of(Picture.unlit(64, 64)))));
            RandomGenerator random = new SplittableRandom(1);
            for (TorchOps.Live live : ops.parameters()) {
                float[] start = live.start().values();
                for (int i = 0; i < start.length && start[i] == 0; i++) {
                    start[i] = random.nextFloat(-0.05f, 0.05f);
                }
                if (live.start().name().endsWith(".norm.scale")) {
                    Arrays.fill(start, 0.3f);
                } else if (live.start().name().endsWith(".norm.shift")) {
                    Arrays.fill(start, 0.4f);
                }
                values.put(live.start().name(), start);
            }
        }
        return new Weights(values, 1);
    }

    private static void matches(Network network, TorchOps ops, OnnxModel model, Picture picture) {
        float[] trained = ops.scoped(
                false, () -> ops.values(network.decode(ops, network.forward(ops, ops.input(List.of(picture))))));
        FloatBuffer exported = model.run(picture);
        assertThat(exported.remaining()).isEqualTo(trained.length);
        double gap = gap(trained, exported, 4 + network.classes().names().size(), network.findsEachThingOnce());
        System.out.println("FIGURE " + network.name() + ": the export differs by " + gap);
        assertThat(gap).isLessThan(1e-3);
    }

    /** Boxes count in pixels. Queries whose scores tie may come in either order. */
    private static double gap(float[] trained, FloatBuffer exported, int rows, boolean isUnordered) {
        int places = trained.length / rows;
        return IntStream.range(0, places)
                .mapToDouble(place -> (isUnordered ? IntStream.range(0, places) : IntStream.of(place))
                        .mapToDouble(other -> IntStream.range(0, rows)
                                .mapToDouble(row ->
                                        Math.abs(trained[row * places + place] - exported.get(row * places + other)))
                                .max()
                                .orElseThrow())
                        .min()
                        .orElseThrow())
                .max()
                .orElseThrow();
    }

    @Tag(FULL)
    @ParameterizedTest
    @CsvSource({"rcpnet-narrow, 60", "yolov11-4convnextv2-narrow, 60", "crlnet-narrow, 60", "grn-kanformer-narrow, 100"
    })
    void aNarrowNetworkOverfitsSixteenPictures(String name, int steps) {
        Network network = Network.named(name, TWO);
        List<LabelledPicture> scenes = scenes(16, 96, 64);
        Checkpoint trained;
        try (TorchOps ops = new TorchOps(new Weights(Map.of(), 1), false)) {
            ops.seed(1);
            ops.forgetStatistics();
            Optimiser optimiser = new Optimiser(ops);
            for (int i = 1; i <= steps; i++) {
                int step = i;
                float rate = (float) (0.006 * Math.min(step / 8.0, Math.min(1, 2.0 * (steps - step) / steps)));
                ops.scoped(true, () -> optimiser.descend(loss(network, ops, scenes), step, rate));
            }
            trained = ops.scoped(false, () -> optimiser.checkpoint(network, steps));
        }
        try (OnnxModel model =
                new OnnxModel(name, OnnxExport.of(trained, Path.of(name)).bytes(), ClassMap.NONE)) {
            Detector detector = new Detector(model);
            List<Scene> found = scenes.stream()
                    .map(scene -> new Scene(
                            scene.labels().stream()
                                    .map(label -> new Scene.Truth(
                                            label.name(),
                                            label.box(),
                                            label.box().area(),
                                            false))
                                    .toList(),
                            detector.look(scene.picture(), 96, List.of(Pass.PLAIN), Scorer.LEAST_SCORE)))
                    .toList();
            double map50 = Evaluation.of(found, TWO.classes()).map50();
            System.out.println("FIGURE " + name + ": mAP50 " + map50 + " after " + steps + " steps");
            assertThat(map50).isGreaterThanOrEqualTo(0.9);
            try (TorchOps ops = new TorchOps(new Weights(trained.weights(), 0), false)) {
                matches(network, ops, model, scenes.get(1).picture());
            }
        }
    }
}
