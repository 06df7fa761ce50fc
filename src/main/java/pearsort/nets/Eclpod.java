package pearsort.nets;

import java.util.List;
import java.util.Map;
import pearsort.picture.ClassList;
import pearsort.picture.Label;

/** ECLPOD: the HISNet backbone, the bulk feature pyramid (BFP) and an anchor head. See docs/model.md for the reading. */
final class Eclpod implements Network {
    static final String NAME = "eclpod";

    private final ClassList classes;
    private final AnchorHead head;

    Eclpod(ClassList classes) {
        this.classes = classes;
        this.head = new AnchorHead(classes);
    }

    @Override
    public <T> List<T> forward(Ops<T> ops, T pictures) {
        return head.forward(ops, bfp(ops, hisNet(ops, pictures)));
    }

    private static <T> List<T> hisNet(Ops<T> ops, T pictures) {
        Blocks<T> blocks = new Blocks<>(ops);
        T p1 = blocks.dwBlock("hisnet.p1.0", blocks.cbh("hisnet.stem", pictures, 16, 3, 2), 16, 3, 1);
        T p2 = stage(ops, "hisnet.p2", p1, 32, 3, 3);
        T p3 = stage(ops, "hisnet.p3", p2, 64, 3, 3);
        T p4 = stage(ops, "hisnet.p4", p3, 128, 3, 5, 5, 5, 5, 5);
        T p5 = stage(ops, "hisnet.p5", p4, 256, 5, 5);
        return List.of(p3, p4, blocks.gad("hisnet.gad", p5));
    }

    /** One DW-block for each kernel. The first halves the size; the rest have a shortcut, which speeds up training. */
    private static <T> T stage(Ops<T> ops, String name, T input, int channels, int... kernels) {
        Blocks<T> blocks = new Blocks<>(ops);
        T x = blocks.dwBlock(name + ".0", input, channels, kernels[0], 2);
        for (int i = 1; i < kernels.length; i++) {
            x = ops.add(x, blocks.dwBlock(name + "." + i, x, channels, kernels[i], 1));
        }
        return x;
    }

    private static <T> List<T> bfp(Ops<T> ops, List<T> levels) {
        Blocks<T> blocks = new Blocks<>(ops);
        T top = blocks.pointwise("bfp.lateral5", levels.get(2), 64);
        T down4 = blocks.c3("bfp.down4", ops.concat(List.of(ops.upsample(top), levels.get(1)), 1), 64);
        T middle = blocks.pointwise("bfp.lateral4", down4, 32);
        T out3 = blocks.c3("bfp.out3", ops.concat(List.of(ops.upsample(middle), levels.get(0)), 1), 48);
        T up4 = blocks.dwBlock("bfp.up4", out3, 32, 3, 2);
        T out4 = blocks.c3("bfp.out4", ops.concat(List.of(up4, middle), 1), 64);
        T up5 = blocks.dwBlock("bfp.up5", out4, 64, 3, 2);
        T out5 = blocks.c3("bfp.out5", ops.concat(List.of(up5, top), 1), 160);
        return List.of(blocks.lnba("bfp.lnba3", out3), blocks.lnba("bfp.lnba4", out4), blocks.lnba("bfp.lnba5", out5));
    }

    @Override
    public <T> T decode(Ops<T> ops, List<T> maps) {
        return head.decode(ops, maps);
    }

    @Override
    public <T> Map<String, T> loss(LossOps<T> ops, List<T> maps, List<List<Label>> labels) {
        return new AnchorLoss<>(ops, head, classes).terms(maps, labels);
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public ClassList classes() {
        return classes;
    }
}
