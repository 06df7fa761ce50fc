package pearsort.nets.kanformer;

import java.util.List;
import pearsort.nets.Layers;
import pearsort.nets.Ops;
import pearsort.nets.Parameter.Start;
import pearsort.nets.Parameter.Use;
import pearsort.nets.Unary;

/** Group-rational Kolmogorov-Arnold layers: equation 5 on each group of channels, then a linear layer for its ω. */
public final class Kan<T> extends Layers<T> {
    private static final int GROUPS = 8;

    /** The polynomials are in x over this, so that a step of the optimiser moves all their terms about alike. */
    public static final double SPAN = 4;

    /** A function to start as: a0 to a5, b1 to b4, and the gain that keeps a unit normal's mean square at 1. */
    private record Rational(double[] above, double[] below, double gain) {}

    private static final Rational IDENTITY = new Rational(new double[] {0, 1, 0, 0, 0, 0}, new double[4], 1);

    /** SiLU is x/2 · (1 + tanh(x/2)), here with the [3/4] Padé approximant of tanh. */
    private static final Rational SILU = new Rational(
            new double[] {0, 1 / 2.0, 1 / 4.0, 3 / 56.0, 1 / 168.0, 1 / 3360.0},
            new double[] {0, 3 / 28.0, 0, 1 / 1680.0},
            2.81);

    private final boolean isRational;

    /** With {@code isRational} off, these are the plain layers of RT-DETR. */
    public Kan(Ops<T> ops, boolean isRational) {
        super(ops, Unary.RELU);
        this.isRational = isRational;
    }

    /** What stands before a first linear layer, where a perceptron has nothing. */
    public T entry(String name, T x) {
        return isRational ? rational(name, x, IDENTITY) : x;
    }

    /** What stands before a later one, where a perceptron has its activation. */
    public T bend(String name, T x) {
        return isRational ? rational(name, x, SILU) : activate(x);
    }

    T first(String name, T x, int channels) {
        return weigh(name, entry(name, x), channels, IDENTITY);
    }

    T later(String name, T x, int channels) {
        return weigh(name, bend(name, x), channels, SILU);
    }

    private T weigh(String name, T x, int channels, Rational before) {
        int inputs = ops.channels(x);
        T weight = ops.parameter(
                name + ".weight",
                Use.MATRIX,
                Start.uniform(Math.sqrt(3 * before.gain() / inputs)),
                channels,
                inputs,
                1,
                1);
        return biased(name, ops.conv(x, weight, 1, 1), Start.all(0));
    }

    private T rational(String name, T x, Rational start) {
        T grouped = ops.times(ops.reshape(x, 0, GROUPS, -1), 1 / SPAN);
        T above = polynomial(name + ".kan.a", grouped, start.above(), 0);
        T below = ops.mul(polynomial(name + ".kan.b", grouped, start.below(), 1), grouped);
        return ops.reshapeLike(ops.div(above, ops.plus(ops.abs(below), 1)), x);
    }

    /** By Horner's rule. The coefficients are those of the powers from {@code lowest} on. */
    private T polynomial(String name, T x, double[] start, int lowest) {
        Start scaled = (index, random) -> {
            int term = index / GROUPS;
            return start[term] * Math.pow(SPAN, term + lowest);
        };
        List<T> terms =
                ops.chunks(ops.parameter(name, Use.SCALE, scaled, 1, (long) start.length * GROUPS, 1), start.length);
        T sum = terms.get(start.length - 1);
        for (int term = start.length - 2; term >= 0; term--) {
            sum = ops.add(ops.mul(sum, x), terms.get(term));
        }
        return sum;
    }
}
