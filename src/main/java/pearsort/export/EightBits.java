package pearsort.export;

import ai.onnx.proto.OnnxMl.TensorProto.DataType;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import pearsort.yaml.Value;

/**
 * int8, in ONNX's usual way: each tensor is rounded to a byte and read back, and the engine fuses those pairs with the step
 * between them.
 */
final class EightBits extends Narrowing {
    /** Processors without VNNI add pairs of products in 16 bits, which weights of 8 bits would overflow. */
    private static final int MOST_WEIGHT = 63;

    private static final int MOST_DEPTHWISE_WEIGHT = 127;

    /** On a network's first, large maps of few channels the integer kernels are the slower, so it starts where it halves this many. */
    private static final int LEAST_CHANNELS = 64;

    private record Scale(float step, int zero) {}

    /** Null while it is only found out which tensors need a range. */
    private final @Nullable Map<String, Calibration.Range> ranges;

    private final List<String> rounded = new ArrayList<>();

    private EightBits(FoldedGraph source, @Nullable Map<String, Calibration.Range> ranges) {
        super(source);
        this.ranges = ranges;
    }

    static EightBits calibrated(
            FoldedGraph source, Function<List<String>, Map<String, Calibration.Range>> calibration) {
        EightBits dry = new EightBits(source, null);
        dry.write();
        return new EightBits(source, calibration.apply(dry.rounded));
    }

    @Override
    boolean suits(FoldedGraph.Step conv) {
        FoldedGraph.Filter filter = Objects.requireNonNull(conv.filter());
        boolean halves = conv.node().getAttributeList().stream()
                .anyMatch(given -> given.getName().equals("strides") && given.getInts(0) > 1);
        return !rounded.isEmpty() || (halves && filter.bias().length >= LEAST_CHANNELS);
    }

    private Scale scaleOf(String tensor) {
        Calibration.Range range =
                ranges == null ? new Calibration.Range(0, 1) : Objects.requireNonNull(ranges.get(tensor));
        float step = Math.max(1e-6f, range.most() - range.least()) / 255;
        return new Scale(step, Math.round(-range.least() / step));
    }

    @Override
    Value narrowed(String name, Value wideValue) {
        rounded.add(name);
        Scale scale = scaleOf(name);
        long[] scalar = {};
        Value step = floats(fresh("step"), new float[] {scale.step()}, scalar);
        Value zero = initializer(
                fresh("zero"), DataType.UINT8_VALUE, ByteBuffer.wrap(new byte[] {(byte) scale.zero()}), scalar);
        Value bytes = node("QuantizeLinear", scalar, List.of(wideValue, step, zero));
        return node("DequantizeLinear", scalar, List.of(bytes, step, zero));
    }

    @Override
    Value widened(Value narrowValue) {
        return narrowValue;
    }

    /** A byte has no level below its zero, so rounding after a ReLU does that ReLU's work too. */
    @Override
    Value settled(FoldedGraph.Step step, Value written) {
        boolean isClipped = source.onlyReaderOf(step.output())
                .filter(next -> next.is("Relu"))
                .isPresent();
        return isClipped ? written : narrowed(step.output(), written);
    }

    @Override
    List<Value> parametersOf(FoldedGraph.Step conv, FoldedGraph.Filter filter) {
        int channels = filter.bias().length;
        int row = filter.rowLength();
        float inputStep = scaleOf(conv.node().getInput(0)).step();
        float[] weightSteps = new float[channels];
        float[] biasSteps = new float[channels];
        ByteBuffer weights = ByteBuffer.allocate(channels * row);
        ByteBuffer bias = ByteBuffer.allocate(channels * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        for (int channel = 0; channel < channels; channel++) {
            float[] own = Arrays.copyOfRange(filter.weights(), channel * row, (channel + 1) * row);
            // A dead channel's bias must still fit its 32 bits.
            float largest = Math.max(1e-6f, 1e-6f * Math.abs(filter.bias()[channel]) / inputStep);
            for (float weight : own) {
                largest = Math.max(largest, Math.abs(weight));
            }
            weightSteps[channel] = largest / (filter.isDepthwise() ? MOST_DEPTHWISE_WEIGHT : MOST_WEIGHT);
            biasSteps[channel] = weightSteps[channel] * inputStep;
            for (float weight : own) {
                weights.put((byte) Math.round(weight / weightSteps[channel]));
            }
            bias.putInt(Math.round(filter.bias()[channel] / biasSteps[channel]));
        }
        return List.of(
                byChannel(DataType.INT8_VALUE, weights.flip(), filter.shape(), weightSteps, Byte.BYTES),
                byChannel(DataType.INT32_VALUE, bias.flip(), new long[] {channels}, biasSteps, Integer.BYTES));
    }

    private Value byChannel(int type, ByteBuffer levels, long[] shape, float[] steps, int bytesEach) {
        long[] channels = {steps.length};
        return node(
                "DequantizeLinear",
                shape,
                List.of(
                        initializer(fresh("levels"), type, levels, shape),
                        floats(fresh("step"), steps, channels),
                        initializer(fresh("zero"), type, ByteBuffer.allocate(steps.length * bytesEach), channels)),
                number("axis", 0));
    }
}
