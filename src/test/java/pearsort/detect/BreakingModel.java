package pearsort.detect;

import ai.onnx.proto.OnnxMl.AttributeProto;
import ai.onnx.proto.OnnxMl.GraphProto;
import ai.onnx.proto.OnnxMl.ModelProto;
import ai.onnx.proto.OnnxMl.NodeProto;
import ai.onnx.proto.OnnxMl.TensorProto;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The shipped model, made to fail inside the engine as a lost GPU does: it warms up on black, and fails on anything lit. */
public final class BreakingModel {
    private BreakingModel() {}

    public static Path write(Path file) throws IOException {
        ModelProto.Builder model = ModelProto.parseFrom(Files.readAllBytes(Path.of("models/eclpod.onnx"))).toBuilder();
        GraphProto.Builder graph = model.getGraphBuilder();
        graph.getNodeBuilder(graph.getNodeCount() - 1).setOutput(0, "boxes");
        graph.addInitializer(TensorProto.newBuilder()
                        .setName("zero")
                        .setDataType(1)
                        .addDims(1)
                        .addFloatData(0))
                .addNode(node("ReduceMax", "brightest", "images"))
                .addNode(node("Add", "doubled", "brightest", "brightest"))
                .addNode(node("Cast", "place", "doubled")
                        .addAttribute(AttributeProto.newBuilder()
                                .setName("to")
                                .setType(AttributeProto.AttributeType.INT)
                                .setI(TensorProto.DataType.INT64_VALUE)))
                .addNode(node("Gather", "found", "zero", "place"))
                .addNode(node("ReduceSum", "nothing", "found")
                        .addAttribute(AttributeProto.newBuilder()
                                .setName("keepdims")
                                .setType(AttributeProto.AttributeType.INT)
                                .setI(0)))
                .addNode(node("Add", "output0", "boxes", "nothing"));
        return Files.write(file, model.build().toByteArray());
    }

    private static NodeProto.Builder node(String type, String output, String... inputs) {
        return NodeProto.newBuilder().setOpType(type).addOutput(output).addAllInput(List.of(inputs));
    }
}
