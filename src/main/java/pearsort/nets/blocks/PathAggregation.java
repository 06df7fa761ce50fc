package pearsort.nets.blocks;

import java.util.List;
import pearsort.nets.Layers;
import pearsort.nets.Ops;
import pearsort.nets.Unary;

/** The usual neck: from the coarsest of three levels down to the finest, and up again. */
public final class PathAggregation {
    /** Makes one map of two that are joined. Its site counts the four merges in order, from 0. */
    public interface Merge<T> {
        T merge(String name, T joined, int channels, int site);
    }

    private PathAggregation() {}

    /** Levels go finest first, and so do the widths of the result. */
    public static <T> List<T> of(Ops<T> ops, List<T> levels, Merge<T> merge, int... widths) {
        Layers<T> layers = new Layers<>(ops, Unary.SILU);
        T down4 = merge.merge("neck.down4", layers.join(ops.upsample(levels.get(2)), levels.get(1)), widths[1], 0);
        T out3 = merge.merge("neck.out3", layers.join(ops.upsample(down4), levels.get(0)), widths[0], 1);
        T out4 = merge.merge(
                "neck.out4", layers.join(layers.unit("neck.up4", out3, widths[0], 3, 2), down4), widths[1], 2);
        T out5 = merge.merge(
                "neck.out5", layers.join(layers.unit("neck.up5", out4, widths[1], 3, 2), levels.get(2)), widths[2], 3);
        return List.of(out3, out4, out5);
    }
}
