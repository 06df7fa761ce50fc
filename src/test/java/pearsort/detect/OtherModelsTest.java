package pearsort.detect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import ai.onnx.proto.OnnxMl.GraphProto;
import ai.onnx.proto.OnnxMl.ModelProto;
import ai.onnx.proto.OnnxMl.NodeProto;
import ai.onnx.proto.OnnxMl.OperatorSetIdProto;
import ai.onnx.proto.OnnxMl.StringStringEntryProto;
import ai.onnx.proto.OnnxMl.TensorProto;
import ai.onnx.proto.OnnxMl.TensorShapeProto;
import ai.onnx.proto.OnnxMl.TypeProto;
import ai.onnx.proto.OnnxMl.ValueInfoProto;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pearsort.picture.Box;
import pearsort.picture.DefectKind;
import pearsort.picture.Picture;
import pearsort.support.InputException;

/** Models of 64 x 96 pixels, and so of 126 cells, whose output is a constant with one box in it. */
class OtherModelsTest {
    private static final Map<String, String> TWO = Map.of("names", "{0: 'Apple', 1: \"grower's spot\"}");

    /** Twice the model's size. */
    private static final Picture PICTURE = Picture.black(192, 100);

    private static final Box FOUND = new Box(20, 20, 100, 60);

    private static byte[] model(
            String shape, String firstBox, Map<String, String> metadata, int inputType, long batch) {
        List<Long> sizes =
                Pattern.compile(" ").splitAsStream(shape).map(Long::valueOf).toList();
        List<Float> values = new ArrayList<>(
                Collections.nCopies(sizes.stream().reduce(1L, (a, b) -> a * b).intValue(), 0f));
        List<Float> fields =
                Pattern.compile(" ").splitAsStream(firstBox).map(Float::valueOf).toList();
        int step = sizes.get(sizes.size() - 1) == 126 ? 126 : 1;
        IntStream.range(0, fields.size()).forEach(i -> values.set(i * step, fields.get(i)));
        TensorShapeProto.Builder input = TensorShapeProto.newBuilder();
        LongStream.of(batch, 3, 64, 96).forEach(size -> input.addDimBuilder().setDimValue(size));
        GraphProto.Builder graph = GraphProto.newBuilder()
                .setName("constant")
                .addInput(value(
                        "images",
                        TypeProto.Tensor.newBuilder().setElemType(inputType).setShape(input)))
                .addOutput(value("output", TypeProto.Tensor.newBuilder().setElemType(TensorProto.DataType.FLOAT_VALUE)))
                .addInitializer(TensorProto.newBuilder()
                        .setName("boxes")
                        .setDataType(TensorProto.DataType.FLOAT_VALUE)
                        .addAllDims(sizes)
                        .addAllFloatData(values))
                .addNode(NodeProto.newBuilder()
                        .setOpType("Identity")
                        .addInput("boxes")
                        .addOutput("output"));
        ModelProto.Builder model = ModelProto.newBuilder()
                .setIrVersion(8)
                .addOpsetImport(OperatorSetIdProto.newBuilder().setVersion(17))
                .setGraph(graph);
        metadata.forEach((key, text) -> model.addMetadataProps(
                StringStringEntryProto.newBuilder().setKey(key).setValue(text)));
        return model.build().toByteArray();
    }

    private static ValueInfoProto value(String name, TypeProto.Tensor.Builder type) {
        return ValueInfoProto.newBuilder()
                .setName(name)
                .setType(TypeProto.newBuilder().setTensorType(type))
                .build();
    }

    private static OnnxModel open(
            String shape, String firstBox, Map<String, String> metadata, Map<String, String> classMap) {
        return new OnnxModel(
                "m.onnx",
                model(shape, firstBox, metadata, TensorProto.DataType.FLOAT_VALUE, 1),
                new ClassMap(classMap));
    }

    private static Detection only(OnnxModel model) {
        try (model) {
            List<Detection> found = new Detector(model).detect(PICTURE, 192, List.of(Pass.PLAIN), 0.15);
            assertThat(found).hasSize(1);
            return found.get(0);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "1 6 126, 30 20 40 20 0 0.72", // v8 and 11
        "1 126 6, 30 20 40 20 0 0.72", // the same, transposed
        "1 378 7, 30 20 40 20 0.9 0 0.8", // v5 and v7
        "1 300 6, 10 10 50 30 0.72 1", // 26
        "2 7, 0 10 10 50 30 1 0.72" // v7 with suppression inside
    })
    void everyLayoutGivesTheSameBoxWithOrWithoutNames(String shape, String firstBox) {
        for (Detection found : List.of(
                only(open(shape, firstBox, TWO, Map.of("Grower's Spot", "defect"))),
                only(open(shape, firstBox, Map.of(), Map.of("1", "defect"))))) {
            assertThat(found.className()).isEqualTo("defect");
            assertThat(found.score()).isCloseTo(0.72, within(1e-6));
            assertThat(found.box()).isEqualTo(FOUND);
        }
    }

    @Test
    void aV5ModelOfOneClassIsNotTakenForCornersNorKeyPointsForClasses() {
        assertThat(only(open("1 378 6", "30 20 40 20 0.9 1", Map.of("names", "['pear']"), Map.of()))
                        .box())
                .isEqualTo(FOUND);
        assertThat(only(open(
                                "1 8 126",
                                "30 20 40 20 0.9 33 44 0.99",
                                Map.of("names", "['pear']", "task", "pose", "kpt_shape", "[1, 3]"),
                                Map.of()))
                        .className())
                .isEqualTo("pear");
    }

    @ParameterizedTest
    @CsvSource({"10, 1", "2, 1", "1, 4"})
    void halfFloatsBytesAndFixedBatchesAreFed(int inputType, int batch) {
        assertThat(only(new OnnxModel(
                                "m.onnx", model("1 6 126", "30 20 40 20 0.9", TWO, inputType, batch), ClassMap.NONE))
                        .box())
                .isEqualTo(FOUND);
    }

    @Test
    void rotAsAClassOfItsOwnBesideDefectIsStillFound() {
        OnnxModel model = open("1 6 126", "30 20 40 20 0 0.9", TWO, Map.of("0", "defect", "1", "rot"));
        assertThat(model.hasPlainDefects()).isTrue();
        Detection found = only(model);
        assertThat(found.className()).isEqualTo("defect");
        assertThat(found.kind()).contains(DefectKind.ROT);
    }

    @Test
    void theLineRaisesATimidModelsScoresAndLowersNone() {
        Function<String, Double> scoreAt = threshold -> only(open(
                        "1 5 126",
                        "30 20 40 20 0.2",
                        Map.of("names", "['defect']", "thresholds", "{\"defect\": " + threshold + "}"),
                        Map.of()))
                .score();
        assertThat(scoreAt.apply("0.2")).isCloseTo(0.33, within(1e-6));
        assertThat(scoreAt.apply("0.7")).isCloseTo(0.2, within(1e-6));
    }

    @ParameterizedTest
    @CsvSource({
        "1 1000, 0.3",
        "1 7, 0.1 0.1 0.1 0.1 0.1 0.2 0.3",
        "1 3 64 96, 0",
        "1 3 8 12 7, 0",
        "1 6 126, 1 1 1 1 7.5",
        "1 9 126, 0",
        "1 300 6, 0.5 0.5 0.1 0.1 0.9 0.2",
        "1 197 768, 0"
    })
    void whatIsNoDetectorIsRefused(String shape, String firstBox) {
        assertThatThrownBy(() -> open(shape, firstBox, TWO, Map.of()))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("m.onnx, output [");
    }

    @Test
    void aClassMapThatNamesNoClassIsRefused() {
        assertThatThrownBy(() -> open("1 6 126", "0", TWO, Map.of("aple", "pear")))
                .hasMessageContainingAll("aple=pear", "[apple, grower's spot]");
    }
}
