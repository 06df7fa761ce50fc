package pearsort.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ai.onnx.proto.OnnxMl.ModelProto;
import ai.onnx.proto.OnnxMl.NodeProto;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pearsort.Fixtures;
import pearsort.detect.Agreement;
import pearsort.detect.ClassMap;
import pearsort.detect.Detector;
import pearsort.detect.Device;
import pearsort.detect.ModelSettings;
import pearsort.detect.OnnxModel;
import pearsort.detect.Pass;
import pearsort.nets.Checkpoint;
import pearsort.nets.Network;
import pearsort.nets.Weights;
import pearsort.picture.ClassList;
import pearsort.picture.Depth;
import pearsort.picture.Picture;
import pearsort.sim.Crop;
import pearsort.sim.render.Variety;

class PrecisionTest {
    private static final List<Picture> FRAMES = frames(Variety.PACKHAM);
    private static final OnnxExport SHIPPED = OnnxExport.of(Checkpoint.shipped(), Path.of("shipped"));

    private static List<Picture> frames(Variety variety) {
        return Fixtures.laneFrames(6, carrier -> new Crop(variety, 4).load(1, carrier));
    }

    private static Agreement agreement(byte[] narrow) {
        try (OnnxModel model = new OnnxModel("narrow", narrow, ClassMap.NONE);
                OnnxModel full = OnnxModel.open(Fixtures.FLOAT_MODEL)) {
            return Agreement.of(model, full, FRAMES);
        }
    }

    @Test
    void fp16IsAboutHalfTheSizeAndFindsTheSame() {
        byte[] half = SHIPPED.halfBytes();
        assertThat(half.length).isLessThan(SHIPPED.bytes().length * 60 / 100);
        assertThat(agreement(half)).matches(Agreement::holds).matches(found -> found.worstScoreGap() > 0);
    }

    @Test
    void int8IsUnderHalfTheSizeAndFindsTheSameThings() throws IOException {
        byte[] bytes = SHIPPED.int8Bytes(frames(Variety.WILLIAMS).stream());
        assertThat(bytes.length).isLessThan(SHIPPED.bytes().length * 45 / 100);
        assertThat(ModelProto.parseFrom(bytes).getGraph().getNodeList())
                .extracting(NodeProto::getOpType)
                .contains("QuantizeLinear");
        Agreement agreement = agreement(bytes);
        assertThat(agreement.boxes()).isGreaterThan(40);
        assertThat(agreement.unmatched()).isZero();
        assertThat(agreement.worstScoreGap()).isLessThan(0.2);
    }

    @Test
    void aCoreRunsTheShippedModelInEightBitsWhichFindWhatItsFloatsDo() {
        try (OnnxModel model = OnnxModel.open(null);
                OnnxModel full = OnnxModel.open(Fixtures.FLOAT_MODEL)) {
            assertThat(model.name()).endsWith("int8.onnx");
            assertThat(model.tuning()).isEqualTo(full.tuning());
            Agreement agreement = Agreement.of(model, full, FRAMES);
            assertThat(agreement.unmatched()).isZero();
            assertThat(agreement.worstScoreGap()).isBetween(1e-3, 0.2);
        }
    }

    @ParameterizedTest
    @org.junit.jupiter.api.Tag("long")
    @ValueSource(
            strings = {"eclpod", "rcpnet-narrow", "yolov11-4convnextv2-narrow", "crlnet-narrow", "grn-kanformer-narrow"
            })
    void everyFamilyRunsInEachPrecisionAndInBatches(String name, @TempDir Path folder) throws IOException {
        OnnxExport export = new OnnxExport(Network.named(name, ClassList.PEARS), new Weights(Map.of(), 1));
        Picture picture = FRAMES.get(0).resize(160, 64).with(Depth.unknown(160, 64));
        List<Pass> passes = List.of(Pass.PLAIN, Pass.MIRRORED);
        for (byte[] bytes : List.of(export.bytes(), export.halfBytes(), export.int8Bytes(Stream.of(picture)))) {
            Path file = Files.write(folder.resolve("model.onnx"), bytes);
            try (OnnxModel alone = OnnxModel.open(file);
                    OnnxModel batching = OnnxModel.of(new ModelSettings(file, ClassMap.NONE, Device.CPU, null, 2))) {
                assertThat(new Detector(batching)
                                .look(picture, 160, passes, 1e-6)
                                .get(0)
                                .score())
                        .isCloseTo(
                                new Detector(alone)
                                        .look(picture, 160, passes, 1e-6)
                                        .get(0)
                                        .score(),
                                within(1e-5));
            }
        }
    }
}
