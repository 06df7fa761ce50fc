package pearsort.train;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ai.djl.ndarray.NDArray;
import java.util.HashMap;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import pearsort.nets.Ops;
import pearsort.nets.Parameter;
import pearsort.nets.Weights;

/** Runs a module on the training engine with random weights, and offers the same weights as plain layers. */
final class ModuleBench {
    private final RandomGenerator random = new SplittableRandom(1);
    private final Map<String, Parameter> weights = new HashMap<>();
    private float[] result = {};

    Plain input(int channels, int rows, int columns) {
        return Plain.of(channels, rows, columns, (c, y, x) -> random.nextFloat(-1, 1));
    }

    static NDArray tensor(TorchOps ops, Plain map) {
        float[] values = new float[map.values().length];
        for (int i = 0; i < values.length; i++) {
            values[i] = (float) map.values()[i];
        }
        return ops.constant(values, 1, map.channels(), map.rows(), map.columns());
    }

    void run(Function<TorchOps, NDArray> module) {
        Map<String, float[]> known = new HashMap<>();
        try (TorchOps ops = new TorchOps(new Weights(Map.of(), 1), false)) {
            ops.scoped(false, () -> module.apply(ops));
            for (TorchOps.Live live : ops.parameters()) {
                Parameter parameter = live.start();
                for (int i = 0; i < parameter.values().length; i++) {
                    parameter.values()[i] += random.nextFloat(-0.3f, 0.3f);
                }
                weights.put(parameter.name(), parameter);
                known.put(parameter.name(), parameter.values());
            }
        }
        try (TorchOps ops = new TorchOps(new Weights(known, 1), false)) {
            result = ops.scoped(false, () -> ops.values(module.apply(ops)));
        }
    }

    void gave(Plain expected) {
        assertThat(IntStream.range(0, result.length).mapToDouble(i -> result[i]).toArray())
                .containsExactly(expected.values(), within(2e-4));
    }

    double weight(String name, int index) {
        return requireNonNull(weights.get(name), name).values()[index];
    }

    Plain perChannel(String name) {
        return Plain.of(requireNonNull(weights.get(name), name).values().length, 1, 1, (c, y, x) -> weight(name, c));
    }

    /** With its bias, if it has one. Its size and groups follow from its weight's shape. */
    Plain conv(String name, Plain in) {
        long[] shape = requireNonNull(weights.get(name + ".weight"), name).shape();
        int inputs = (int) shape[1];
        int rows = (int) shape[2];
        int columns = (int) shape[3];
        int size = inputs * rows * columns;
        Plain out = Plain.of(
                (int) shape[0],
                in.rows(),
                in.columns(),
                (c, y, x) -> Plain.sum(
                        size,
                        i -> weight(name + ".weight", c * size + i)
                                * in.at(
                                        inputs == in.channels() ? i / rows / columns : c,
                                        y + i / columns % rows - rows / 2,
                                        x + i % columns - columns / 2)));
        return weights.containsKey(name + ".bias") ? out.plus(perChannel(name + ".bias")) : out;
    }

    Plain batchNorm(String name, Plain in) {
        return affine(
                name,
                in.each((c, y, x) -> (in.at(c, y, x) - weight(name + ".norm.mean", c))
                        / Math.sqrt(weight(name + ".norm.variance", c) + Ops.BATCH_NORM_EPSILON)));
    }

    Plain normed(String name, Plain in) {
        return batchNorm(name, conv(name, in));
    }

    Plain layerNorm(String name, Plain in) {
        Plain centred = in.plus(in.meanOfChannels().map(mean -> -mean));
        return affine(
                name,
                centred.times(centred.times(centred)
                        .meanOfChannels()
                        .map(variance -> 1 / Math.sqrt(variance + Ops.LAYER_NORM_EPSILON))));
    }

    private Plain affine(String name, Plain in) {
        return in.times(perChannel(name + ".norm.scale")).plus(perChannel(name + ".norm.shift"));
    }
}
