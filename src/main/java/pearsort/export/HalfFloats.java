package pearsort.export;

import ai.onnx.proto.OnnxMl.TensorProto.DataType;
import ai.onnxruntime.platform.Fp16Conversions;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import pearsort.yaml.Value;

/** FP16, for a GPU's tensor cores. A CPU only widens it again. */
final class HalfFloats extends Narrowing {
    HalfFloats(FoldedGraph source) {
        super(source, "HardSwish", "Sigmoid", "Mul");
    }

    @Override
    boolean suits(FoldedGraph.Step conv) {
        return true;
    }

    @Override
    Value narrowed(String name, Value wideValue) {
        return cast(wideValue, DataType.FLOAT16_VALUE);
    }

    @Override
    Value widened(Value narrowValue) {
        return cast(narrowValue, DataType.FLOAT_VALUE);
    }

    private Value cast(Value x, int type) {
        return node("Cast", x.shape(), List.of(x), number("to", type));
    }

    @Override
    List<Value> parametersOf(FoldedGraph.Step conv, FoldedGraph.Filter filter) {
        return List.of(halves(filter.weights(), filter.shape()), halves(filter.bias(), filter.bias().length));
    }

    private Value halves(float[] numbers, long... shape) {
        ByteBuffer raw = ByteBuffer.allocate(numbers.length * Short.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        for (float number : numbers) {
            raw.putShort(Fp16Conversions.floatToFp16(number));
        }
        return initializer(fresh("half"), DataType.FLOAT16_VALUE, raw.flip(), shape);
    }

    @Override
    Value settled(FoldedGraph.Step step, Value written) {
        return written;
    }
}
