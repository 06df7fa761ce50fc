package pearsort.nets.kanformer;

import java.util.ArrayList;
import java.util.List;
import pearsort.nets.Layers;
import pearsort.nets.Ops;
import pearsort.nets.Parameter.Start;
import pearsort.nets.Unary;
import pearsort.nets.heads.Scores;
import pearsort.nets.kanformer.HybridEncoder.Level;
import pearsort.picture.ClassList;

/**
 * RT-DETR's head. The best-scoring cells become queries, and each layer moves their boxes. Boxes are kept as a centre
 * and the logarithm of a size, in pixels, so that nothing depends on the picture's size.
 */
final class QueryDecoder<T> extends Layers<T> {
    /** A cell first proposes a square this many cells wide. */
    private static final double PROPOSAL_CELLS = 4;

    private static final double POSITION_UNIT_PIXELS = 8;
    private static final double USUAL_LOG_SIZE = 4;

    private final Scale scale;
    private final Scores scores;
    private final Kan<T> kan;
    private final Transformer<T> transformer;

    QueryDecoder(Ops<T> ops, Scale scale, ClassList classes, boolean hasKan) {
        super(ops, Unary.RELU);
        this.scale = scale;
        scores = new Scores(classes);
        kan = new Kan<>(ops, hasKan);
        transformer = new Transformer<>(ops, scale.heads());
    }

    /** Boxes and logits by turns. The last layer's come last; before them, in training, are the cells' and the other layers'. */
    List<T> forward(List<Level<T>> levels) {
        List<T> maps = levels.stream()
                .map(level -> batchNorm("decoder.level" + level.stride(), level.map()))
                .toList();
        List<Integer> strides = levels.stream().map(Level::stride).toList();
        T cells = layerNorm(
                "proposal",
                linear("proposal", ops.concat(maps.stream().map(ops::tokens).toList(), 3), scale.width()));
        T logits = scores.logits(ops, "proposal", cells);
        T merit = ops.maxAlong(scores.ofClasses(ops, logits), 1);
        T squares = ops.concat(levels.stream().map(this::squares).toList(), 3);
        List<T> guesses = new ArrayList<>();
        if (ops.isTraining()) {
            guesses.addAll(List.of(inPixels(propose(cells, squares)), logits));
        }
        T chosen = ops.topK(ops.detach(merit), scale.queries());
        T x = ops.detach(ops.gather(cells, chosen));
        // Adding nothing gives each picture of the batch its own squares to choose from.
        T boxes = propose(x, ops.gather(ops.add(squares, ops.times(ops.detach(merit), 0)), chosen));
        for (int i = 0; i < scale.layers(); i++) {
            String name = "decoder." + i;
            boxes = ops.detach(boxes);
            x = layer(name, x, boxes, maps, strides);
            T shown = layerNorm(name + ".out", x);
            T hidden = kan.later(name + ".box.1", kan.first(name + ".box.0", shown, scale.width()), scale.width());
            boxes = moved(name + ".box", kan.bend(name + ".box", hidden), boxes);
            if (ops.isTraining() || i == scale.layers() - 1) {
                guesses.addAll(List.of(inPixels(boxes), scores.logits(ops, name, kan.entry(name + ".class", shown))));
            }
        }
        return guesses;
    }

    private T squares(Level<T> level) {
        T centres = ops.tokens(ops.times(ops.cellCentres(level.map()), level.stride()));
        return join(centres, ops.plus(ops.times(centres, 0), Math.log(PROPOSAL_CELLS * level.stride())));
    }

    private T propose(T cells, T squares) {
        return moved("proposal.box", activate(linear("proposal.box.0", cells, scale.width())), squares);
    }

    private T moved(String name, T x, T boxes) {
        List<T> box = ops.chunks(boxes, 2);
        List<T> change = ops.chunks(silentOutput(name, x, 4, Start.all(0)), 2);
        T step = ops.mul(change.get(0), ops.times(ops.apply(Unary.EXP, box.get(1)), 0.25));
        return join(
                ops.add(box.get(0), step), ops.add(box.get(1), ops.apply(Unary.TANH, ops.times(change.get(1), 0.5))));
    }

    private T inPixels(T boxes) {
        List<T> box = ops.chunks(boxes, 2);
        return join(box.get(0), ops.apply(Unary.EXP, box.get(1)));
    }

    /** Equations 3 and 4, with deformable attention to the picture between them. */
    private T layer(String name, T queries, T boxes, List<T> maps, List<Integer> strides) {
        List<T> box = ops.chunks(boxes, 2);
        T where = join(
                transformer.waves(ops.times(box.get(0), 1 / POSITION_UNIT_PIXELS), scale.width()),
                ops.plus(box.get(1), -USUAL_LOG_SIZE));
        T position = linear(
                "decoder.position.1", activate(linear("decoder.position.0", where, 2 * scale.width())), scale.width());
        T x = ops.add(queries, transformer.selfAttention(name + ".self", layerNorm(name + ".self", queries), position));
        T asking = ops.add(layerNorm(name + ".cross", x), position);
        x = ops.add(
                x,
                transformer.deformable(
                        name + ".cross", asking, box.get(0), ops.apply(Unary.EXP, box.get(1)), maps, strides));
        return ops.add(
                x,
                kan.later(
                        name + ".ffn.1",
                        kan.first(name + ".ffn.0", layerNorm(name + ".ffn", x), scale.hidden()),
                        scale.width()));
    }
}
