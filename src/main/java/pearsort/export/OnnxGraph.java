package pearsort.export;

import ai.onnx.proto.OnnxMl.AttributeProto;
import ai.onnx.proto.OnnxMl.GraphProto;
import ai.onnx.proto.OnnxMl.NodeProto;
import ai.onnx.proto.OnnxMl.TensorProto;
import com.google.protobuf.ByteString;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;

/** An ONNX graph that is being written: its nodes, their attributes and its constants. */
abstract class OnnxGraph {
    /** A tensor of the graph, with the shape that it has for one picture of the nominal size. */
    record Value(String name, long[] shape) {
        long[] shapeWith(int axis, long size) {
            long[] changed = shape.clone();
            changed[axis] = size;
            return changed;
        }
    }

    /** Stands for an optional input that is left out. */
    static final Value ABSENT = new Value("", new long[0]);

    final GraphProto.Builder graph = GraphProto.newBuilder();
    private int values;

    void output(Value value, String name) {
        graph.addNode(NodeProto.newBuilder()
                .setOpType("Identity")
                .addInput(value.name())
                .addOutput(name));
    }

    Value vector(long... numbers) {
        return integers(numbers, numbers.length);
    }

    /** The sizes that x has when the graph runs, from one axis up to another, as integers. */
    Value sizes(Value x, int from, int to) {
        return node("Shape", new long[] {to - from}, List.of(x), number("start", from), number("end", to));
    }

    Value broadcast(String type, Value a, Value b) {
        long[] shape = (a.shape().length >= b.shape().length ? a : b).shape().clone();
        for (Value side : List.of(a, b)) {
            for (int i = 1; i <= side.shape().length; i++) {
                shape[shape.length - i] = Math.max(shape[shape.length - i], side.shape()[side.shape().length - i]);
            }
        }
        return node(type, shape, List.of(a, b));
    }

    Value node(String type, long[] shape, List<Value> inputs, AttributeProto.Builder... attributes) {
        Value out = new Value(fresh(type), shape);
        NodeProto.Builder node = NodeProto.newBuilder().setOpType(type).addOutput(out.name());
        inputs.forEach(input -> node.addInput(input.name()));
        Arrays.stream(attributes).forEach(node::addAttribute);
        graph.addNode(node);
        return out;
    }

    Value floats(String name, float[] numbers, long[] shape) {
        ByteBuffer raw = ByteBuffer.allocate(numbers.length * Float.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        raw.asFloatBuffer().put(numbers);
        return initializer(name, TensorProto.DataType.FLOAT_VALUE, raw, shape);
    }

    Value integers(long[] numbers, long... shape) {
        ByteBuffer raw = ByteBuffer.allocate(numbers.length * Long.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        raw.asLongBuffer().put(numbers);
        return initializer(fresh("constant"), TensorProto.DataType.INT64_VALUE, raw, shape);
    }

    Value initializer(String name, int type, ByteBuffer raw, long[] shape) {
        graph.addInitializer(TensorProto.newBuilder()
                .setName(name)
                .setDataType(type)
                .addAllDims(Arrays.stream(shape).boxed().toList())
                .setRawData(ByteString.copyFrom(raw)));
        return new Value(name, shape);
    }

    String fresh(String prefix) {
        return prefix + "_" + values++;
    }

    static AttributeProto.Builder attribute(String name, AttributeProto.AttributeType type) {
        return AttributeProto.newBuilder().setName(name).setType(type);
    }

    static AttributeProto.Builder number(String name, long value) {
        return attribute(name, AttributeProto.AttributeType.INT).setI(value);
    }

    static AttributeProto.Builder numbers(String name, long... list) {
        return attribute(name, AttributeProto.AttributeType.INTS)
                .addAllInts(Arrays.stream(list).boxed().toList());
    }

    static AttributeProto.Builder text(String name, String value) {
        return attribute(name, AttributeProto.AttributeType.STRING).setS(ByteString.copyFromUtf8(value));
    }
}
