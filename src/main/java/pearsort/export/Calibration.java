package pearsort.export;

import ai.onnx.proto.OnnxMl.GraphProto;
import ai.onnx.proto.OnnxMl.ModelProto;
import ai.onnx.proto.OnnxMl.TensorProto;
import ai.onnx.proto.OnnxMl.TypeProto;
import ai.onnx.proto.OnnxMl.ValueInfoProto;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import pearsort.detect.Session;
import pearsort.picture.Picture;
import pearsort.yaml.Value;

/** Watches a model run on pictures, to learn which values its tensors take. */
final class Calibration extends OnnxGraph {
    /** It always holds 0, which pads. */
    record Range(float least, float most) {}

    /** Of the pictures' extremes. The very largest would spend the 256 levels on one glint. */
    private static final double QUANTILE = 0.9;

    private static final String EXTREMES = "extremes";

    private Calibration() {}

    static Map<String, Range> of(ModelProto model, List<String> tensors, Stream<Picture> pictures) {
        List<FloatBuffer> seen;
        try (Session session = Session.onCpu("The calibration", new Calibration().watching(model, tensors))) {
            seen = pictures.map(session::run).toList();
        }
        Map<String, Range> ranges = new HashMap<>();
        for (int i = 0; i < tensors.size(); i++) {
            ranges.put(tensors.get(i), new Range(-usual(seen, 2 * i, -1), usual(seen, 2 * i + 1, 1)));
        }
        return ranges;
    }

    private static float usual(List<FloatBuffer> seen, int place, int sign) {
        double[] sizes = seen.stream()
                .mapToDouble(each -> Math.max(0, sign * each.get(place)))
                .sorted()
                .toArray();
        return (float) sizes[(int) (QUANTILE * sizes.length)];
    }

    private byte[] watching(ModelProto model, List<String> tensors) {
        GraphProto watched = model.getGraph();
        graph.mergeFrom(watched).clearOutput();
        long[] any = ABSENT.shape();
        List<Value> extremes = new ArrayList<>();
        for (String tensor : tensors) {
            for (String reduction : List.of("ReduceMin", "ReduceMax")) {
                extremes.add(node(reduction, any, List.of(new Value(tensor, any))));
            }
        }
        output(node("Concat", any, extremes, number("axis", 1)), EXTREMES);
        graph.addOutput(ValueInfoProto.newBuilder()
                .setName(EXTREMES)
                .setType(TypeProto.newBuilder()
                        .setTensorType(TypeProto.Tensor.newBuilder().setElemType(TensorProto.DataType.FLOAT_VALUE))));
        return model.toBuilder().setGraph(graph).build().toByteArray();
    }

    @Override
    String fresh(String prefix) {
        return "watch_" + super.fresh(prefix);
    }
}
