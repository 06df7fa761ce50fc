package pearsort.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pearsort.Fixtures;
import pearsort.nets.Checkpoint;
import pearsort.picture.Picture;

/** The other families through the commands. */
class NetworksTest {
    @TempDir
    static Path folder;

    private static Path data;

    private static Call done(Object... args) {
        Call call = Call.of(args);
        assertThat(call.exit()).as(call.err()).isZero();
        return call;
    }

    @BeforeAll
    static void render() {
        done("dataset", "render", "--depth", "--scenes", 8, "--out", folder.resolve("large"));
        done("dataset", "render", "--depth", "--scenes", 2, "--split", "val", "--out", folder.resolve("large"));
        data = folder.resolve("data");
        done("dataset", "shrink", folder.resolve("large"), "--size", 96, "--out", data);
    }

    private static Call train(String out, Object... more) {
        return Call.of(Stream.concat(
                        Stream.of(
                                "train",
                                "--out",
                                folder.resolve(out),
                                "--steps",
                                2,
                                "--batch",
                                2,
                                "--size",
                                64,
                                "--hold-out",
                                0),
                        Stream.of(more))
                .toArray());
    }

    @Test
    void modelsListsEveryFamily() throws IOException {
        assertThat(done("models", "--json").json())
                .allMatch(row ->
                        row.get("parameters").asLong() > 0 && row.get("gflops").asDouble() > 0)
                .extracting(row -> row.get("name").asText())
                .contains(
                        "eclpod", "rcpnet", "yolov11-4convnextv2", "crlnet-s", "crlnet-m", "crlnet-l", "grn-kanformer");
        Call.of("models", "rcpnet-no-gad").isRefusedWith("rcm, cfcg, ppa");
    }

    @Tag("long")
    @ParameterizedTest
    @CsvSource({"rcpnet-narrow, ppa", "crlnet-narrow, lgem", "grn-kanformer-narrow, mcfa"})
    void aNetworkIsTrainedExportedScoredAndRunByName(String name, String part) throws IOException {
        assertThat(train(name, "--data", data, "--network", name, "--without", part)
                        .exit())
                .isZero();
        Path weights = folder.resolve(name).resolve("weights.ckpt");
        assertThat(Checkpoint.read(weights).header().network()).isEqualTo(name + "-no-" + part);
        done("export", weights);
        Path model = weights.resolveSibling("weights.onnx");
        assertThat(done("eval", "--data", data, "--model", model, "--json")
                        .json()
                        .get(0)
                        .get("map50")
                        .asDouble())
                .isBetween(0.0, 1.0);
        assertThat(done("detect", data, "--model", model, "--score", 0.001, "--json")
                        .json())
                .hasSize(10)
                .allMatch(row -> !row.get("detections").isEmpty());
    }

    @Tag("long")
    @Test
    void pretrainingLearnsWithoutLabelsAndTrainingGoesOnFromIt() throws IOException {
        Path photos = folder.resolve("photos");
        List<Picture> frames = Fixtures.laneFrames(3, carrier -> List.of());
        IntStream.range(0, 3)
                .forEach(i -> Fixtures.png(photos.resolve(i == 2 ? "val/2.png" : i + ".png"), frames.get(i)));
        Path start = folder.resolve("start.ckpt");
        JsonNode outcome = done(
                        "pretrain",
                        photos,
                        "--network",
                        "yolov11-4convnextv2-narrow",
                        "--steps",
                        64,
                        "--batch",
                        6,
                        "--size",
                        96,
                        "--out",
                        start,
                        "--json")
                .json()
                .get(0);
        assertThat(outcome.get("pictures").asInt()).isEqualTo(2);
        System.out.println("FIGURE pre-training " + outcome);
        assertThat(outcome.get("lastLoss").asDouble())
                .isLessThan(outcome.get("firstLoss").asDouble());
        assertThat(train("tuned", "--data", data, "--from", start, "--rate", 1e-6)
                        .exit())
                .isZero();
        String stem = "backbone.stem.weight";
        assertThat(Checkpoint.read(folder.resolve("tuned/weights.ckpt"))
                        .weights()
                        .get(stem))
                .containsExactly(Checkpoint.read(start).weights().get(stem), within(1e-4f));
    }

    @Test
    void whatCannotWorkIsRefusedBeforeAnyTraining() {
        train("a", "--data", data, "--network", "rcpnet", "--from", "shipped").isRefusedWith("weights are of eclpod");
        train("b", "--data", data, "--network", "rcpnet", "--bfloat16").isRefusedWith("32 bits");
        Path flat = folder.resolve("flat");
        done("dataset", "render", "--scenes", 4, "--out", flat);
        train("c", "--data", flat, "--network", "crlnet-narrow").isRefusedWith("depth map is missing");
        Call.of("pretrain", data, "--network", "rcpnet", "--out", folder.resolve("d.ckpt"))
                .isRefusedWith("no masked pre-training");
    }

    @ParameterizedTest
    @CsvSource({"dehaze, 8", "sub-blocks, 16"})
    void aStepChangesTrainAndLeavesValAsItWas(String step, int pictures) throws IOException {
        assertThat(done("dataset", step, data, "--out", folder.resolve(step), "--json")
                        .json())
                .extracting(row -> row.get("pictures").asInt())
                .containsExactly(pictures, 2);
        assertThat(folder.resolve(step).resolve("images/val/scene-0.jpg"))
                .hasSameBinaryContentAs(data.resolve("images/val/scene-0.jpg"));
        done("dataset", "check", folder.resolve(step));
    }

    @Test
    void balancingAddsTrainPictures() throws IOException {
        assertThat(done("dataset", "balance", data, "--ratio", 1, "--out", folder.resolve("even"), "--json")
                        .json()
                        .get(0)
                        .get("pictures")
                        .asInt())
                .isGreaterThan(8);
    }
}
