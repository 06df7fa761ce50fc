package pearsort.export;

import ai.onnx.proto.OnnxMl.ModelProto;
import ai.onnx.proto.OnnxMl.OperatorSetIdProto;
import ai.onnx.proto.OnnxMl.StringStringEntryProto;
import ai.onnx.proto.OnnxMl.TensorProto;
import ai.onnx.proto.OnnxMl.TensorShapeProto;
import ai.onnx.proto.OnnxMl.TypeProto;
import ai.onnx.proto.OnnxMl.ValueInfoProto;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pearsort.nets.Checkpoint;
import pearsort.nets.Network;
import pearsort.nets.Weights;
import pearsort.picture.Picture;
import pearsort.support.InputException;

/** A network with its weights as an ONNX file in the common YOLO convention, with batch, height and width free. */
public final class OnnxExport {
    private static final String OUTPUT = "output0";
    private static final int OPSET = 17;
    private static final int IR_VERSION = 8;

    private final Network network;
    private final OnnxOps ops;
    private final Map<String, String> metadata = new TreeMap<>();

    public OnnxExport(Network network, Weights weights) {
        this.network = network;
        ops = new OnnxOps(weights, false);

        ops.output(network.decode(ops, network.forward(ops, ops.pictures())), OUTPUT);
    }

    /** Refuses a checkpoint that lacks any of the network's parameters. */
    public static OnnxExport of(Checkpoint checkpoint, Path file) {
        Weights weights = new Weights(checkpoint.weights(), 0);
        OnnxExport export = new OnnxExport(checkpoint.network(), weights);
        if (!weights.untrained().isEmpty()) {
            throw new InputException(file + ": this checkpoint has no fitting weights for "
                    + weights.untrained().get(0) + "; restore it from a good copy, or train again.");
        }
        export.metadata.putAll(checkpoint.header().metadata());
        return export;
    }

    public byte[] bytes() {
        return model().toByteArray();
    }

    /** With FP16 convolutions, for a GPU. It takes and gives FP32 like the others. */
    public byte[] halfBytes() {
        ModelProto model = model();
        return rewritten(model, new HalfFloats(new FoldedGraph(model.getGraph())));
    }

    /** With int8 convolutions, for a CPU, scaled to the values that these pictures bring about. */
    public byte[] int8Bytes(Stream<Picture> pictures) {
        ModelProto model = model();
        return rewritten(
                model,
                EightBits.calibrated(
                        new FoldedGraph(model.getGraph()), tensors -> Calibration.of(model, tensors, pictures)));
    }

    private static byte[] rewritten(ModelProto model, Narrowing narrowing) {
        ModelProto.Builder copy = model.toBuilder();
        copy.getGraphBuilder()
                .clearNode()
                .clearInitializer()
                .mergeFrom(narrowing.write().build());
        return copy.build().toByteArray();
    }

    private ModelProto model() {
        List<String> names = network.classes().names();
        ModelProto.Builder model = ModelProto.newBuilder()
                .setIrVersion(IR_VERSION)
                .setProducerName("pearsort")
                .addOpsetImport(OperatorSetIdProto.newBuilder().setVersion(OPSET))
                .setGraph(ops.graph
                        .clone()
                        .setName(network.name())
                        .addInput(tensor(OnnxOps.PICTURES, free("batch"), fixed(3), free("height"), free("width")))
                        .addOutput(tensor(OUTPUT, free("batch"), fixed(4 + names.size()), free("anchors"))));
        if (network.takesDepth()) {
            model.getGraphBuilder()
                    .addInput(tensor(OnnxOps.DEPTH, free("batch"), fixed(1), free("height"), free("width")));
        }
        Map<String, String> entries = new TreeMap<>(metadata);
        if (network.findsEachThingOnce()) {
            entries.put("one_to_one", "true");
        }
        entries.putAll(Map.of(
                "names", pythonDict(names),
                "stride", String.valueOf(Network.STRIDE),
                "imgsz", List.of(OnnxOps.NOMINAL_SIZE, OnnxOps.NOMINAL_SIZE).toString(),
                "task", "detect",
                "batch", "1"));
        entries.forEach((key, value) -> model.addMetadataProps(
                StringStringEntryProto.newBuilder().setKey(key).setValue(value)));
        return model.build();
    }

    private static String pythonDict(List<String> names) {
        return IntStream.range(0, names.size())
                .mapToObj(i -> i + ": '" + names.get(i).replace("\\", "\\\\").replace("'", "\\'") + "'")
                .collect(Collectors.joining(", ", "{", "}"));
    }

    private static ValueInfoProto tensor(String name, TensorShapeProto.Dimension... dimensions) {
        TypeProto.Tensor.Builder type = TypeProto.Tensor.newBuilder()
                .setElemType(TensorProto.DataType.FLOAT_VALUE)
                .setShape(TensorShapeProto.newBuilder().addAllDim(List.of(dimensions)));
        return ValueInfoProto.newBuilder()
                .setName(name)
                .setType(TypeProto.newBuilder().setTensorType(type))
                .build();
    }

    private static TensorShapeProto.Dimension free(String name) {
        return TensorShapeProto.Dimension.newBuilder().setDimParam(name).build();
    }

    private static TensorShapeProto.Dimension fixed(int size) {
        return TensorShapeProto.Dimension.newBuilder().setDimValue(size).build();
    }
}
