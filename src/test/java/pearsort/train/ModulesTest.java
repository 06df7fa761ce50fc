package pearsort.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static pearsort.train.ModuleBench.tensor;
import static pearsort.train.Plain.attended;
import static pearsort.train.Plain.most;
import static pearsort.train.Plain.sum;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.types.DataType;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pearsort.nets.Network;
import pearsort.nets.Ops;
import pearsort.nets.Weights;
import pearsort.nets.blocks.Attention;
import pearsort.nets.convnext.ConvNextBlocks;
import pearsort.nets.convnext.MaskedAutoEncoder;
import pearsort.nets.crlnet.CrlBlocks;
import pearsort.nets.kanformer.GhostResNet;
import pearsort.nets.kanformer.Kan;
import pearsort.nets.kanformer.Transformer;
import pearsort.nets.rcpnet.RcpBlocks;
import pearsort.picture.ClassList;

/** Each module against its paper's equations, in the reading of docs/networks.md, written out in loops. */
class ModulesTest {
    private final ModuleBench bench = new ModuleBench();
    private final Plain in = bench.input(8, 4, 6);
    private final Plain other = bench.input(8, 4, 6);

    private static Plain attention(Plain queries, Plain keys, Plain values, double scale) {
        return Plain.of(
                values.channels(),
                queries.rows(),
                queries.columns(),
                (c, y, x) -> attended(
                        keys.cells(),
                        j -> scale * sum(queries.channels(), k -> queries.at(k, y, x) * keys.at(k, j)),
                        j -> values.at(c, j)));
    }

    @Test
    void rcmIsEquations1To3() {
        bench.run(ops -> new RcpBlocks<>(ops).rcm("m", tensor(ops, in)));
        Plain rectangle = in.each((c, y, x) -> sum(6, i -> in.at(c, y, i)) / 6 + sum(4, i -> in.at(c, i, x)) / 4);
        Plain calibrated =
                bench.conv("m.down", bench.normed("m.across", rectangle).relu()).sigmoid();
        Plain fused = bench.conv("m.detail", in).times(calibrated);
        bench.gave(bench.conv(
                        "m.shrink",
                        bench.conv("m.expand", bench.batchNorm("m", fused)).gelu())
                .plus(in));
    }

    @Test
    void cfcgIsEquation6OverAPyramidOfTheMapsProportionsAndItsGate() {
        bench.run(ops -> new RcpBlocks<>(ops).cfcg("m", tensor(ops, in)));
        Plain six = in.pooled(6, 9);
        Plain three = six.pooled(3, 5);
        Plain two = three.pooled(2, 3);
        List<Plain> pyramid = List.of(six, three, two, two.pooled(1, 2));
        Plain contexts = Plain.of(
                8,
                1,
                77,
                (c, y, x) -> pyramid.stream()
                        .flatMapToDouble(level -> Arrays.stream(level.part(c, 1).values()))
                        .toArray()[x]);
        Plain context =
                attention(bench.conv("m.query", in), bench.conv("m.key", contexts), bench.conv("m.value", contexts), 1);
        Plain refined = context.plus(context.times(
                bench.conv("m.local", bench.conv("m.squeeze", context).relu()).map(Math::tanh)));
        bench.gave(in.plus(refined)
                .times(bench.conv("m.gate", bench.conv("m.reduce", in).relu()).sigmoid())
                .plus(in));
    }

    private Plain patchAware(String name, Plain map, int side) {
        Plain mean = map.meanOfChannels();
        Plain embedded = Plain.of(
                4,
                (4 + side - 1) / side,
                (6 + side - 1) / side,
                (c, y, x) -> sum(
                        side * side,
                        i -> bench.weight(name + ".embed.weight", c * side * side + i)
                                * mean.at(0, y * side + i / side, x * side + i % side)));
        Plain tokens =
                bench.conv(name + ".ffn", bench.layerNorm(name, embedded.plus(bench.perChannel(name + ".embed.bias"))));
        Plain weighted = tokens.each(
                (c, y, x) -> tokens.at(c, y, x) * attended(8, k -> tokens.at(k, y, x), k -> k == c ? 1 : 0));
        Plain task = bench.perChannel(name + ".task");
        Plain cosine = weighted.each((c, y, x) -> sum(8, k -> weighted.at(k, y, x) * task.at(k, 0))
                / Math.sqrt(sum(8, k -> Math.pow(weighted.at(k, y, x), 2)) * sum(8, k -> Math.pow(task.at(k, 0), 2))));
        Plain selected = bench.conv(name + ".select", weighted.times(cosine.map(value -> (1 + value) / 2)));
        return map.each((c, y, x) -> selected.between(
                c,
                Math.max(0, Math.min(selected.rows() - 1, (y + 0.5) / side - 0.5)),
                Math.max(0, Math.min(selected.columns() - 1, (x + 0.5) / side - 0.5))));
    }

    private Plain eca(String name, Plain map) {
        Plain means = map.pooled(1, 1);
        return map.times(means.each((c, y, x) -> sum(
                        3,
                        i -> c + i < 1 || c + i > 8 ? 0 : bench.weight(name + ".weight", i) * means.at(c + i - 1, 0)))
                .sigmoid());
    }

    @Test
    void ppaSumsItsBranchesAndGatesThemWhereItsPatchesDoNotFitTheMap() {
        bench.run(ops -> new RcpBlocks<>(ops).ppa("m", tensor(ops, in), 8));
        Plain skip = bench.normed("m.skip", in);
        Plain first = bench.normed("m.serial.0", in).relu();
        Plain second = bench.normed("m.serial.1", first).relu();
        Plain branches = skip.plus(patchAware("m.local", skip, 2))
                .plus(patchAware("m.global", skip, 8))
                .plus(first)
                .plus(second)
                .plus(bench.normed("m.serial.2", second).relu());
        Plain weighted = eca("m.eca", branches);
        Plain summary =
                weighted.meanOfChannels().join(Plain.of(1, 4, 6, (unused, y, x) -> most(8, c -> weighted.at(c, y, x))));
        bench.gave(bench.batchNorm(
                        "m", weighted.times(bench.conv("m.gate", summary).sigmoid()))
                .relu());
    }

    @Test
    void ecaGatesEachChannelByItsNeighbours() {
        bench.run(ops -> new Attention<>(ops).eca("m", tensor(ops, in)));
        bench.gave(eca("m", in));
    }

    @Test
    void areaAttentionKeepsEachHeadToItsChannelsAndEachCellToItsBand() {
        bench.run(ops ->
                new Attention<>(ops).attendInAreas(tensor(ops, in), tensor(ops, other), tensor(ops, other), 2, 4));
        bench.gave(in.each((c, y, x) -> attended(
                6,
                j -> sum(4, k -> in.at(c / 4 * 4 + k, y, x) * other.at(c / 4 * 4 + k, y, j)) / 2,
                j -> other.at(c, y, j))));
    }

    @Test
    void aConvNextBlockNormalisesGlobalResponsesBetweenItsTwoLinearLayers() {
        bench.run(ops -> new ConvNextBlocks<>(ops).block("m", tensor(ops, in), 7, true, UnaryOperator.identity()));
        Plain wide = bench.conv("m.expand", bench.layerNorm("m", bench.conv("m.dw", in)))
                .gelu();
        Plain norms = Plain.of(32, 1, 1, (c, y, x) -> Math.sqrt(sum(24, i -> Math.pow(wide.at(c, i), 2))));
        Plain shares = norms.map(norm -> norm / norms.meanOfChannels().at(0, 0));
        Plain calibrated = wide.times(shares)
                .times(bench.perChannel("m.grn.gamma"))
                .plus(bench.perChannel("m.grn.beta"))
                .plus(wide);
        bench.gave(bench.conv("m.shrink", calibrated).plus(in));
    }

    @Test
    void shsaAttendsOnAQuarterOfTheChannelsToPooledKeys() {
        Plain wide = in.join(other);
        bench.run(ops -> new ConvNextBlocks<>(ops).shsa("m", tensor(ops, wide), 16));
        Plain part = bench.layerNorm("m", wide.part(0, 4));
        Plain mixed = attention(
                bench.conv("m.query", part),
                bench.conv("m.key", part.pooled(2, 3)),
                bench.conv("m.value", part.pooled(2, 3)),
                0.25);
        bench.gave(
                bench.normed("m.project", mixed.join(wide.part(4, 12)).relu()).plus(wide));
    }

    private Plain perceptron(String name, Plain map) {
        return bench.conv(
                name + ".2",
                bench.conv(name + ".1", bench.conv(name + ".0", map)).relu());
    }

    @Test
    void lgemIsEquations1To6() {
        bench.run(ops -> new CrlBlocks<>(ops).lgem("m", tensor(ops, in), tensor(ops, other), 16));
        Plain deep = perceptron("m", in.join(other));
        Plain centred = deep.plus(deep.pooled(1, 1).map(mean -> -mean));
        double spread = Math.sqrt(centred.times(centred).pooled(1, 1).at(0, 0) + Ops.LAYER_NORM_EPSILON);
        Plain local = centred.map(value -> value / spread)
                .times(bench.perChannel("m.gain"))
                .plus(bench.conv("m.shortcut", in.join(other)));
        bench.gave(bench.conv("m.global", attention(local, local.pooled(2, 3), local.pooled(2, 3), 1))
                .sigmoid()
                .map(weight -> 2 * weight));
    }

    private Plain equation13(Plain map) {
        return bench.layerNorm("m", perceptron("m", map)).plus(bench.conv("m.shortcut", map));
    }

    @Test
    void roughFusionIsEquations10To13() {
        bench.run(ops -> new CrlBlocks<>(ops).rough("m", tensor(ops, in), tensor(ops, other)));
        Plain mixed = in.each((c, y, x) ->
                attended(8, k -> sum(24, i -> in.at(c, i) * other.at(k, i)) / 24, k -> other.at(k, y, x)));
        bench.gave(equation13(mixed).times(bench.perChannel("m.share")).plus(in));
    }

    @Test
    void fineFusionIsEquations14To18() {
        bench.run(ops -> new CrlBlocks<>(ops).fine("m", tensor(ops, in), tensor(ops, other)));
        UnaryOperator<Plain> weighed =
                map -> map.times(equation13(Plain.of(8, 4, 1, (c, y, x) -> most(6, i -> map.at(c, y, i))))
                                .sigmoid())
                        .times(equation13(Plain.of(8, 1, 6, (c, y, x) -> most(4, i -> map.at(c, i, x))))
                                .sigmoid());
        bench.gave(weighed.apply(in).plus(weighed.apply(other)));
    }

    @ParameterizedTest
    @CsvSource({"700, 660, 0, 680, 0.5", "1500, 1460, 0, 1480, 0.5", "0, 0, 0, 0, 0"})
    void depthEntersAsHeightAboveItsMeanWithHolesMarked(
            double belt, double fruit, double hole, double between, double height) {
        bench.run(ops -> new CrlBlocks<>(ops).relief(tensor(ops, new Plain(1, 2, 2, new double[] {
            belt, fruit, hole, between
        }))));
        bench.gave(new Plain(2, 2, 2, new double[] {-height, height, 0, 0, 2 * height, 2 * height, 0, 2 * height}));
    }

    private Plain ghost(String name, Plain map, UnaryOperator<Plain> activation) {
        Plain intrinsic = activation.apply(bench.normed(name + ".intrinsic", map));
        return intrinsic.join(activation.apply(bench.normed(name + ".ghost", intrinsic)));
    }

    @Test
    void aGhostResNetBlockHasNoReluAfterItsSecondGhost() {
        bench.run(ops -> new GhostResNet<>(ops, true).block("m", tensor(ops, in), 16, 1));
        Plain filtered =
                bench.normed("m.dw", ghost("m.reduce", in, Plain::relu)).relu();
        bench.gave(ghost("m.restore", filtered, map -> map)
                .plus(ghost("m.shortcut", in, map -> map))
                .relu());
    }

    @Test
    void aKanLayerIsEquation5WithOneFunctionAGroup() {
        Plain wide = in.join(other).map(value -> 4 * value);
        bench.run(ops -> new Kan<>(ops, true).bend("m", tensor(ops, wide)));
        bench.gave(wide.each((c, y, x) -> {
            double at = wide.at(c, y, x) / Kan.SPAN;
            return sum(6, i -> bench.weight("m.kan.a", 8 * i + c / 2) * Math.pow(at, i))
                    / (1 + Math.abs(sum(4, i -> bench.weight("m.kan.b", 8 * i + c / 2) * Math.pow(at, i + 1))));
        }));
    }

    @Test
    void aKanLayerStartsAsSilu() {
        Plain wide = in.map(value -> 4 * value);
        try (TorchOps ops = new TorchOps(new Weights(Map.of(), 1), false)) {
            assertThat(ops.scoped(false, () -> ops.values(new Kan<>(ops, true).bend("m", tensor(ops, wide)))))
                    .containsExactly(
                            ops.scoped(false, () -> ops.values(tensor(ops, wide.times(wide.sigmoid())))),
                            within(0.01f));
        }
    }

    @Test
    void deformableAttentionReadsItsPointsAboutTheBoxInEveryLevel() {
        Plain queries = bench.input(8, 1, 3);
        Plain centres = bench.input(2, 1, 3).map(value -> 20 + 15 * value);
        Plain sizes = bench.input(2, 1, 3).map(value -> 20 + 10 * value);
        List<Plain> maps = List.of(in, other.pooled(2, 3));
        bench.run(ops -> new Transformer<>(ops, 2)
                .deformable(
                        "m",
                        tensor(ops, queries),
                        tensor(ops, centres),
                        tensor(ops, sizes),
                        maps.stream().map(map -> tensor(ops, map)).toList(),
                        List.of(8, 16)));
        Plain offsets = bench.conv("m.offsets", queries);
        Plain logits = bench.conv("m.weights", queries);
        bench.gave(bench.conv(
                "m.project",
                queries.each((c, y, query) -> attended(8, j -> logits.at(c / 4 * 8 + j, query), j -> {
                    int level = j / 4;
                    IntToDoubleFunction place = axis -> (centres.at(axis, query)
                                            + offsets.at(16 * level + 8 * axis + c / 4 * 4 + j % 4, query)
                                                    / 8
                                                    * sizes.at(axis, query))
                                    / (8 << level)
                            - 0.5;
                    return bench.conv("m.value", maps.get(level))
                            .between(c, place.applyAsDouble(1), place.applyAsDouble(0));
                }))));
    }

    @Test
    void theMaskedAutoEncoderSeesNothingOfWhatIsHidden() {
        MaskedAutoEncoder encoder = new MaskedAutoEncoder(Network.named("yolov11-4convnextv2-narrow", ClassList.PEARS));
        float[] mask = MaskedAutoEncoder.mask(1, 3, new Random(1));
        assertThat(IntStream.range(0, 9).filter(i -> mask[i] == 0)).hasSize(5);
        Plain picture = bench.input(3, 96, 96);
        BiFunction<TorchOps, Integer, NDArray> paintWithout = (ops, blanked) -> encoder.paint(
                ops,
                tensor(
                        ops,
                        picture.each((c, y, x) -> mask[y / 32 * 3 + x / 32] == blanked ? 0.5 : picture.at(c, y, x))),
                ops.constant(mask, 1, 1, 3, 3));
        bench.run(ops -> {
            NDArray whole = paintWithout.apply(ops, -1);
            return ops.concat(
                    Stream.of(0, 1)
                            .map(blanked -> ops.reshape(
                                    paintWithout
                                            .apply(ops, blanked)
                                            .neq(whole)
                                            .any()
                                            .toType(DataType.FLOAT32, false),
                                    1))
                            .toList(),
                    0);
        });
        bench.gave(new Plain(2, 1, 1, new double[] {0, 1}));
    }
}
