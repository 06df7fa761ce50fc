package pearsort.nets.kanformer;

import java.util.ArrayList;
import java.util.List;
import pearsort.nets.Layers;
import pearsort.nets.Ops;
import pearsort.nets.Unary;

/** ResNet-50's four stages, of GhostResNet blocks or, without them, of its own bottlenecks. */
public final class GhostResNet<T> extends Layers<T> {
    /** The paper's Ratio of 0.25. */
    private static final int REDUCTION = 4;

    private final boolean isGhost;

    public GhostResNet(Ops<T> ops, boolean isGhost) {
        super(ops, Unary.RELU);
        this.isGhost = isGhost;
    }

    /** S2 to S5. */
    List<T> stages(T pictures, Scale scale) {
        T stem = isGhost
                ? ghost("backbone.stem", pictures, scale.stem(), 7, 2, true)
                : unit("backbone.stem", pictures, scale.stem(), 7, 2);
        T x = ops.maxPool(stem, 3, 2);
        List<T> stages = new ArrayList<>();
        for (int stage = 0; stage < scale.blocks().size(); stage++) {
            for (int i = 0; i < scale.blocks().get(stage); i++) {
                x = block(
                        "backbone.s" + (stage + 2) + "." + i,
                        x,
                        (REDUCTION * scale.stem()) << stage,
                        i == 0 && stage > 0 ? 2 : 1);
            }
            stages.add(x);
        }
        return stages;
    }

    public T block(String name, T x, int channels, int stride) {
        int inner = channels / REDUCTION;
        T narrow = mix(name + ".reduce", x, inner, 1, true);
        T filtered = isGhost
                ? activate(depthwise(name + ".dw", narrow, 3, stride))
                : unit(name + ".filter", narrow, inner, 3, stride);
        T shortcut =
                stride == 1 && ops.channels(x) == channels ? x : mix(name + ".shortcut", x, channels, stride, false);
        return activate(ops.add(mix(name + ".restore", filtered, channels, 1, false), shortcut));
    }

    private T mix(String name, T x, int channels, int stride, boolean activates) {
        return isGhost
                ? ghost(name, x, channels, 1, stride, activates)
                : maybeActive(normed(name, x, channels, 1, stride, 1), activates);
    }

    /** Half of the channels are convolved, and the other half are cheap filters of those. */
    private T ghost(String name, T x, int channels, int kernel, int stride, boolean activates) {
        T intrinsic = maybeActive(normed(name + ".intrinsic", x, channels / 2, kernel, stride, 1), activates);
        return join(intrinsic, maybeActive(depthwise(name + ".ghost", intrinsic, 3, 1), activates));
    }

    private T maybeActive(T x, boolean activates) {
        return activates ? activate(x) : x;
    }
}
