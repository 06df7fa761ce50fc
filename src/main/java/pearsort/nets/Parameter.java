package pearsort.nets;

import java.util.Arrays;
import java.util.random.RandomGenerator;

/** One named tensor of a network's weights. */
public record Parameter(String name, Use use, long[] shape, float[] values) {
    /** How the optimiser treats a parameter. */
    public enum Use {
        /** Mixes channels inside the network. */
        MATRIX,
        /** A depthwise filter, or a first or last layer. */
        FILTER,
        /** A gain or an offset, which is never decayed. */
        SCALE,
        /** A running statistic, which has no gradient. */
        STATISTIC
    }

    /** The value that an element has before training. */
    public interface Start {
        double valueAt(int index, RandomGenerator random);

        static Start all(double value) {
            return (index, random) -> value;
        }

        static Start uniform(double bound) {
            return (index, random) -> random.nextDouble(-bound, bound);
        }
    }

    public static int sizeOf(long[] shape) {
        return Math.toIntExact(Arrays.stream(shape).reduce(1, (a, b) -> a * b));
    }

    public Parameter with(float[] newValues) {
        return new Parameter(name, use, shape, newValues);
    }
}
