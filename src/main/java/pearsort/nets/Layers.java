package pearsort.nets;

import java.util.List;
import pearsort.nets.Parameter.Start;
import pearsort.nets.Parameter.Use;

/** The layers that all networks are built of. Each takes the name under which its parameters are kept. */
public class Layers<T> {
    /** A layer with fewer inputs or outputs than this is a first or last one to the optimiser. */
    private static final int LEAST_MIXED = 4;

    protected final Ops<T> ops;
    private final Unary activation;

    public Layers(Ops<T> ops, Unary activation) {
        this.ops = ops;
        this.activation = activation;
    }

    public final T activate(T x) {
        return ops.apply(activation, x);
    }

    /** Convolution, batch norm, activation. */
    public final T unit(String name, T x, int channels, int kernel, int stride) {
        return activate(normed(name, x, channels, kernel, stride, 1));
    }

    public final T pointwise(String name, T x, int channels) {
        return unit(name, x, channels, 1, 1);
    }

    /** Convolution and batch norm. */
    public final T normed(String name, T x, int channels, int kernel, int stride, int groups) {
        return batchNorm(
                name,
                conv(name, x, useOf(ops.channels(x) / groups, channels), channels, kernel, kernel, stride, groups));
    }

    /** A filter for each channel, and batch norm. */
    public final T depthwise(String name, T x, int kernel, int stride) {
        return normed(name, x, ops.channels(x), kernel, stride, ops.channels(x));
    }

    /** A filter for each channel, and a bias. */
    public final T filter(String name, T x, int rows, int columns) {
        int channels = ops.channels(x);
        return biased(name, conv(name, x, Use.FILTER, channels, rows, columns, 1, channels), Start.all(0));
    }

    /** A convolution and a bias. */
    public final T plain(String name, T x, int channels, int kernel) {
        return biased(
                name, conv(name, x, useOf(ops.channels(x), channels), channels, kernel, kernel, 1, 1), Start.all(0));
    }

    public final T linear(String name, T x, int channels) {
        return plain(name, x, channels, 1);
    }

    /** A linear layer at a network's end. */
    public final T output(String name, T x, int channels, Start bias) {
        return biased(name, conv(name, x, Use.FILTER, channels, 1, 1, 1, 1), bias);
    }

    /** The same, but it starts by giving its bias whatever it is shown. */
    public final T silentOutput(String name, T x, int channels, Start bias) {
        return biased(
                name,
                ops.conv(
                        x,
                        ops.parameter(name + ".weight", Use.FILTER, Start.all(0), channels, ops.channels(x), 1, 1),
                        1,
                        1),
                bias);
    }

    public final T biased(String name, T x, Start bias) {
        return ops.add(x, perChannel(name + ".bias", bias, ops.channels(x)));
    }

    public final T conv(String name, T x, Use use, int channels, int rows, int columns, int stride, int groups) {
        int inputs = ops.channels(x) / groups;
        Start start = Start.uniform(1 / Math.sqrt(inputs * rows * columns));
        return ops.conv(
                x, ops.parameter(name + ".weight", use, start, channels, inputs, rows, columns), stride, groups);
    }

    private static Use useOf(int inputs, int outputs) {
        return Math.min(inputs, outputs) < LEAST_MIXED ? Use.FILTER : Use.MATRIX;
    }

    public final T batchNorm(String name, T x) {
        int channels = ops.channels(x);
        return ops.batchNorm(
                x,
                normScale(name, channels),
                normShift(name, channels),
                ops.parameter(name + ".norm.mean", Use.STATISTIC, Start.all(0), channels),
                ops.parameter(name + ".norm.variance", Use.STATISTIC, Start.all(1), channels));
    }

    public final T layerNorm(String name, T x) {
        return ops.layerNorm(x, normScale(name, ops.channels(x)), normShift(name, ops.channels(x)));
    }

    final T normScale(String name, int channels) {
        return ops.parameter(name + ".norm.scale", Use.SCALE, Start.all(1), channels);
    }

    private T normShift(String name, int channels) {
        return ops.parameter(name + ".norm.shift", Use.SCALE, Start.all(0), channels);
    }

    public final T perChannel(String name, Start start, int channels) {
        return ops.parameter(name, Use.SCALE, start, 1, channels, 1, 1);
    }

    public final T join(T first, T second) {
        return ops.concat(List.of(first, second), 1);
    }
}
