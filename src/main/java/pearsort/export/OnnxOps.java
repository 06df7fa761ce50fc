package pearsort.export;

import ai.onnx.proto.OnnxMl.AttributeProto;
import ai.onnx.proto.OnnxMl.NodeProto;
import ai.onnx.proto.OnnxMl.TensorProto;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import pearsort.nets.Ops;
import pearsort.nets.Parameter;
import pearsort.nets.Weights;
import pearsort.yaml.Value;

/** Records each operation as nodes of an ONNX graph. */
final class OnnxOps extends OnnxArithmetic implements Ops<OnnxGraph.Value> {
    static final String PICTURES = "images";
    static final String DEPTH = "depth";

    /** The side of the square picture that sizes are quoted for. */
    static final int NOMINAL_SIZE = 640;

    private final Map<String, Value> parameters = new HashMap<>();
    private final @Nullable Weights weights;
    private final boolean training;
    private long learned;
    private long multiplyAdds;

    /** With no weights the graph only serves to count, and so may include what only training runs. */
    OnnxOps(@Nullable Weights weights, boolean training) {
        this.weights = weights;
        this.training = training;
    }

    Value pictures() {
        return new Value(PICTURES, new long[] {1, 3, NOMINAL_SIZE, NOMINAL_SIZE});
    }

    long learned() {
        return learned;
    }

    /** Of the convolutions, which is how the papers count. */
    long multiplyAdds() {
        return multiplyAdds;
    }

    @Override
    public Value batchNorm(Value x, Value scale, Value shift, Value runningMean, Value runningVariance) {
        AttributeProto.Builder epsilon =
                attribute("epsilon", AttributeProto.AttributeType.FLOAT).setF(BATCH_NORM_EPSILON);
        return node("BatchNormalization", x.shape(), List.of(x, scale, shift, runningMean, runningVariance), epsilon);
    }

    @Override
    public Value upsample(Value x) {
        long[] shape = {1, x.shape()[1], x.shape()[2] * 2, x.shape()[3] * 2};

        return node(
                "Resize",
                shape,
                List.of(x, ABSENT, constant(new float[] {1, 1, 2, 2}, 4)),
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

    @Override
    public Value parameter(String name, Parameter.Use use, Parameter.Start start, long... shape) {
        return parameters.computeIfAbsent(name, unused -> {
            learned += use == Parameter.Use.STATISTIC ? 0 : Parameter.sizeOf(shape);
            return weights == null
                    ? new Value(name, shape)
                    : floats(name, weights.get(name, use, start, shape).values(), shape);
        });
    }

    @Override
    public boolean isTraining() {
        return training;
    }

    @Override
    public Value depth() {
        return new Value(DEPTH, pictures().shapeWith(1, 1));
    }

    @Override
    public Value conv(Value x, Value weight, int stride, int groups) {
        Value out = slide("Conv", List.of(x, weight), weight.shape(), stride, number("group", groups));
        multiplyAdds += Parameter.sizeOf(weight.shape()) * out.shape()[2] * out.shape()[3];
        return out;
    }

    @Override
    public Value maxPool(Value x, int kernel, int stride) {
        return slide(
                "MaxPool", List.of(x), new long[] {channels(x), 1, kernel, kernel}, stride, number("ceil_mode", 0));
    }

    @Override
    public Value averagePool(Value x, int side) {
        return slide("AveragePool", List.of(x), new long[] {channels(x), 1, side, side}, side, number("ceil_mode", 0));
    }

    private Value slide(String type, List<Value> inputs, long[] window, int stride, AttributeProto.Builder last) {
        long[] in = inputs.get(0).shape();
        long down = Ops.padding(window[2]);
        long across = Ops.padding(window[3]);
        long[] shape = {
            in[0], window[0], (in[2] + 2 * down - window[2]) / stride + 1, (in[3] + 2 * across - window[3]) / stride + 1
        };
        return node(
                type,
                shape,
                inputs,
                numbers("kernel_shape", window[2], window[3]),
                numbers("strides", stride, stride),
                numbers("pads", down, across, down, across),
                last);
    }

    @Override
    public Value layerNorm(Value x, Value scale, Value shift) {
        Value last = transpose(x, 0, 2, 3, 1);
        AttributeProto.Builder epsilon =
                attribute("epsilon", AttributeProto.AttributeType.FLOAT).setF(LAYER_NORM_EPSILON);
        return transpose(node("LayerNormalization", last.shape(), List.of(last, scale, shift), epsilon), 0, 3, 1, 2);
    }

    @Override
    public Value pad(Value x, int cells) {
        long[] shape = {x.shape()[0], x.shape()[1], x.shape()[2] + cells, x.shape()[3] + cells};
        return node("Pad", shape, List.of(x, vector(0, 0, 0, 0, 0, 0, cells, cells)));
    }

    @Override
    public Value stretch(Value x, int factor, Value like) {
        long[] shape = like.shapeWith(1, channels(x));
        Value large = node(
                "Resize",
                shape,
                List.of(x, ABSENT, constant(new float[] {1, 1, factor, factor}, 4)),
                text("mode", "linear"));
        return node("Slice", shape, List.of(large, vector(0, 0), sizes(like, 2, 4), vector(2, 3)));
    }

    @Override
    public Value poolTo(Value x, int rows) {
        return new OnnxPooling(this).poolTo(x, rows);
    }

    @Override
    public Value reshapeLike(Value x, Value like) {
        long channels = Parameter.sizeOf(x.shape()) / Parameter.sizeOf(like.shapeWith(1, 1));
        Value shape = concat(List.of(sizes(like, 0, 1), vector(channels), sizes(like, 2, 4)), 0);
        return node("Reshape", like.shapeWith(1, channels), List.of(x, shape));
    }

    @Override
    public Value gridSample(Value x, Value places) {
        return node("GridSample", places.shapeWith(1, channels(x)), List.of(x, transpose(places, 0, 2, 3, 1)));
    }

    @Override
    public Value topK(Value scores, int most) {
        Value places = new Value(fresh("TopK"), scores.shapeWith(3, Math.min(most, scores.shape()[3])));
        Value count = min(vector(most), sizes(scores, 3, 4));
        graph.addNode(NodeProto.newBuilder()
                .setOpType("TopK")
                .addInput(scores.name())
                .addInput(count.name())
                .addOutput(fresh("TopK"))
                .addOutput(places.name()));
        return places;
    }

    @Override
    public Value gather(Value x, Value places) {
        long[] shape = places.shapeWith(1, channels(x));
        Value each = node("Expand", shape, List.of(places, vector(1, channels(x), 1, 1)));
        return node("GatherElements", shape, List.of(x, each), number("axis", 3));
    }
}
