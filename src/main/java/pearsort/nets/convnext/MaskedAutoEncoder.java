package pearsort.nets.convnext;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import pearsort.nets.LossOps;
import pearsort.nets.Network;
import pearsort.nets.Ops;
import pearsort.nets.Parameter.Start;
import pearsort.nets.Unary;
import pearsort.support.InputException;

/**
 * FCMAE: the backbone sees a picture with most of it blanked, and a decoder of one block paints the blanks. Only the
 * backbone is kept.
 */
public final class MaskedAutoEncoder {
    private static final double HIDDEN_SHARE = 0.6;
    private static final int PATCH = Network.STRIDE;
    private static final int PATCH_VALUES = 3 * PATCH * PATCH;

    /** Keeps the noise of a flat patch from being blown up into something to be painted. */
    private static final double LEAST_VARIANCE = 1e-3;

    private final ConvNextYolo network;

    /** @throws InputException if the network is of another family */
    public MaskedAutoEncoder(Network network) {
        if (!(network instanceof ConvNextYolo own)) {
            throw new InputException(network.name()
                    + ": this network has no masked pre-training; choose yolov11-4convnextv2 or its narrow scale.");
        }
        this.network = own;
    }

    public static boolean isKept(String parameter) {
        return parameter.startsWith(ConvNextYolo.BACKBONE);
    }

    /** For square pictures of so many patches a side: 1 where a patch is shown. Half of them are hidden by 2 x 2 patches. */
    public static float[] mask(int pictures, int side, Random random) {
        float[] shown = new float[pictures * side * side];
        for (int picture = 0; picture < pictures; picture++) {
            int block = side >= 4 && random.nextBoolean() ? 2 : 1;
            int blocks = (side + block - 1) / block;
            List<Integer> ranks =
                    IntStream.range(0, blocks * blocks).boxed().collect(Collectors.toCollection(ArrayList::new));
            Collections.shuffle(ranks, random);
            for (int i = 0; i < side * side; i++) {
                shown[picture * side * side + i] = ranks.get(i / side / block * blocks + i % side / block)
                                < Math.round(HIDDEN_SHARE * ranks.size())
                        ? 0
                        : 1;
            }
        }
        return shown;
    }

    /** The mean squared error over the hidden patches, each of which is to be painted with mean 0 and variance 1. */
    public <T> T loss(LossOps<T> ops, T pictures, float[] mask) {
        long[] shape = ops.shape(pictures);
        long side = shape[2] / PATCH;
        T shown = ops.constant(mask, shape[0], 1, side, side);
        T hidden = ops.sub(ops.constant(1), shown);
        T error = ops.sub(paint(ops, pictures, shown), patches(ops, pictures, side));
        return ops.div(ops.sum(ops.mul(ops.meanAlong(ops.mul(error, error), 1), hidden)), ops.sum(hidden));
    }

    /** One channel for each value of a patch. */
    public <T> T paint(Ops<T> ops, T pictures, T shown) {
        Map<Integer, T> masks = new HashMap<>();
        T mask = shown;
        for (int stride = PATCH; stride > 1; stride /= 2) {
            masks.put(stride, mask);
            mask = ops.upsample(mask);
        }
        T features = network.backbone(
                        ops, ops.mul(pictures, mask), stride -> x -> ops.mul(x, requireNonNull(masks.get(stride))))
                .get(3);
        ConvNextBlocks<T> blocks = new ConvNextBlocks<>(ops);
        int channels = ops.channels(features);
        T token = ops.mul(
                ops.sub(ops.constant(1), shown), blocks.perChannel("painter.token", Start.uniform(0.02), channels));
        T filled = ops.add(ops.mul(blocks.linear("painter.in", features, channels), shown), token);
        return blocks.silentOutput(
                "painter.out",
                blocks.block("painter", filled, 7, true, UnaryOperator.identity()),
                PATCH_VALUES,
                Start.all(0));
    }

    private static <T> T patches(Ops<T> ops, T pictures, long side) {
        T cut = ops.transpose(ops.reshape(pictures, 0, 3, side, PATCH, side, PATCH), 0, 1, 3, 5, 2, 4);
        T values = ops.reshape(cut, 0, PATCH_VALUES, side, side);
        T centred = ops.sub(values, ops.meanAlong(values, 1));
        return ops.div(
                centred, ops.apply(Unary.SQRT, ops.plus(ops.meanAlong(ops.mul(centred, centred), 1), LEAST_VARIANCE)));
    }
}
