package pearsort.detect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pearsort.Fixtures;
import pearsort.Needs;
import pearsort.picture.Box;
import pearsort.picture.Picture;
import pearsort.sim.render.Pear;
import pearsort.sim.render.Variety;
import pearsort.support.InputException;

/** Real exports by Ultralytics run here, and ours runs there. Their weights are random, so only the best box is compared. */
@Tag("long")
class UltralyticsTest {
    private static final Path OURS = Path.of("models/eclpod.onnx").toAbsolutePath();

    @TempDir
    static Path folder;

    private static Picture picture;
    private static JsonNode expected;

    @BeforeAll
    static void export() throws IOException, InterruptedException {
        Pear pear = Fixtures.pear(Variety.ANJOU, 70, 3);
        picture = Fixtures.laneFrames(1, carrier -> carrier == 0 ? List.of(Fixtures.lying(pear)) : List.of())
                .get(0)
                .crop(192, 0, 256, 256);
        ProcessBuilder builder = new ProcessBuilder(
                        Needs.program("unshare").toString(),
                        "-rn",
                        Needs.named("ULTRALYTICS_PYTHON").toString(),
                        Path.of("src/test/python/yolo.py").toAbsolutePath().toString(),
                        OURS.toString(),
                        Fixtures.png(folder.resolve("pear.png"), picture).toString(),
                        folder.toString())
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile());
        builder.environment()
                .putAll(Map.of(
                        "YOLO_OFFLINE",
                        "true",
                        "YOLO_AUTOINSTALL",
                        "false",
                        "YOLO_CONFIG_DIR",
                        folder.toString(),
                        "OMP_NUM_THREADS",
                        "1"));
        Process python = builder.start();
        try {
            assertThat(python.waitFor(10, TimeUnit.MINUTES) && python.exitValue() == 0)
                    .as(Files.readString(folder.resolve("log")))
                    .isTrue();
        } finally {
            python.destroyForcibly();
        }
        expected = new ObjectMapper().readTree(folder.resolve("expected.json").toFile());
    }

    private static List<Detection> find(String name, double leastScore) {
        try (OnnxModel model = OnnxModel.open(folder.resolve(name + ".onnx"))) {
            return new Detector(model).look(picture, 256, List.of(Pass.PLAIN), leastScore);
        }
    }

    private static void assertHas(List<Detection> found, JsonNode wanted, double scoreSlack, double leastIou) {
        double[] corners =
                wanted.get("box").valueStream().mapToDouble(JsonNode::asDouble).toArray();
        assertThat(found).anySatisfy(detection -> {
            assertThat(detection.className()).isEqualTo(wanted.get("class").asText());
            assertThat(detection.score()).isCloseTo(wanted.get("score").asDouble(), within(scoreSlack));
            assertThat(detection.box().iou(new Box(corners[0], corners[1], corners[2], corners[3])))
                    .isGreaterThan(leastIou);
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"v5u", "v8-free", "v8-nms", "v11-seg", "v11-pose", "v26"})
    void theirModelsBestBoxIsTheSameHere(String name) {
        JsonNode best = expected.get(name).get(0);
        assertHas(
                find(name, best.get("score").asDouble() - 0.002).stream()
                        .limit(3)
                        .toList(),
                best,
                1e-3,
                0.9);
    }

    /** Ultralytics keeps the best anchor's box where we average, so the boxes are close and the scores equal. */
    @ParameterizedTest
    @CsvSource({"ours, 0.001, 0.8", "fp16, 0.02, 0.8", "int8, 0.3, 0.6"})
    void ourModelGivesTheSameBoxesThereAndInFewerBits(String name, double scoreSlack, double leastIou) {
        assertThat(expected.get("ours").findValuesAsText("class")).contains("pear", "stem");
        assertThat(find("ours", 0.5)).hasSameSizeAs(expected.get("ours"));
        expected.get("ours").forEach(wanted -> assertHas(find(name, 0.2), wanted, scoreSlack, leastIou));
    }

    @Test
    void aClassifierIsRefused() {
        assertThatThrownBy(() -> find("classifier", 0.5))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("classify");
    }
}
