package pearsort.train;

import ai.djl.ndarray.NDArray;
import ai.djl.pytorch.engine.PtNDArray;
import ai.djl.pytorch.jni.JniUtils;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import pearsort.nets.Checkpoint;
import pearsort.nets.Network;
import pearsort.nets.Parameter;
import pearsort.nets.Parameter.Use;

/**
 * Moves the weights, and keeps their average over recent steps, which is what ships. Matrices that mix channels take
 * orthogonalised momentum steps (Muon); everything else takes AdamW's. Both ignore the gradient's scale, so none is
 * clipped.
 */
final class Optimiser {
    private static final float MOMENTUM = 0.9f;
    private static final float SQUARES_KEPT = 0.99f;
    private static final float WEIGHT_DECAY = 0.04f;
    private static final double AVERAGE_KEPT = 0.998;
    private static final int NEWTON_SCHULZ_STEPS = 5;
    /** Gives an orthogonal step the size of a typical Adam step, so that one learning rate serves both. */
    private static final double ADAM_STEP_SIZE = 0.25;

    private static final String LIVE = "live/";
    private static final String AVERAGE = "average/";
    private static final String FIRST = "first/";
    private static final String SECOND = "second/";

    private final TorchOps ops;
    private final Map<String, float[]> saved = new HashMap<>();
    private final Map<String, NDArray> kept = new LinkedHashMap<>();

    Optimiser(TorchOps ops) {
        this.ops = ops;
    }

    /** The weights from which a resumed run goes on. */
    static Map<String, float[]> liveWeights(Checkpoint checkpoint) {
        Map<String, float[]> weights = new HashMap<>();
        checkpoint.state().forEach((key, values) -> {
            if (key.startsWith(LIVE)) {
                weights.put(key.substring(LIVE.length()), values);
            }
        });
        return weights;
    }

    void restore(Checkpoint checkpoint) {
        saved.putAll(checkpoint.state());
        checkpoint.weights().forEach((name, values) -> saved.put(AVERAGE + name, values));
    }

    /** Takes a step down the sum of a loss's terms, and returns their values. */
    Map<String, Double> descend(Map<String, NDArray> terms, int step, float rate) {
        Map<String, Double> values = new TreeMap<>();
        terms.forEach((name, term) -> values.put(name, (double) ops.values(term)[0]));
        if (!values.values().stream().allMatch(Double::isFinite)) {
            throw new IllegalStateException("The loss is no number at step " + step + "; resume with a lower --rate.");
        }
        ops.backward(terms.values().stream().reduce(ops::add).orElseThrow());
        step(step, rate);
        return values;
    }

    /** Takes step number {@code step}, counted from 1, and clears the gradients. */
    private void step(int step, float rate) {
        // The average is short at first, or it would remember the random start.
        float forget = (float) (1 - Math.min(AVERAGE_KEPT, step / (step + 9.0)));
        for (TorchOps.Live parameter : ops.parameters()) {
            NDArray weight = parameter.array();
            Use use = parameter.start().use();
            if (use != Use.STATISTIC) {
                NDArray gradient = weight.getGradient();
                NDArray change = use == Use.MATRIX ? muon(parameter, gradient) : adam(parameter, gradient, step);
                if (use != Use.SCALE) {
                    weight.muli(1 - rate * WEIGHT_DECAY);
                }
                weight.subi(change.mul(rate));
                JniUtils.zeroGrad((PtNDArray) weight);
            }
            NDArray average = kept(AVERAGE, parameter);
            average.addi(weight.sub(average).muli(forget));
        }
    }

    private NDArray adam(TorchOps.Live parameter, NDArray gradient, int step) {
        NDArray first = kept(FIRST, parameter).muli(MOMENTUM).addi(gradient.mul(1 - MOMENTUM));
        NDArray second = kept(SECOND, parameter)
                .muli(SQUARES_KEPT)
                .addi(gradient.square().muli(1 - SQUARES_KEPT));
        float unbiased = (float) (Math.sqrt(1 - Math.pow(SQUARES_KEPT, step)) / (1 - Math.pow(MOMENTUM, step)));
        return first.div(second.sqrt().addi(1e-8f)).muli(unbiased);
    }

    private NDArray muon(TorchOps.Live parameter, NDArray gradient) {
        NDArray momentum = kept(FIRST, parameter).muli(MOMENTUM).addi(gradient);
        NDArray matrix = momentum.mul(MOMENTUM)
                .addi(gradient)
                .reshape(gradient.getShape().get(0), -1);
        long rows = matrix.getShape().get(0);
        long columns = matrix.getShape().get(1);
        NDArray orthogonal = rows > columns ? orthogonalise(matrix.transpose()).transpose() : orthogonalise(matrix);
        return orthogonal
                .mul((float) (ADAM_STEP_SIZE * Math.sqrt((double) Math.max(rows, columns))))
                .reshape(gradient.getShape());
    }

    /** Drives every singular value of a wide matrix to about 1, by the quintic Newton-Schulz iteration of Muon. */
    private static NDArray orthogonalise(NDArray matrix) {
        NDArray x = matrix.div(matrix.square().sum().sqrt().addi(1e-9f));
        for (int i = 0; i < NEWTON_SCHULZ_STEPS; i++) {
            NDArray gram = x.matMul(x.transpose());
            NDArray polynomial = gram.matMul(gram).muli(2.0315f).subi(gram.muli(4.775f));
            x = polynomial.matMul(x).addi(x.muli(3.4445f));
        }
        return x;
    }

    private NDArray kept(String what, TorchOps.Live parameter) {
        Parameter start = parameter.start();
        return kept.computeIfAbsent(what + start.name(), key -> {
            float[] fresh = what.equals(AVERAGE) ? start.values() : new float[start.values().length];
            return ops.lasting(saved.getOrDefault(key, fresh), start.shape());
        });
    }

    Checkpoint checkpoint(Network network, int step) {
        Map<String, float[]> averages = new LinkedHashMap<>();
        Map<String, float[]> state = new LinkedHashMap<>();
        kept.forEach((key, array) -> {
            if (key.startsWith(AVERAGE)) {
                averages.put(key.substring(AVERAGE.length()), ops.values(array));
            } else {
                state.put(key, ops.values(array));
            }
        });
        ops.parameters().forEach(live -> state.put(LIVE + live.start().name(), ops.values(live.array())));
        return Checkpoint.of(network, step, averages, state);
    }
}
