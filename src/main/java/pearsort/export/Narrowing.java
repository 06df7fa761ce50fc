package pearsort.export;

import ai.onnx.proto.OnnxMl.GraphProto;
import ai.onnx.proto.OnnxMl.NodeProto;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import pearsort.yaml.Value;

/**
 * Writes a graph again with fewer bits in its convolutions, and in the simple steps between them. The input, the heads and
 * the boxes stay as they are: a coordinate needs its 32 bits.
 */
abstract class Narrowing extends OnnxGraph {
    /** These are narrow if any tensor that they read is. */
    private final Set<String> followers = new HashSet<>(Set.of("Relu", "Add", "Concat", "Resize", "MaxPool"));

    final FoldedGraph source;
    private final Map<String, Value> wide = new HashMap<>();
    private final Map<String, Value> narrow = new HashMap<>();
    private final Set<String> bornNarrow = new HashSet<>();

    Narrowing(FoldedGraph source, String... moreFollowers) {
        followers.addAll(List.of(moreFollowers));
        this.source = source;
    }

    /** Whether this convolution gains by it. */
    abstract boolean suits(FoldedGraph.Step conv);

    /** The source's tensor of this name, as a narrow step reads it. */
    abstract Value narrowed(String name, Value wideValue);

    abstract Value widened(Value narrowValue);

    /** The weights and the bias. */
    abstract List<Value> parametersOf(FoldedGraph.Step conv, FoldedGraph.Filter filter);

    /** What a narrow step has written, as the next reads it. */
    abstract Value settled(FoldedGraph.Step step, Value written);

    final GraphProto.Builder write() {
        for (FoldedGraph.Step step : source.steps()) {
            FoldedGraph.Filter filter = step.filter();
            List<String> reads = step.node().getInputList();
            // A Resize's further inputs are its scales.
            int tensors = step.is("Resize") ? 1 : reads.size();
            boolean isNarrow = filter == null
                    ? followers.contains(step.node().getOpType()) && follows(reads.subList(0, tensors))
                    : suits(step);
            List<Value> inputs = new ArrayList<>();
            for (int i = 0; i < reads.size(); i++) {
                inputs.add(isNarrow && i < tensors ? narrow(reads.get(i)) : wide(reads.get(i)));
            }
            if (filter != null) {
                inputs.addAll(
                        isNarrow
                                ? parametersOf(step, filter)
                                : List.of(
                                        floats(fresh("weight"), filter.weights(), filter.shape()),
                                        floats(fresh("bias"), filter.bias(), new long[] {filter.bias().length})));
            }
            NodeProto.Builder node = step.node().toBuilder().clearInput();
            inputs.forEach(input -> node.addInput(input.name()));
            graph.addNode(node);
            if (isNarrow) {
                bornNarrow.add(step.output());
                narrow.put(step.output(), settled(step, named(step.output())));
            }
        }
        return graph;
    }

    private boolean follows(List<String> tensors) {
        return tensors.stream().anyMatch(bornNarrow::contains)
                && tensors.stream().allMatch(name -> source.constantNamed(name).isEmpty());
    }

    private Value narrow(String name) {
        return narrow.computeIfAbsent(name, unused -> narrowed(name, wide(name)));
    }

    private Value wide(String name) {
        return wide.computeIfAbsent(name, unused -> {
            source.constantNamed(name).ifPresent(graph::addInitializer);
            return bornNarrow.contains(name) ? widened(narrow(name)) : named(name);
        });
    }

    /** Shapes are of no more use here. */
    static Value named(String name) {
        return new Value(name, ABSENT.shape());
    }

    /** The source's names are all taken. */
    @Override
    final String fresh(String prefix) {
        return "narrow_" + super.fresh(prefix);
    }
}
