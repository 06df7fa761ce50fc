package pearsort.nets.convnext;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import pearsort.nets.CompleteIou;
import pearsort.nets.Ops;
import pearsort.nets.Variant;
import pearsort.nets.blocks.PathAggregation;
import pearsort.nets.blocks.YoloBlocks;
import pearsort.nets.heads.DenseHead;
import pearsort.nets.heads.DenseNetwork;

/**
 * YOLO11n has eight C3k2 blocks, four in the backbone and four in the neck. The number in this network's name says how
 * many of them, from the first on, are ConvNeXt V2 blocks instead. See docs/networks.md.
 */
public final class ConvNextYolo extends DenseNetwork {
    private static final String CONVNEXT = "convnext";
    private static final String GRN = "grn";
    private static final String SHSA = "shsa";
    public static final List<String> PARTS = List.of(CONVNEXT, GRN, SHSA);

    /** Begins the name of every parameter that pre-training teaches. */
    static final String BACKBONE = "backbone.";

    private static final int STAGES = 4;

    /** The stem's channels, of which all other widths are multiples. */
    private final int width;

    private final int replaced;

    public ConvNextYolo(Variant variant) {
        super(variant);
        width = variant.isNarrow() ? 8 : 16;
        replaced = has(CONVNEXT) ? Character.digit(variant.base().charAt("yolov11-".length()), 10) : 0;
    }

    @Override
    protected <T> T boxLoss(CompleteIou<T> overlap) {
        return overlap.generalisedLoss();
    }

    @Override
    public <T> List<T> forward(Ops<T> ops, T pictures) {
        YoloBlocks<T> blocks = new YoloBlocks<>(ops);
        ConvNextBlocks<T> own = new ConvNextBlocks<>(ops);
        List<T> stages = backbone(ops, pictures, stride -> UnaryOperator.identity());
        List<T> halves = ops.chunks(blocks.pointwise("psa.in", blocks.spp("sppf", stages.get(3)), 16 * width), 2);
        T attended = blocks.attentionBlock("psa", halves.get(1), 4 * width, width / 8, 1, 3);
        T top = blocks.pointwise("psa.out", blocks.join(halves.get(0), attended), 16 * width);
        List<T> levels = PathAggregation.of(
                ops,
                List.of(stages.get(1), stages.get(2), top),
                (name, joined, channels, site) -> STAGES + site < replaced
                        ? own.block(
                                name + ".convnext",
                                blocks.pointwise(name + ".in", joined, channels),
                                3,
                                has(GRN),
                                UnaryOperator.identity())
                        : blocks.c3k2(name, joined, channels, channels / 2, site == 3),
                4 * width,
                8 * width,
                16 * width);
        List<T> shown = IntStream.range(0, levels.size())
                .mapToObj(i -> has(SHSA) ? own.shsa("shsa." + i, levels.get(i), 8 << i) : levels.get(i))
                .toList();
        return new DenseHead<>(ops, classes()).forward("head", shown, 4 * width, true);
    }

    /** The maps of strides 4 to 32. {@code visible} gives, for a stride, what blanks its masked cells. */
    <T> List<T> backbone(Ops<T> ops, T pictures, IntFunction<UnaryOperator<T>> visible) {
        YoloBlocks<T> blocks = new YoloBlocks<>(ops);
        List<T> stages = new ArrayList<>();
        T x = visible.apply(2).apply(blocks.unit(BACKBONE + "stem", pictures, width, 3, 2));
        for (int stage = 0; stage < STAGES; stage++) {
            String name = BACKBONE + "p" + (stage + 2);
            UnaryOperator<T> blank = visible.apply(4 << stage);
            boolean isEarly = stage < 2;
            int channels = (2 * width) << stage;
            x = blank.apply(blocks.unit(name + ".down", x, channels, 3, 2));
            if (stage < replaced) {
                x = new ConvNextBlocks<>(ops).block(name + ".convnext", x, isEarly ? 7 : 3, has(GRN), blank);
                x = isEarly ? blocks.pointwise(name + ".widen", x, 2 * channels) : x;
            } else {
                x = blocks.c3k2(name, x, isEarly ? 2 * channels : channels, channels / 2, !isEarly);
            }
            x = blank.apply(x);
            stages.add(x);
        }
        return stages;
    }
}
