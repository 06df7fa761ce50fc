package pearsort.detect;

import ai.djl.ndarray.types.DataType;
import ai.onnx.proto.OnnxMl.ModelProto;
import ai.onnx.proto.OnnxMl.StringStringEntryProto;
import ai.onnx.proto.OnnxMl.TensorProto;
import ai.onnx.proto.OnnxMl.TypeProto;
import ai.onnx.proto.OnnxMl.ValueInfoProto;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.google.protobuf.InvalidProtocolBufferException;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import pearsort.picture.ClassList;
import pearsort.support.InputException;

/** What an ONNX file says of itself. DJL does not pass on an input's shape, so it is read from the file. */
final class ModelFile {
    private static final String MEND = "; name a YOLO detector's ONNX export, or a file that `pearsort export` wrote.";
    private static final String DEPTH = "depth";
    private static final int USUAL_SIDE = 640;
    private static final int OUR_LEAST_SIDE = 160;
    private static final int USUAL_STRIDE = 32;
    private static final int MOST_SIDE = 4096;
    private static final int MOST_BATCH = 64;

    private static final Map<Integer, DataType> INPUT_TYPES = Map.of(
            TensorProto.DataType.FLOAT_VALUE, DataType.FLOAT32,
            TensorProto.DataType.FLOAT16_VALUE, DataType.FLOAT16,
            TensorProto.DataType.UINT8_VALUE, DataType.UINT8);

    private final String name;
    private final byte[] bytes;
    private final ModelProto proto;
    private final YAMLMapper yaml = new YAMLMapper();

    ModelFile(String name, byte[] bytes) {
        this.name = name;
        this.bytes = bytes;
        try {
            proto = ModelProto.parseFrom(bytes);
        } catch (InvalidProtocolBufferException e) {
            throw broken(name, e);
        }
    }

    String name() {
        return name;
    }

    byte[] bytes() {
        return bytes;
    }

    static InputException broken(String name, Exception cause) {
        return new InputException(name + ": this is not a whole ONNX model that ONNX Runtime can run" + MEND, cause);
    }

    InputException refusal(String place, String problem) {
        return new InputException(name + ", " + place + ": " + problem + MEND);
    }

    boolean isOurs() {
        return proto.getProducerName().equals("pearsort");
    }

    /** Whether it has a second input, of millimetres. */
    boolean takesDepth() {
        return proto.getGraph().getInputList().stream()
                .anyMatch(input -> input.getName().equals(DEPTH));
    }

    /** Whether its output has a column for each thing that it found, and not one for each anchor. */
    boolean isOneToOne() {
        return metadata("one_to_one").asBoolean();
    }

    /** Values are Python literals, which are also YAML. An absent one is a missing node. */
    JsonNode metadata(String key) {
        String literal = proto.getMetadataPropsList().stream()
                .filter(entry -> entry.getKey().equals(key))
                .map(StringStringEntryProto::getValue)
                .findFirst()
                .orElse("");
        try {
            return yaml.readTree(literal.replace("\\'", "''"));
        } catch (IOException e) {
            throw refusal("metadata \"" + key + "\"", "this value cannot be read");
        }
    }

    /** Empty if the file does not name its classes, as YOLOv7's do not. */
    List<String> names() {
        return metadata("names")
                .valueStream()
                .map(entry -> ClassList.plain(entry.asText()))
                .toList();
    }

    ModelInput input() {
        // Old exporters list the weights among the inputs.
        Set<String> weights = proto.getGraph().getInitializerList().stream()
                .map(TensorProto::getName)
                .collect(Collectors.toSet());
        List<ValueInfoProto> inputs = proto.getGraph().getInputList().stream()
                .filter(input ->
                        !weights.contains(input.getName()) && !input.getName().equals(DEPTH))
                .toList();
        if (inputs.size() != 1) {
            throw refusal("inputs", "there are " + inputs.size() + " where a detector has one picture");
        }
        TypeProto.Tensor tensor = inputs.get(0).getType().getTensorType();
        int[] shape = tensor.getShape().getDimList().stream()
                .mapToInt(size -> (int) Math.max(0, Math.min(MOST_SIDE + 1, size.getDimValue())))
                .toArray();
        DataType type = INPUT_TYPES.get(tensor.getElemType());
        if (type == null
                || shape.length != 4
                || shape[0] > MOST_BATCH
                || (shape[1] != 3 && shape[1] != 0)
                || Math.max(shape[2], shape[3]) > MOST_SIDE) {
            throw refusal("input", "this is no picture of [batch, 3, height, width], up to 4096 pixels a side");
        }
        int trained =
                metadata("imgsz").valueStream().mapToInt(JsonNode::asInt).max().orElse(USUAL_SIDE);
        int fixed = Math.max(shape[2], shape[3]);
        int usual = fixed > 0 ? fixed : Math.max(USUAL_STRIDE, Math.min(MOST_SIDE, trained));
        return new ModelInput(
                type,
                shape[0],
                shape[2],
                shape[3],
                metadata("stride").asInt() == 2 * USUAL_STRIDE ? 2 * USUAL_STRIDE : USUAL_STRIDE,
                // Other trainers stretch every picture to the model's size, so their models expect that.
                isOurs() ? OUR_LEAST_SIDE : usual,
                usual);
    }
}
