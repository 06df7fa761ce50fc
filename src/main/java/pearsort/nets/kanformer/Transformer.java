package pearsort.nets.kanformer;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import pearsort.nets.Layers;
import pearsort.nets.Ops;
import pearsort.nets.Parameter.Start;
import pearsort.nets.Unary;
import pearsort.nets.blocks.Attention;

/** Self-attention, deformable attention and the waves that tell positions. */
public final class Transformer<T> extends Layers<T> {
    private static final int POINTS = 4;

    /** The slowest wave turns by one radian in about this many cells. */
    private static final double SLOWEST = 200;

    private final int heads;

    public Transformer(Ops<T> ops, int heads) {
        super(ops, Unary.RELU);
        this.heads = heads;
    }

    /** Sines and cosines of x and of y, which are the two channels of {@code places}. */
    T waves(T places, int channels) {
        int half = channels / 2;
        float[] rates = new float[half];
        float[] phases = new float[half];
        for (int i = 0; i < half; i++) {
            rates[i] = (float) Math.pow(SLOWEST, (i % 2 - i) / (double) half);
            phases[i] = (float) (i % 2 * Math.PI / 2);
        }
        T rate = ops.constant(rates, 1, half, 1, 1);
        T phase = ops.constant(phases, 1, half, 1, 1);
        return ops.concat(
                ops.chunks(places, 2).stream()
                        .map(axis -> ops.apply(Unary.SIN, ops.add(ops.mul(axis, rate), phase)))
                        .toList(),
                1);
    }

    T selfAttention(String name, T x, T position) {
        int channels = ops.channels(x);
        List<T> placed = ops.chunks(linear(name + ".qk", ops.add(x, position), 2 * channels), 2);
        return linear(
                name + ".project",
                new Attention<>(ops).attend(placed.get(0), placed.get(1), linear(name + ".value", x, channels), heads),
                channels);
    }

    /**
     * Each head of each query reads a few learned points about its box, in every level, and averages them by learned
     * weights. Centres and sizes are in pixels.
     */
    public T deformable(String name, T queries, T centres, T sizes, List<T> maps, List<Integer> strides) {
        int channels = ops.channels(queries);
        List<T> centre = ops.chunks(centres, 2);
        List<T> size = ops.chunks(ops.times(sizes, 0.5 / POINTS), 2);
        List<T> offsets = ops.chunks(
                silentOutput(name + ".offsets", queries, maps.size() * 2 * heads * POINTS, this::ray), 2 * maps.size());
        List<T> read = new ArrayList<>();
        for (int level = 0; level < maps.size(); level++) {
            T map = maps.get(level);
            List<T> places = new ArrayList<>();
            for (int axis = 0; axis < 2; axis++) {
                T pixels = ops.add(centre.get(axis), ops.mul(offsets.get(2 * level + axis), size.get(axis)));
                T across = ops.div(pixels, ops.times(ops.extent(map, 3 - axis), strides.get(level) / 2.0));
                places.add(ops.reshape(ops.plus(across, -1), -1, 1, POINTS, 0));
            }
            read.add(ops.gridSample(
                    ops.reshape(linear(name + ".value", map, channels), -1, channels / heads, 0, 0),
                    ops.concat(places, 1)));
        }
        T logits = silentOutput(name + ".weights", queries, heads * maps.size() * POINTS, Start.all(0));
        T weights = ops.softmax(ops.reshape(logits, -1, 1, (long) maps.size() * POINTS, 0), 2);
        return linear(
                name + ".project",
                ops.reshape(ops.sumAlong(ops.mul(ops.concat(read, 2), weights), 2), -1, channels, 1, 0),
                channels);
    }

    /** Each head's points start on a ray of its own, from near the box's centre to its edge. */
    private double ray(int channel, RandomGenerator unused) {
        double angle = 2 * Math.PI * (channel / POINTS % heads) / heads;
        boolean isX = channel / (POINTS * heads) % 2 == 0;
        return (channel % POINTS + 1) * (isX ? Math.cos(angle) : Math.sin(angle));
    }
}
