package pearsort.nets.crlnet;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import pearsort.nets.Ops;
import pearsort.nets.Variant;
import pearsort.nets.blocks.PathAggregation;
import pearsort.nets.blocks.YoloBlocks;
import pearsort.nets.heads.DenseHead;
import pearsort.nets.heads.DenseNetwork;

/** Two GELAN backbones, fused at three levels, under YOLOv9's neck, head and auxiliary branch. See docs/networks.md. */
public final class CrlNet extends DenseNetwork {
    private static final String LGEM = "lgem";
    private static final String RFAM = "rfam";
    private static final String ROUGH = "rough";
    private static final String FINE = "fine";
    private static final String DEPTH = "depth";
    private static final String AUXILIARY = "auxiliary";
    public static final List<String> PARTS = List.of(LGEM, RFAM, ROUGH, FINE, DEPTH, AUXILIARY);

    private static final int LEVELS = 3;

    /** The stem's channels, of which all other widths are multiples. */
    private final int width;

    private final boolean hasAuxiliary;

    public CrlNet(Variant variant) {
        super(variant);
        width = switch (variant.base()) {
            case "crlnet-l" -> 64;
            case "crlnet-m" -> 44;
            case "crlnet-s" -> 36;
            default -> 8;
        };
        // The branch nearly doubles a step's time, which a CPU cannot spare.
        hasAuxiliary = has(AUXILIARY) && !variant.isNarrow();
    }

    @Override
    public boolean takesDepth() {
        return has(DEPTH);
    }

    @Override
    public <T> List<T> forward(Ops<T> ops, T pictures) {
        YoloBlocks<T> blocks = new YoloBlocks<>(ops);
        List<T> fused = backbones(ops, pictures);
        List<T> levels = PathAggregation.of(
                ops,
                List.of(fused.get(0), fused.get(1), blocks.spp("spp", fused.get(2))),
                (name, joined, channels, site) -> blocks.elan(name, joined, channels, channels / 2),
                4 * width,
                8 * width,
                8 * width);
        DenseHead<T> head = new DenseHead<>(ops, classes());
        int boxWidth = Math.max(32, width);
        List<T> maps = new ArrayList<>(head.forward("head", levels, boxWidth, false));
        if (hasAuxiliary && ops.isTraining()) {
            maps.addAll(head.forward("auxiliary.head", auxiliary(ops, pictures, fused), 2 * boxWidth, false));
        }
        return maps;
    }

    private <T> List<T> backbones(Ops<T> ops, T pictures) {
        YoloBlocks<T> blocks = new YoloBlocks<>(ops);
        CrlBlocks<T> own = new CrlBlocks<>(ops);
        List<T> fused = new ArrayList<>();
        T colour = stem(blocks, "colour", pictures);
        T depth = takesDepth() ? stem(blocks, DEPTH, own.relief(ops.depth())) : colour;
        for (int level = 0; level < LEVELS; level++) {
            colour = stage(blocks, "colour", colour, level, UnaryOperator.identity());
            if (takesDepth()) {
                depth = stage(blocks, DEPTH, depth, level, UnaryOperator.identity());
                if (has(LGEM)) {
                    T weight = own.lgem("lgem." + level, colour, depth, 8 << level);
                    colour = ops.mul(colour, weight);
                    depth = ops.mul(depth, weight);
                }
            }
            fused.add(takesDepth() ? rfam(ops, "rfam." + level, colour, depth) : colour);
        }
        return fused;
    }

    private <T> T rfam(Ops<T> ops, String name, T colour, T depth) {
        CrlBlocks<T> own = new CrlBlocks<>(ops);
        boolean isRough = has(RFAM) && has(ROUGH);
        T first = isRough ? own.rough(name + ".rough.colour", colour, depth) : colour;
        T second = isRough ? own.rough(name + ".rough.depth", depth, colour) : depth;
        return has(RFAM) && has(FINE) ? own.fine(name + ".fine", first, second) : ops.add(first, second);
    }

    /** Down to stride 4. */
    private <T> T stem(YoloBlocks<T> blocks, String stream, T x) {
        T p2 = blocks.unit(stream + ".down2", blocks.unit(stream + ".stem", x, width, 3, 2), 2 * width, 3, 2);
        return blocks.elan(stream + ".p2", p2, 4 * width, width);
    }

    private <T> T stage(YoloBlocks<T> blocks, String stream, T x, int level, UnaryOperator<T> between) {
        T halved = between.apply(blocks.unit(stream + ".down" + (level + 3), x, entryWidth(level), 3, 2));
        return blocks.elan(stream + ".p" + (level + 3), halved, 8 * width, entryWidth(level) / 2);
    }

    private int entryWidth(int level) {
        return (level == 0 ? 4 : 8) * width;
    }

    /** A third backbone on the colour picture, to each stage of which the fused maps of its level and above are added. */
    private <T> List<T> auxiliary(Ops<T> ops, T pictures, List<T> fused) {
        YoloBlocks<T> blocks = new YoloBlocks<>(ops);
        List<T> levels = new ArrayList<>();
        T x = stem(blocks, AUXILIARY, pictures);
        for (int i = 0; i < LEVELS; i++) {
            int level = i;
            x = stage(blocks, AUXILIARY, x, level, halved -> {
                T coarser = null;
                for (int from = LEVELS - 1; from >= level; from--) {
                    T share =
                            blocks.linear("auxiliary.from" + from + ".to" + level, fused.get(from), entryWidth(level));
                    coarser = coarser == null ? share : ops.add(share, ops.upsample(coarser));
                }
                return ops.add(halved, requireNonNull(coarser));
            });
            levels.add(x);
        }
        return levels;
    }
}
