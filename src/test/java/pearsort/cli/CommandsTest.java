package pearsort.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pearsort.Fixtures;
import pearsort.export.OnnxExport;
import pearsort.nets.Network;
import pearsort.nets.Weights;
import pearsort.picture.ClassList;
import pearsort.picture.Picture;
import pearsort.picture.PictureFiles;
import pearsort.sim.plc.PlcServer;
import pearsort.sim.render.Pear;
import pearsort.sim.render.Variety;

class CommandsTest {
    private static final Pear PEAR = Fixtures.pear(Variety.ROCHA, 68, 3);
    private static final List<Picture> FRAMES =
            Fixtures.laneFrames(3, carrier -> carrier == 0 ? List.of(Fixtures.lying(PEAR)) : List.of());

    @TempDir
    Path folder;

    private Path config(String from, String to) throws IOException {
        Fixtures.video(folder.resolve("lane1.mp4"), FRAMES);
        return Files.writeString(
                folder.resolve("line.yaml"),
                Fixtures.CONFIG.replace("4840", "" + PlcServer.freePort()).replace(from, to));
    }

    @Test
    void detectPrintsALineForEachPictureAndFrameAndDrawsThem() throws IOException {
        Fixtures.png(folder.resolve("in/a.png"), FRAMES.get(0));
        Fixtures.video(folder.resolve("in/b.mp4"), FRAMES);
        Call call = Call.of("detect", folder.resolve("in"), "--json", "--out", folder.resolve("out"));
        assertThat(call.exit()).isZero();
        assertThat(call.json()).extracting(line -> line.path("frame").asInt(-1)).containsExactly(-1, 0, 1, 2);
        JsonNode last = call.json().get(3);
        assertThat(last.fieldNames()).toIterable().containsExactly("file", "frame", "width", "height", "detections");
        List<String> classes = last.get("detections").findValuesAsText("class");
        assertThat(classes).containsOnlyOnce("pear", "stem");
        JsonNode pear = last.get("detections").get(classes.indexOf("pear"));
        assertThat((pear.at("/box/0").asDouble() + pear.at("/box/2").asDouble()) / 2)
                .isCloseTo(512, within(5.0));
        assertThat(PictureFiles.list(folder.resolve("out"))).hasSize(4);
    }

    @Test
    void oneUnreadablePictureIsNamedAndTheRestAreStillDone() throws IOException {
        Fixtures.png(folder.resolve("a.png"), FRAMES.get(0));
        Files.writeString(folder.resolve("b.jpg"), "not a picture");
        Fixtures.png(folder.resolve("c.png"), Fixtures.grey(1, 1, 0));
        Call call = Call.of("detect", folder, "--json");
        call.isRefusedWith("b.jpg: ", "save it again");
        assertThat(call.json()).hasSize(2);
    }

    @Test
    void aMissingOrBrokenFileGetsOneSentenceAndExit2() throws IOException {
        Path photo = Fixtures.png(folder.resolve("a.png"), FRAMES.get(0));
        byte[] model = Files.readAllBytes(Path.of("models/eclpod.onnx"));
        Call.of("detect", folder.resolve("gone.jpg")).isRefusedWith("gone.jpg: ", "does not exist");
        Call.of("detect", Files.writeString(folder.resolve("junk.mp4"), "junk"))
                .isRefusedWith("junk.mp4: ", "not a readable video");
        Call.of("detect", Files.writeString(folder.resolve("notes.txt"), "text\n".repeat(999)))
                .isRefusedWith("notes.txt: ");
        Call.of("detect", photo, "--model", folder.resolve("gone.onnx")).isRefusedWith("gone.onnx: ", "does not exist");
        Call.of("detect", photo, "--model", Files.write(folder.resolve("half.onnx"), Arrays.copyOf(model, 9999)))
                .isRefusedWith("half.onnx: ");
        Call.of("detect", photo, "--model", Files.createFile(folder.resolve("empty.onnx")))
                .isRefusedWith("empty.onnx, inputs: ");
        Call.of("detect", photo, "--out", folder).isRefusedWith("overwritten");
        Call.of("run", "--config", folder.resolve("gone.yaml")).isRefusedWith("gone.yaml: ", "does not exist");
        Call.of("run", "--config", photo).isRefusedWith("a.png: ", "UTF-8");
        Call.of("export", photo).isRefusedWith("a.png: ", "checkpoint");
        Call.of("eval", "--data", folder).isRefusedWith("no picture here has a label file");
        Call.of("train", "--resume", "--out", folder).isRefusedWith("plan.json: ");
    }

    @Test
    void aWrongCallGetsOneSentenceAndExit2() {
        Call.of().isRefusedWith("pearsort --help");
        Call.of("sort").isRefusedWith("'sort'");
        Call.of("detect", "a.png", "--score", "0,5").isRefusedWith("--score");
        Call.of("detect", "a.png", "--score", "50").isRefusedWith("--score: ", "from 0.0 to 1.0");
        Call.of("demo", "--rate", "NaN").isRefusedWith("--rate: ");
        Call.of("grade", "a.png").isRefusedWith("--mm-per-pixel or --diameter");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "latchCarrier: 12 | latchCarrier: 2 | to at least 3",
                "datumPixel: 320 | datumPixel: 700 | datumPixel is outside",
                "mmPerPixel: 0.625 | mmPerPixel: 0.0625 | shows 40 x 16 mm"
            })
    void aConfigThatDoesNotFitItsCameraIsRefused(String from, String to, String mend) throws IOException {
        Call.of("run", "--config", config(from, to)).isRefusedWith("line.yaml, line 14, lanes[1].cameras[1]: ", mend);
    }

    @Test
    void aModelWithoutKindsNeedsAProgramThatSaysHowToReadItsDefects() throws IOException {
        Network plain = Network.named("eclpod", ClassList.of(ClassList.PEARS.classes()));
        Files.write(folder.resolve("plain.onnx"), new OnnxExport(plain, new Weights(Map.of(), 1)).bytes());
        Call.of("check", "--config", config("tta: always", "file: plain.onnx"))
                .isRefusedWith("plain.onnx: ", "program.defectsAre");
    }

    @Test
    void checkSaysThatThePlcIsAway() throws IOException {
        Call call = Call.of("check", "--config", config("", ""));
        assertThat(call.exit()).isEqualTo(1);
        assertThat(call.out()).contains("5 views of each fruit", "MEND  plc", "check plc.endpoint");
    }

    @Test
    void gradeMeasuresAPhotographByEitherScaleAndDrawsIt() throws IOException {
        Path photo = Fixtures.png(folder.resolve("a.png"), FRAMES.get(0).resize(1920, 768));
        for (List<Object> scale : List.of(
                List.<Object>of("--mm-per-pixel", 0.625 / 3), List.<Object>of("--diameter", PEAR.diameterMm()))) {
            JsonNode fruit = Call.of(
                            "grade", photo, scale.get(0), scale.get(1), "--json", "--out", folder.resolve("out"))
                    .json()
                    .get(0)
                    .at("/fruit/0");
            assertThat(fruit.get("grade").asText()).isEqualTo("extra");
            assertThat(fruit.get("diameterMm").asDouble()).isCloseTo(PEAR.diameterMm(), within(2.0));
            assertThat(fruit.get("stemAngleDeg").asDouble()).isCloseTo(90, within(10.0));
            assertThat((fruit.at("/box/0").asDouble() + fruit.at("/box/2").asDouble()) / 2)
                    .isCloseTo(960, within(12.0));
        }
        assertThat(PictureFiles.read(folder.resolve("out/a.jpg")).width()).isEqualTo(1920);
    }

    @Test
    void modelsListsEachNetworksSize() throws IOException {
        assertThat(Call.of("models", "--json").json()).first().satisfies(line -> {
            assertThat(line.fieldNames()).toIterable().contains("name", "parameters", "gflops");
            assertThat(line.get("name").asText()).isEqualTo("eclpod");
        });
    }

    @Test
    @Timeout(180)
    void theDemoSortsItsCrop() throws IOException {
        Call call = Call.of(
                "demo", "--fruit", 80, "--lanes", 2, "--cameras", 1, "--rate", 3, "--seed", 501, "--port", 0, "--json");
        assertThat(call.err()).contains("at the right outlet");
        assertThat(call.json()).singleElement().satisfies(score -> {
            assertThat(Stream.of("fruit", "wrongCarrier", "late")
                            .map(key -> score.get(key).asInt()))
                    .containsExactly(80, 0, 0);
            assertThat(score.get("rightOutlet").asInt()).isGreaterThanOrEqualTo(68);
            // Among so few fruit, the 95th percentile can be one that lies on a leaf.
            assertThat(score.get("diameterErrorP95Mm").asDouble()).isBetween(0.01, 3.0);
            assertThat(score.get("angleErrorP95Deg").asDouble()).isBetween(0.01, 10.0);
        });
    }
}
