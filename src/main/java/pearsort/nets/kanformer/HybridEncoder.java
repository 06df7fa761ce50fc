package pearsort.nets.kanformer;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import pearsort.nets.Layers;
import pearsort.nets.Ops;
import pearsort.nets.Unary;
import pearsort.nets.blocks.Attention;
import pearsort.nets.blocks.YoloBlocks;

/** RT-DETR's neck: attention within the coarsest level (AIFI), then fusion across levels by MCFA or the original CCFF. */
final class HybridEncoder<T> extends Layers<T> {
    record Level<T>(T map, int stride) {}

    private final Scale scale;

    HybridEncoder(Ops<T> ops, Scale scale) {
        super(ops, Unary.SILU);
        this.scale = scale;
    }

    List<Level<T>> forward(List<T> stages, boolean hasS2, boolean hasMcfa) {
        IntFunction<T> projected = number -> normed("neck.s" + number, stages.get(number - 2), scale.width(), 1, 1, 1);
        T f5 = aifi(projected.apply(5));
        T p4 = fuse("neck.p4", 16, ops.upsample(pointwise("neck.lateral5", f5, scale.width())), projected.apply(4));
        T p3 = fuse("neck.p3", 8, ops.upsample(pointwise("neck.lateral4", p4, scale.width())), projected.apply(3));
        T finest =
                hasS2 ? activate(depthwise("neck.s2.fuse", ops.add(ops.upsample(p3), projected.apply(2)), 3, 1)) : p3;
        T b3 = hasS2 ? fuse("neck.s2.b3", 8, activate(depthwise("neck.s2.down", finest, 3, 2)), p3) : p3;
        T b4 = fuse("neck.b4", 16, halve("neck.down3", b3), p4);
        T b5 = fuse("neck.b5", 32, halve("neck.down4", b4), f5);
        List<Level<T>> levels = new ArrayList<>(List.of(new Level<>(finest, hasS2 ? 4 : 8)));
        if (hasS2 && !hasMcfa) {
            levels.add(new Level<>(b3, 8));
        }
        levels.add(new Level<>(hasMcfa ? mcfa(b3, b4, b5) : b4, 16));
        levels.add(new Level<>(b5, 32));
        return levels;
    }

    /** MCFA's third and fourth layers: the middle levels, each fused with its coarser neighbour under ECA, become one. */
    private T mcfa(T b3, T b4, T b5) {
        Attention<T> attention = new Attention<>(ops);
        T m4 = fuse("mcfa.m4", 16, attention.eca("mcfa.eca4", join(b4, ops.upsample(b5))));
        T m3 = ops.add(b3, pointwise("mcfa.m3", attention.eca("mcfa.eca3", join(b3, ops.upsample(m4))), scale.width()));
        return fuse("mcfa.y34", 16, halve("mcfa.down", m3), m4);
    }

    private T halve(String name, T x) {
        return unit(name, x, scale.width(), 3, 2);
    }

    private T fuse(String name, int stride, T first, T second) {
        return fuse(name, stride, join(first, second));
    }

    /** RepC3. The coarser its level, the cheaper a convolution is, and the more it has. */
    private T fuse(String name, int stride, T joined) {
        T deep = pointwise(name + ".in", joined, scale.width());
        for (int i = 0; i < Math.max(1, scale.fusionDepth() * stride / 16); i++) {
            deep = new YoloBlocks<>(ops).repConv(name + "." + i, deep);
        }
        return ops.add(deep, pointwise(name + ".bypass", joined, scale.width()));
    }

    private T aifi(T x) {
        Transformer<T> transformer = new Transformer<>(ops, scale.heads());
        T attended = transformer.selfAttention("aifi", x, transformer.waves(ops.cellCentres(x), scale.width()));
        T mixed = layerNorm("aifi.first", ops.add(x, attended));
        T hidden = ops.apply(Unary.GELU, linear("aifi.expand", mixed, scale.hidden()));
        return layerNorm("aifi.second", ops.add(mixed, linear("aifi.shrink", hidden, scale.width())));
    }
}
