package pearsort.nets;

import java.util.List;
import java.util.Map;
import pearsort.picture.Label;

/** ECLPOD: the HISNet backbone, the bulk feature pyramid (BFP) and an anchor head. See docs/model.md for the reading. */
final class Eclpod extends Network {
    static final String NAME = "eclpod";

    /** With ReLU for the paper's hard-swish. ONNX Runtime folds a ReLU into the convolution before it, and so saves a third. */
    static final String QUICK = NAME + Variant.RELU;

    private static final String GAD = "gad";
    private static final String LNBA = "lnba";
    private static final String BFP = "bfp";
    static final List<String> PARTS = List.of(GAD, LNBA, BFP);

    private final AnchorHead head;
    private final Unary activation;

    Eclpod(Variant variant) {
        super(variant);
        head = new AnchorHead(classes());
        activation = variant.base().equals(QUICK) ? Unary.RELU : Unary.HARD_SWISH;
    }

    @Override
    public boolean trainsInBfloat16() {
        return true;
    }

    @Override
    public Map<String, float[]> adopt(Checkpoint checkpoint) {
        return head.adopt(checkpoint.weights(), checkpoint.header().names());
    }

    @Override
    public <T> List<T> forward(Ops<T> ops, T pictures) {
        return head.forward(ops, new Blocks<>(ops, activation), bfp(ops, hisNet(ops, pictures)));
    }

    private <T> List<T> hisNet(Ops<T> ops, T pictures) {
        Blocks<T> blocks = new Blocks<>(ops, activation);
        T p1 = blocks.dwBlock("hisnet.p1.0", blocks.unit("hisnet.stem", pictures, 16, 3, 2), 16, 3, 1);
        T p2 = stage(ops, "hisnet.p2", p1, 32, 3, 3);
        T p3 = stage(ops, "hisnet.p3", p2, 64, 3, 3);
        T p4 = stage(ops, "hisnet.p4", p3, 128, 3, 5, 5, 5, 5, 5);
        T p5 = stage(ops, "hisnet.p5", p4, 256, 5, 5);
        return List.of(p3, p4, !has(GAD) ? p5 : blocks.gad("hisnet.gad", p5));
    }

    /** One DW-block for each kernel. The first halves the size; the rest have a shortcut, which speeds up training. */
    private <T> T stage(Ops<T> ops, String name, T input, int channels, int... kernels) {
        Blocks<T> blocks = new Blocks<>(ops, activation);
        T x = blocks.dwBlock(name + ".0", input, channels, kernels[0], 2);
        for (int i = 1; i < kernels.length; i++) {
            x = ops.add(x, blocks.dwBlock(name + "." + i, x, channels, kernels[i], 1));
        }
        return x;
    }

    private <T> List<T> bfp(Ops<T> ops, List<T> levels) {
        Blocks<T> blocks = new Blocks<>(ops, activation);
        T top = blocks.pointwise("bfp.lateral5", levels.get(2), 64);
        T down4 = merge(ops, "bfp.down4", ops.upsample(top), levels.get(1), 64);
        T middle = blocks.pointwise("bfp.lateral4", down4, 32);
        T out3 = merge(ops, "bfp.out3", ops.upsample(middle), levels.get(0), 48);
        T out4 = merge(ops, "bfp.out4", halve(blocks, "bfp.up4", out3, 32), middle, 64);
        T out5 = merge(ops, "bfp.out5", halve(blocks, "bfp.up5", out4, 64), top, 160);
        return !has(LNBA) || !has(BFP)
                ? List.of(out3, out4, out5)
                : List.of(
                        blocks.lnba("bfp.lnba3", out3), blocks.lnba("bfp.lnba4", out4), blocks.lnba("bfp.lnba5", out5));
    }

    /** Without BFP the neck is a PAN of the same widths, made of ordinary convolutions. */
    private <T> T merge(Ops<T> ops, String name, T first, T second, int channels) {
        Blocks<T> blocks = new Blocks<>(ops, activation);
        T both = ops.concat(List.of(first, second), 1);
        return !has(BFP)
                ? blocks.unit(name + ".plain", blocks.pointwise(name + ".join", both, channels), channels, 3, 1)
                : blocks.c3(name, both, channels);
    }

    private <T> T halve(Blocks<T> blocks, String name, T x, int channels) {
        return !has(BFP) ? blocks.unit(name, x, channels, 3, 2) : blocks.dwBlock(name, x, channels, 3, 2);
    }

    @Override
    public <T> T decode(Ops<T> ops, List<T> maps) {
        return head.decode(ops, maps);
    }

    @Override
    public <T> Map<String, T> loss(LossOps<T> ops, List<T> maps, List<List<Label>> labels) {
        return new AnchorLoss<>(ops, head, classes()).terms(maps, labels);
    }
}
