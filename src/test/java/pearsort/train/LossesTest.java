package pearsort.train;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ai.djl.ndarray.NDArray;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pearsort.nets.Network;
import pearsort.nets.Parameter;
import pearsort.nets.Weights;
import pearsort.picture.Box;
import pearsort.picture.ClassList;
import pearsort.picture.Label;

/** The anchor-free and the set loss, on maps small enough to work out by hand. */
class LossesTest {
    private static final ClassList ONE = ClassList.of(List.of("pear"));
    private static final List<Label> PEAR = List.of(new Label("pear", new Box(0, 0, 20, 20)));

    private static Map<String, Float> terms(
            TorchOps ops, Network network, List<float[]> maps, List<long[]> shapes, List<Label> labels) {
        return ops.scoped(
                false,
                () -> network.loss(ops, tensors(ops, maps, shapes), List.of(labels)).entrySet().stream()
                        .collect(Collectors.toMap(Map.Entry::getKey, term -> ops.values(term.getValue())[0])));
    }

    private static List<NDArray> tensors(TorchOps ops, List<float[]> maps, List<long[]> shapes) {
        return IntStream.range(0, maps.size())
                .mapToObj(i -> ops.constant(maps.get(i), shapes.get(i)))
                .toList();
    }

    @Test
    void theSetLossMatchesOneGuessAndAsksItToScoreItsIou() {
        // The first guess is the label moved right by 10, so their IoU is 1/3; the second lies far off. Both score 1/2.
        List<float[]> maps = List.of(new float[] {20, 90, 10, 90, 20, 20, 20, 20}, new float[] {0, 0});
        try (TorchOps ops = new TorchOps(new Weights(Map.of(), 1), false)) {
            Map<String, Float> terms = terms(
                    ops,
                    Network.named("grn-kanformer", ONE),
                    maps,
                    List.of(new long[] {1, 4, 1, 2}, new long[] {1, 1, 1, 2}),
                    PEAR);
            assertThat(terms.get("box")).isCloseTo(2 * (1 - 1 / 3f), within(1e-5f));
            assertThat(terms.get("distance")).isCloseTo(5 * 10 / 256f, within(1e-5f));
            assertThat(terms.get("class")).isCloseTo((float) ((1 + 0.75 / 4) * Math.log(2)), within(1e-5f));
        }
    }

    private static List<long[]> denseShapes() {
        return IntStream.range(0, 6)
                .mapToObj(i -> new long[] {1, i % 2 == 0 ? 64 : 1, 4 >> (i / 2), 4 >> (i / 2)})
                .toList();
    }

    @Test
    void theDenseLossOfEvenBinsAndOfAnEmptyPictureIsAsWorkedOut() {
        List<float[]> maps = denseShapes().stream()
                .map(shape -> new float[Parameter.sizeOf(shape)])
                .toList();
        try (TorchOps ops = new TorchOps(new Weights(Map.of(), 1), false)) {
            Network network = Network.named("yolov11-4convnextv2", ONE);
            assertThat(terms(ops, network, maps, denseShapes(), List.of()))
                    .containsOnlyKeys("class")
                    .extractingByKey("class")
                    .satisfies(loss -> assertThat(loss).isCloseTo((float) (0.5 * 21 * Math.log(2)), within(1e-4f)));
            // Four cells of stride 8 lie in the label. Each guesses a square of 120 pixels, for an IoU of 1/36.
            Map<String, Float> terms = terms(ops, network, maps, denseShapes(), PEAR);
            assertThat(terms.get("sides")).isCloseTo((float) (1.5 * 4 / 36 * Math.log(16)), within(1e-3f));
            assertThat(terms.get("box")).isCloseTo(7.5f * 4 / 36 * 35 / 36, within(1e-3f));
        }
    }

    /** The IoU that a score aims at takes no gradient, so the class term is tried on the logits alone. */
    @ParameterizedTest
    @CsvSource({"grn-kanformer, box, 0", "grn-kanformer, distance, 0", "grn-kanformer, class, 1"})
    void eachSetTermsGradientMatchesFiniteDifferences(String name, String term, int map) {
        List<float[]> maps = List.of(new float[] {17, 90, 13, 90, 23, 20, 18, 20}, new float[] {0.3f, -0.4f});
        List<long[]> shapes = List.of(new long[] {1, 4, 1, 2}, new long[] {1, 1, 1, 2});
        Network network = Network.named(name, ONE);
        try (TorchOps ops = new TorchOps(new Weights(Map.of(), 1), false)) {
            float[] gradient = ops.scoped(true, () -> {
                List<NDArray> tensors = tensors(ops, maps, shapes);
                tensors.get(map).setRequiresGradient(true);
                ops.backward(network.loss(ops, tensors, List.of(PEAR)).get(term));
                return ops.values(tensors.get(map).getGradient());
            });
            assertThat(gradient[0]).isNotZero();
            for (int i = 0; i < gradient.length; i++) {
                maps.get(map)[i] += 0.02f;
                float above =
                        requireNonNull(terms(ops, network, maps, shapes, PEAR).get(term));
                maps.get(map)[i] -= 0.04f;
                float below =
                        requireNonNull(terms(ops, network, maps, shapes, PEAR).get(term));
                maps.get(map)[i] += 0.02f;
                assertThat(gradient[i]).isCloseTo((above - below) / 0.04f, within(3e-4f));
            }
        }
    }
}
