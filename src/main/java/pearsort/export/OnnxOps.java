package pearsort.export;

import ai.onnx.proto.OnnxMl.AttributeProto;
import ai.onnx.proto.OnnxMl.GraphProto;
import ai.onnx.proto.OnnxMl.NodeProto;
import ai.onnx.proto.OnnxMl.TensorProto;
import com.google.protobuf.ByteString;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import pearsort.nets.Ops;
import pearsort.nets.Parameter;
import pearsort.nets.Weights;

/** Records each operation as nodes of an ONNX graph. */
final class OnnxOps implements Ops<OnnxOps.Value> {
    /** A tensor of the graph, with the shape that it has for one picture of the nominal size. */
    record Value(String name, long[] shape) {}

    private final GraphProto.Builder graph = GraphProto.newBuilder();
    private final Map<String, Value> parameters = new HashMap<>();
    private final Weights weights;
    private long multiplyAdds;
    private int values;

    OnnxOps(Weights weights) {
        this.weights = weights;
    }

    GraphProto.Builder graph() {
        return graph;
    }

    /** Of the convolutions, which is how the papers count. */
    long multiplyAdds() {
        return multiplyAdds;
    }

    void output(Value value, String name) {
        graph.addNode(NodeProto.newBuilder()
                .setOpType("Identity")
                .addInput(value.name())
                .addOutput(name));
    }

    @Override
    public Value parameter(String name, Parameter.Use use, Parameter.Start start, long... shape) {
        return parameters.computeIfAbsent(
                name,
                unused -> floats(name, weights.get(name, use, start, shape).values(), shape));
    }

    @Override
    public Value constant(float[] numbers, long... shape) {
        return floats(fresh("constant"), numbers, shape);
    }

    @Override
    public int channels(Value x) {
        return (int) x.shape()[1];
    }

    @Override
    public Value conv(Value x, Value weight, int stride, int groups) {
        long kernel = weight.shape()[2];
        long pad = kernel / 2;
        long[] shape = {1, weight.shape()[0], x.shape()[2] / stride, x.shape()[3] / stride};
        multiplyAdds += Parameter.sizeOf(weight.shape()) * shape[2] * shape[3];
        return node(
                "Conv",
                shape,
                List.of(x, weight),
                numbers("kernel_shape", kernel, kernel),
                numbers("strides", stride, stride),
                numbers("pads", pad, pad, pad, pad),
                number("group", groups));
    }

    @Override
    public Value batchNorm(Value x, Value scale, Value shift, Value runningMean, Value runningVariance) {
        AttributeProto.Builder epsilon =
                attribute("epsilon", AttributeProto.AttributeType.FLOAT).setF(BATCH_NORM_EPSILON);
        return node("BatchNormalization", x.shape(), List.of(x, scale, shift, runningMean, runningVariance), epsilon);
    }

    @Override
    public Value hardSwish(Value x) {
        return node("HardSwish", x.shape(), List.of(x));
    }

    @Override
    public Value sigmoid(Value x) {
        return node("Sigmoid", x.shape(), List.of(x));
    }

    @Override
    public Value abs(Value x) {
        return node("Abs", x.shape(), List.of(x));
    }

    @Override
    public Value add(Value a, Value b) {
        return broadcast("Add", a, b);
    }

    @Override
    public Value mul(Value a, Value b) {
        return broadcast("Mul", a, b);
    }

    @Override
    public Value div(Value a, Value b) {
        return broadcast("Div", a, b);
    }

    @Override
    public Value sum(Value x) {
        return node("ReduceSum", new long[0], List.of(x), number("keepdims", 0));
    }

    @Override
    public Value concat(List<Value> parts, int axis) {
        long[] shape = parts.get(0).shape().clone();
        shape[axis] = parts.stream().mapToLong(part -> part.shape()[axis]).sum();
        return node("Concat", shape, parts, number("axis", axis));
    }

    @Override
    public List<Value> split(Value x, int... sizes) {
        Value lengths = integers(Arrays.stream(sizes).asLongStream().toArray(), sizes.length);
        NodeProto.Builder node = NodeProto.newBuilder()
                .setOpType("Split")
                .addInput(x.name())
                .addInput(lengths.name())
                .addAttribute(number("axis", 1));
        List<Value> parts = new ArrayList<>();
        for (int size : sizes) {
            long[] shape = x.shape().clone();
            shape[1] = size;
            Value part = new Value(fresh("Split"), shape);
            node.addOutput(part.name());
            parts.add(part);
        }
        graph.addNode(node);
        return parts;
    }

    @Override
    public Value flatten(Value x, int rows) {
        long[] shape = {1, rows, Parameter.sizeOf(x.shape()) / rows};
        // In a Reshape, 0 keeps the size that the axis has.
        return node("Reshape", shape, List.of(x, integers(new long[] {0, rows, -1}, 3)));
    }

    @Override
    public Value reshape(Value x, long... shape) {
        long known = Math.abs(Parameter.sizeOf(shape));
        long[] resolved = Arrays.stream(shape)
                .map(side -> side < 0 ? Parameter.sizeOf(x.shape()) / known : side)
                .toArray();
        return node("Reshape", resolved, List.of(x, integers(shape, shape.length)));
    }

    @Override
    public Value upsample(Value x) {
        long[] shape = {1, x.shape()[1], x.shape()[2] * 2, x.shape()[3] * 2};
        Value noRegion = new Value("", new long[0]);
        return node(
                "Resize",
                shape,
                List.of(x, noRegion, constant(new float[] {1, 1, 2, 2}, 4)),
                text("mode", "nearest"),
                text("coordinate_transformation_mode", "asymmetric"),
                text("nearest_mode", "floor"));
    }

    @Override
    public Value globalAveragePool(Value x) {
        return node("GlobalAveragePool", new long[] {1, x.shape()[1], 1, 1}, List.of(x));
    }

    @Override
    public Value dropout(Value x, float share) {
        return x;
    }

    @Override
    public Value cellNumbers(Value x, int axis) {
        long[] scalar = {};
        long[] vector = {x.shape()[axis]};
        Value sizes = node("Shape", new long[] {4}, List.of(x));
        Value count = node("Gather", scalar, List.of(sizes, integers(new long[] {axis})));
        Value range = node("Range", vector, List.of(integers(new long[] {0}), count, integers(new long[] {1})));
        long[] shape = {1, 1, 1, 1};
        shape[axis] = -1;
        return reshape(node("Cast", vector, List.of(range), number("to", TensorProto.DataType.FLOAT_VALUE)), shape);
    }

    @Override
    public Value fullPrecision(Value x) {
        return x;
    }

    private Value broadcast(String type, Value a, Value b) {
        long[] shape = (a.shape().length >= b.shape().length ? a : b).shape().clone();
        for (Value side : List.of(a, b)) {
            for (int i = 1; i <= side.shape().length; i++) {
                shape[shape.length - i] = Math.max(shape[shape.length - i], side.shape()[side.shape().length - i]);
            }
        }
        return node(type, shape, List.of(a, b));
    }

    private Value node(String type, long[] shape, List<Value> inputs, AttributeProto.Builder... attributes) {
        Value out = new Value(fresh(type), shape);
        NodeProto.Builder node = NodeProto.newBuilder().setOpType(type).addOutput(out.name());
        inputs.forEach(input -> node.addInput(input.name()));
        Arrays.stream(attributes).forEach(node::addAttribute);
        graph.addNode(node);
        return out;
    }

    private Value floats(String name, float[] numbers, long[] shape) {
        ByteBuffer raw = ByteBuffer.allocate(numbers.length * Float.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        raw.asFloatBuffer().put(numbers);
        return initializer(name, TensorProto.DataType.FLOAT_VALUE, raw, shape);
    }

    private Value integers(long[] numbers, long... shape) {
        ByteBuffer raw = ByteBuffer.allocate(numbers.length * Long.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        raw.asLongBuffer().put(numbers);
        return initializer(fresh("constant"), TensorProto.DataType.INT64_VALUE, raw, shape);
    }

    private Value initializer(String name, int type, ByteBuffer raw, long[] shape) {
        graph.addInitializer(TensorProto.newBuilder()
                .setName(name)
                .setDataType(type)
                .addAllDims(Arrays.stream(shape).boxed().toList())
                .setRawData(ByteString.copyFrom(raw)));
        return new Value(name, shape);
    }

    private String fresh(String prefix) {
        return prefix + "_" + values++;
    }

    private static AttributeProto.Builder attribute(String name, AttributeProto.AttributeType type) {
        return AttributeProto.newBuilder().setName(name).setType(type);
    }

    private static AttributeProto.Builder number(String name, long value) {
        return attribute(name, AttributeProto.AttributeType.INT).setI(value);
    }

    private static AttributeProto.Builder numbers(String name, long... list) {
        return attribute(name, AttributeProto.AttributeType.INTS)
                .addAllInts(Arrays.stream(list).boxed().toList());
    }

    private static AttributeProto.Builder text(String name, String value) {
        return attribute(name, AttributeProto.AttributeType.STRING).setS(ByteString.copyFromUtf8(value));
    }
}
