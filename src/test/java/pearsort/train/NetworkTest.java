package pearsort.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import ai.djl.ndarray.NDArray;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pearsort.Fixtures;
import pearsort.detect.ClassMap;
import pearsort.detect.Detection;
import pearsort.detect.Detector;
import pearsort.detect.OnnxModel;
import pearsort.detect.Pass;
import pearsort.export.NetworkSize;
import pearsort.export.OnnxExport;
import pearsort.nets.Checkpoint;
import pearsort.nets.Network;
import pearsort.nets.Weights;
import pearsort.picture.Box;
import pearsort.picture.ClassList;
import pearsort.picture.Label;
import pearsort.picture.Picture;
import pearsort.sim.Crop;
import pearsort.sim.render.Variety;

class NetworkTest {
    private static final Network NETWORK = Checkpoint.shipped().network();
    private static final Path SHIPPED = Path.of("models/eclpod.ckpt");

    @Test
    void staysWithinThePapersSize() {
        NetworkSize export = NetworkSize.of(Network.named("eclpod", ClassList.PEARS));
        assertThat(export.parameters()).isBetween(450_000L, 580_000L);
        assertThat(export.gflops()).isBetween(1.0, 1.3);
    }

    @Test
    void theShippedModelIsTheExportOfTheShippedCheckpoint() {
        assertThat(Path.of("models/eclpod.onnx"))
                .hasBinaryContent(
                        OnnxExport.of(Checkpoint.read(SHIPPED), SHIPPED).bytes());
    }

    @ParameterizedTest
    @CsvSource({"640, 640", "160, 640", "256, 640", "416, 96", "32, 32"})
    void theExportMatchesTheTrainingEngine(int height, int width) {
        Picture picture = Fixtures.laneFrames(1, carrier -> new Crop(Variety.ROCHA, 1).load(1, carrier))
                .get(0)
                .resize(width, height);
        try (TorchOps ops = new TorchOps(new Weights(Checkpoint.read(SHIPPED).weights(), 0), false);
                OnnxModel model = OnnxModel.open(Fixtures.FLOAT_MODEL)) {
            float[] trained = ops.scoped(
                    false, () -> ops.values(NETWORK.decode(ops, NETWORK.forward(ops, ops.input(List.of(picture))))));
            FloatBuffer exported = model.run(picture);
            assertThat(exported.remaining()).isEqualTo(trained.length);
            // Boxes are in pixels, and are held to this too, but for the rounding of a side of hundreds.
            assertThat(IntStream.range(0, trained.length)
                            .mapToDouble(i -> Math.abs(exported.get(i) - trained[i]) - 5e-6 * Math.abs(trained[i]))
                            .max()
                            .orElseThrow())
                    .isLessThan(1e-3);
        }
    }

    @Test
    void aClassKeepsItsScoresWhateverItsNumberInTheNewList() {
        Network other = Network.named(NETWORK.name(), ClassList.of(List.of("leaf", "stem", "pear")));
        Picture picture = Fixtures.laneFrames(1, carrier -> List.of(Fixtures.lying(Fixtures.pear(Variety.BOSC, 60, 1))))
                .get(0);
        List<Detection> before = Fixtures.floatDetector().look(picture, 640, List.of(Pass.PLAIN), 0.6);
        try (OnnxModel model = new OnnxModel(
                "other",
                new OnnxExport(other, new Weights(other.adopt(Checkpoint.shipped()), 0)).bytes(),
                ClassMap.NONE)) {
            assertThat(new Detector(model).look(picture, 640, List.of(Pass.PLAIN), 0.6))
                    .isNotEmpty()
                    .zipSatisfy(
                            before.stream()
                                    .filter(found -> other.classes().classes().contains(found.className()))
                                    .toList(),
                            (now, then) -> {
                                assertThat(now.className()).isEqualTo(then.className());
                                assertThat(now.score()).isCloseTo(then.score(), within(1e-5));
                            });
        }
    }

    @ParameterizedTest
    @CsvSource({"gad, hisnet.gad", "lnba, bfp.lnba", "bfp, bfp.out3.bypass"})
    void eachSwitchTakesItsPartOut(String part, String prefix) {
        Weights weights = new Weights(Map.of(), 1);
        assertThat(new OnnxExport(Network.named(Network.nameWithout("eclpod", List.of(part)), ClassList.PEARS), weights)
                        .bytes())
                .isNotEmpty();
        assertThat(weights.untrained()).noneMatch(name -> name.startsWith(prefix));
        assertThat(Checkpoint.shipped().weights().keySet()).anyMatch(name -> name.startsWith(prefix));
    }

    private static List<NDArray> maps(TorchOps ops, List<float[]> values) {
        return IntStream.range(0, 3)
                .mapToObj(level -> ops.constant(values.get(level), 1, 42, 8 >> level, 8 >> level))
                .toList();
    }

    private static List<float[]> randomMaps() {
        Random random = new Random(1);
        return IntStream.range(0, 3)
                .mapToObj(level -> {
                    float[] values = new float[42 * (64 >> (2 * level))];
                    for (int i = 0; i < values.length; i++) {
                        values[i] = (float) random.nextGaussian() * 0.5f;
                    }
                    return values;
                })
                .toList();
    }

    private static float[] finestGradient(TorchOps ops, List<float[]> values, List<Label> labels, String term) {
        return ops.scoped(true, () -> {
            List<NDArray> maps = maps(ops, values);
            maps.forEach(map -> map.setRequiresGradient(true));
            ops.backward(NETWORK.loss(ops, maps, List.of(labels)).get(term));
            return ops.values(maps.get(0).getGradient());
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"box", "object", "class"})
    void eachLossTermsGradientMatchesFiniteDifferences(String term) {
        List<Label> labels =
                List.of(new Label("rot", new Box(11, 9, 26, 27)), new Label("pear", new Box(5, 4, 58, 61)));
        List<float[]> values = randomMaps();
        try (TorchOps ops = new TorchOps(new Weights(Map.of(), 1), false)) {
            float[] gradient = finestGradient(ops, values, labels, term);
            List<Integer> steepest = IntStream.range(0, gradient.length)
                    .boxed()
                    .sorted(Comparator.comparingDouble(i -> -Math.abs(gradient[i])))
                    .limit(12)
                    .toList();
            for (int i : steepest) {
                float original = values.get(0)[i];
                DoubleUnaryOperator loss = step -> {
                    values.get(0)[i] = original + (float) step;
                    return ops.scoped(
                            false,
                            () -> ops.values(NETWORK.loss(ops, maps(ops, values), List.of(labels))
                                    .get(term))[0]);
                };
                double slope = (loss.applyAsDouble(0.01) - loss.applyAsDouble(-0.01)) / 0.02;
                values.get(0)[i] = original;
                assertThat((double) gradient[i]).isNotZero().isCloseTo(slope, withinPercentage(5));
            }
        }
    }

    @Test
    void aPlainDefectLeavesTheKindsUntrainedAndAnEmptyBeltHasALoss() {
        try (TorchOps ops = new TorchOps(new Weights(Map.of(), 1), false)) {
            Function<String, float[]> ofKinds = name -> Arrays.copyOfRange(
                    finestGradient(ops, randomMaps(), List.of(new Label(name, new Box(11, 9, 26, 27))), "class"),
                    27 * 64,
                    42 * 64);
            assertThat(ofKinds.apply("defect")).containsOnly(0f);
            assertThat(ofKinds.apply("scab")).isNotEqualTo(ofKinds.apply("defect"));
            assertThat(IntStream.range(0, 192)
                            .mapToDouble(i -> finestGradient(ops, randomMaps(), List.of(), "object")[12 * 64 + i]))
                    .allMatch(slope -> slope > 0);
        }
    }
}
