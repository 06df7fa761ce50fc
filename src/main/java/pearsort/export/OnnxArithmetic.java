package pearsort.export;

import ai.onnx.proto.OnnxMl.NodeProto;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import pearsort.export.OnnxGraph.Value;
import pearsort.nets.Arithmetic;
import pearsort.nets.Parameter;
import pearsort.nets.Unary;

/** Records the operations that treat all axes alike. */
abstract class OnnxArithmetic extends OnnxGraph implements Arithmetic<Value> {
    @Override
    public Value constant(float[] numbers, long... shape) {
        return floats(fresh("constant"), numbers, shape);
    }

    @Override
    public int channels(Value x) {
        return (int) x.shape()[1];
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
    public Value apply(Unary function, Value x) {
        return switch (function) {
            case ABS -> each("Abs", x);
            case EXP -> each("Exp", x);
            case HARD_SWISH -> each("HardSwish", x);
            case RELU -> each("Relu", x);
            case SIGMOID -> each("Sigmoid", x);
            case SIN -> each("Sin", x);
            case SQRT -> each("Sqrt", x);
            case TANH -> each("Tanh", x);
            case SILU -> mul(x, sigmoid(x));
            case GELU -> times(mul(x, plus(each("Erf", div(x, constant((float) Math.sqrt(2)))), 1)), 0.5);
        };
    }

    private Value each(String type, Value x) {
        return node(type, x.shape(), List.of(x));
    }

    @Override
    public Value sub(Value a, Value b) {
        return broadcast("Sub", a, b);
    }

    @Override
    public Value min(Value a, Value b) {
        return broadcast("Min", a, b);
    }

    @Override
    public Value max(Value a, Value b) {
        return broadcast("Max", a, b);
    }

    @Override
    public Value sumAlong(Value x, int axis) {
        return node("ReduceSum", x.shapeWith(axis, 1), List.of(x, vector(axis)));
    }

    @Override
    public Value meanAlong(Value x, int axis) {
        return node("ReduceMean", x.shapeWith(axis, 1), List.of(x), numbers("axes", axis));
    }

    @Override
    public Value maxAlong(Value x, int axis) {
        return node("ReduceMax", x.shapeWith(axis, 1), List.of(x), numbers("axes", axis));
    }

    @Override
    public Value softmax(Value x, int axis) {
        return node("Softmax", x.shape(), List.of(x), number("axis", axis));
    }

    @Override
    public Value matMul(Value a, Value b) {
        int last = a.shape().length - 1;
        return node("MatMul", a.shapeWith(last, b.shape()[b.shape().length - 1]), List.of(a, b));
    }

    @Override
    public Value transpose(Value x, int... axes) {
        long[] shape = Arrays.stream(axes).mapToLong(axis -> x.shape()[axis]).toArray();
        return node(
                "Transpose",
                shape,
                List.of(x),
                numbers("perm", Arrays.stream(axes).asLongStream().toArray()));
    }

    @Override
    public Value reshape(Value x, long... shape) {
        long[] kept = Arithmetic.keeping(x.shape(), shape);
        long rest = Parameter.sizeOf(x.shape()) / Math.abs(Parameter.sizeOf(kept));
        return node(
                "Reshape",
                Arrays.stream(kept).map(side -> side < 0 ? rest : side).toArray(),
                List.of(x, vector(shape)));
    }

    @Override
    public Value detach(Value x) {
        return x;
    }
}
