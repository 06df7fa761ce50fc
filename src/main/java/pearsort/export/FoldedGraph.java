package pearsort.export;

import ai.onnx.proto.OnnxMl.GraphProto;
import ai.onnx.proto.OnnxMl.NodeProto;
import ai.onnx.proto.OnnxMl.TensorProto;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import pearsort.nets.Ops;

/** A written graph read back, with each batch norm folded into the convolution before it. */
final class FoldedGraph {
    /** A convolution with its batch norm. {@code weights} has a row for each output channel. */
    record Filter(float[] weights, long[] shape, float[] bias) {
        int rowLength() {
            return weights.length / bias.length;
        }

        boolean isDepthwise() {
            return shape[1] == 1;
        }
    }

    /**
     * @param filter null unless the node is such a convolution, which then has one input
     */
    record Step(NodeProto node, @Nullable Filter filter) {
        String output() {
            return node.getOutput(0);
        }

        boolean is(String type) {
            return node.getOpType().equals(type);
        }
    }

    private final Map<String, TensorProto> constants;
    private final Map<String, List<Step>> readers = new HashMap<>();
    private final List<Step> steps = new ArrayList<>();

    FoldedGraph(GraphProto graph) {
        constants = graph.getInitializerList().stream().collect(Collectors.toMap(TensorProto::getName, each -> each));
        Map<String, NodeProto> norms = graph.getNodeList().stream()
                .filter(node -> node.getOpType().equals("BatchNormalization"))
                .collect(Collectors.toMap(node -> node.getInput(0), node -> node, (first, second) -> first));
        Map<String, Long> reads = graph.getNodeList().stream()
                .flatMap(node -> node.getInputList().stream())
                .collect(Collectors.groupingBy(name -> name, Collectors.counting()));
        Set<NodeProto> folded = new HashSet<>();
        for (NodeProto node : graph.getNodeList()) {
            NodeProto norm = norms.get(node.getOutput(0));
            if (norm != null
                    && node.getOpType().equals("Conv")
                    && reads.getOrDefault(node.getOutput(0), 0L) == 1
                    && constants.containsKey(node.getInput(1))) {
                folded.add(norm);
                add(new Step(
                        node.toBuilder()
                                .clearInput()
                                .addInput(node.getInput(0))
                                .setOutput(0, norm.getOutput(0))
                                .build(),
                        fold(node, norm)));
            } else if (!folded.contains(node)) {
                add(new Step(node, null));
            }
        }
    }

    private void add(Step step) {
        steps.add(step);
        step.node()
                .getInputList()
                .forEach(input -> readers.computeIfAbsent(input, unused -> new ArrayList<>())
                        .add(step));
    }

    private Filter fold(NodeProto conv, NodeProto norm) {
        float[] weights = floats(conv.getInput(1));
        float[] scale = floats(norm.getInput(1));
        float[] bias = floats(norm.getInput(2));
        float[] mean = floats(norm.getInput(3));
        float[] variance = floats(norm.getInput(4));
        int row = weights.length / bias.length;
        for (int channel = 0; channel < bias.length; channel++) {
            float gain = scale[channel] / (float) Math.sqrt(variance[channel] + Ops.BATCH_NORM_EPSILON);
            bias[channel] -= gain * mean[channel];
            for (int i = channel * row; i < (channel + 1) * row; i++) {
                weights[i] *= gain;
            }
        }
        return new Filter(
                weights,
                constant(conv.getInput(1)).getDimsList().stream()
                        .mapToLong(size -> size)
                        .toArray(),
                bias);
    }

    private float[] floats(String name) {
        TensorProto tensor = constant(name);
        float[] values = new float[tensor.getRawData().size() / Float.BYTES];
        tensor.getRawData()
                .asReadOnlyByteBuffer()
                .order(ByteOrder.LITTLE_ENDIAN)
                .asFloatBuffer()
                .get(values);
        return values;
    }

    private TensorProto constant(String name) {
        return Objects.requireNonNull(constants.get(name));
    }

    Optional<TensorProto> constantNamed(String name) {
        return Optional.ofNullable(constants.get(name));
    }

    /** In the order in which they run. */
    List<Step> steps() {
        return steps;
    }

    /** Empty if a tensor is read more than once. */
    Optional<Step> onlyReaderOf(String tensor) {
        List<Step> all = readers.getOrDefault(tensor, List.of());
        return all.size() == 1 ? Optional.of(all.get(0)) : Optional.empty();
    }
}
