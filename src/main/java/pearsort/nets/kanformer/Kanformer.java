package pearsort.nets.kanformer;

import java.util.List;
import java.util.Map;
import pearsort.nets.LossOps;
import pearsort.nets.Network;
import pearsort.nets.Ops;
import pearsort.nets.Variant;
import pearsort.nets.heads.Scores;
import pearsort.nets.heads.SetLoss;
import pearsort.picture.Label;

/** Backbone, hybrid encoder and query decoder. See docs/networks.md for the reading. */
public final class Kanformer extends Network {
    private static final String GHOST = "ghost";
    private static final String S2 = "s2";
    private static final String MCFA = "mcfa";
    private static final String KAN = "kan";
    public static final List<String> PARTS = List.of(GHOST, S2, MCFA, KAN);

    private final Scale scale;

    public Kanformer(Variant variant) {
        super(variant);
        scale = variant.isNarrow() ? Scale.NARROW : Scale.FULL;
    }

    @Override
    public boolean findsEachThingOnce() {
        return true;
    }

    @Override
    public <T> List<T> forward(Ops<T> ops, T pictures) {
        List<T> stages = new GhostResNet<>(ops, has(GHOST)).stages(pictures, scale);
        return new QueryDecoder<>(ops, scale, classes(), has(KAN))
                .forward(new HybridEncoder<>(ops, scale).forward(stages, has(S2), has(MCFA)));
    }

    @Override
    public <T> T decode(Ops<T> ops, List<T> maps) {
        return new Scores(classes()).decode(ops, maps.get(maps.size() - 2), maps.get(maps.size() - 1));
    }

    @Override
    public <T> Map<String, T> loss(LossOps<T> ops, List<T> maps, List<List<Label>> labels) {
        return new SetLoss<>(ops, classes()).terms(maps, labels);
    }
}
