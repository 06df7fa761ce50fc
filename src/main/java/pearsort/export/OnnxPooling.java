package pearsort.export;

import ai.onnx.proto.OnnxMl.TensorProto;
import java.util.List;
import pearsort.export.OnnxGraph.Value;

/** Adaptive average pooling, which ONNX lacks, as two products with matrices that the graph makes to fit its input. */
final class OnnxPooling {
    private final OnnxOps ops;

    OnnxPooling(OnnxOps ops) {
        this.ops = ops;
    }

    Value poolTo(Value x, int rows) {
        Value height = ops.sizes(x, 2, 3);
        Value width = ops.sizes(x, 3, 4);
        Value rounded = ops.div(ops.add(ops.mul(width, ops.vector(2L * rows)), height), ops.add(height, height));
        long nominalColumns = Math.max(1, Math.round(rows * (double) x.shape()[3] / x.shape()[2]));
        Value across = ops.matMul(x, shares(width, x.shape()[3], ops.max(rounded, ops.vector(1)), nominalColumns));
        Value down =
                ops.matMul(ops.transpose(across, 0, 1, 3, 2), shares(height, x.shape()[2], ops.vector(rows), rows));
        return ops.transpose(down, 0, 1, 3, 2);
    }

    /** [cells, bins]: a cell has an equal share in each bin that it overlaps. Counted in cells x bins, all is whole. */
    private Value shares(Value cells, long nominalCells, Value bins, long nominalBins) {
        Value cellStart = ops.reshape(ops.mul(range(cells, nominalCells), bins), -1, 1);
        Value binStart = ops.reshape(ops.mul(range(bins, nominalBins), cells), 1, -1);
        Value overlap =
                ops.sub(ops.min(ops.add(cellStart, bins), ops.add(binStart, cells)), ops.max(cellStart, binStart));
        Value inside = ops.clip(
                ops.node(
                        "Cast",
                        overlap.shape(),
                        List.of(overlap),
                        OnnxGraph.number("to", TensorProto.DataType.FLOAT_VALUE)),
                0,
                1);
        return ops.div(inside, ops.sumAlong(inside, 0));
    }

    private Value range(Value count, long nominal) {
        Value end = ops.node("Squeeze", new long[0], List.of(count));
        return ops.node(
                "Range", new long[] {nominal}, List.of(ops.integers(new long[] {0}), end, ops.integers(new long[] {1
                })));
    }
}
