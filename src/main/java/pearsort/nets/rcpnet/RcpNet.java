package pearsort.nets.rcpnet;

import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import pearsort.nets.Ops;
import pearsort.nets.Variant;
import pearsort.nets.blocks.PathAggregation;
import pearsort.nets.blocks.YoloBlocks;
import pearsort.nets.heads.DenseHead;
import pearsort.nets.heads.DenseNetwork;

/** RCM and CFCG work on the backbone's three outputs, and PPA opens each level's head. See docs/networks.md. */
public final class RcpNet extends DenseNetwork {
    private static final String RCM = "rcm";
    private static final String CFCG = "cfcg";
    private static final String PPA = "ppa";
    public static final List<String> PARTS = List.of(RCM, CFCG, PPA);

    private static final int HEAD_CHANNELS = 32;

    /** The stem's channels, of which all other widths are multiples. */
    private final int width;

    private final int attentionSteps;

    public RcpNet(Variant variant) {
        super(variant);
        width = variant.isNarrow() ? 8 : 16;
        attentionSteps = variant.isNarrow() ? 1 : 2;
    }

    @Override
    public <T> List<T> forward(Ops<T> ops, T pictures) {
        YoloBlocks<T> blocks = new YoloBlocks<>(ops);
        RcpBlocks<T> own = new RcpBlocks<>(ops);
        List<T> levels = backbone(ops, pictures);
        levels = onEach(RCM, levels, own::rcm);
        levels = onEach(CFCG, levels, own::cfcg);
        levels = PathAggregation.of(
                ops,
                levels,
                (name, joined, channels, site) -> site == 3
                        ? blocks.c3k2(name, joined, channels, channels / 2, true)
                        : blocks.aggregate(
                                name,
                                List.of(blocks.pointwise(name + ".in", joined, channels / 2)),
                                1,
                                blocks::c3k,
                                channels),
                4 * width,
                8 * width,
                16 * width);
        levels = onEach(PPA, levels, (name, x) -> own.ppa(name, x, 5 * width));
        return new DenseHead<>(ops, classes()).forward("head", levels, 4 * width, true);
    }

    private <T> List<T> onEach(String part, List<T> levels, BiFunction<String, T, T> module) {
        return has(part)
                ? IntStream.range(0, levels.size())
                        .mapToObj(i -> module.apply(part + "." + i, levels.get(i)))
                        .toList()
                : levels;
    }

    private <T> List<T> backbone(Ops<T> ops, T pictures) {
        YoloBlocks<T> blocks = new YoloBlocks<>(ops);
        T p1 = blocks.unit("backbone.stem", pictures, width, 3, 2);
        T p2 = blocks.c3k2(
                "backbone.p2",
                blocks.activate(blocks.normed("backbone.down2", p1, 2 * width, 3, 2, 2)),
                4 * width,
                width,
                false);
        T p3 = blocks.c3k2(
                "backbone.p3",
                blocks.activate(blocks.normed("backbone.down3", p2, 4 * width, 3, 2, 4)),
                8 * width,
                2 * width,
                false);
        T p4 = rElan(blocks, "backbone.p4", blocks.unit("backbone.down4", p3, 8 * width, 3, 2), 8 * width, 4);
        T p5 = rElan(blocks, "backbone.p5", blocks.unit("backbone.down5", p4, 16 * width, 3, 2), 16 * width, 1);
        return List.of(p3, p4, p5);
    }

    /** YOLOv12's A2C2f: layer aggregation over pairs of area-attention blocks. */
    private <T> T rElan(YoloBlocks<T> blocks, String name, T x, int channels, int areas) {
        int hidden = channels / 2;
        BiFunction<String, T, T> block =
                (inner, part) -> blocks.attentionBlock(inner, part, hidden, hidden / HEAD_CHANNELS, areas, 5);
        return blocks.aggregate(
                name,
                List.of(blocks.pointwise(name + ".in", x, hidden)),
                attentionSteps,
                (inner, part) -> block.apply(inner + ".1", block.apply(inner + ".0", part)),
                channels);
    }
}
