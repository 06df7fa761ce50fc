package pearsort.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pearsort.dataset.Dataset;
import pearsort.dataset.Datasets;
import pearsort.detect.OnnxModel;
import pearsort.nets.Checkpoint;
import pearsort.picture.ClassList;
import pearsort.picture.PictureFiles;

/** From datasets to a scored model, as a packhouse would call it. */
class WorkshopTest {
    @TempDir
    static Path shared;

    private static Path data;

    @TempDir
    Path folder;

    private static JsonNode json(Object... args) throws IOException {
        Call call =
                Call.of(Stream.concat(Arrays.stream(args), Stream.of("--json")).toArray());
        assertThat(call.exit()).as(call.err()).isZero();
        return call.json().get(0);
    }

    @BeforeAll
    static void render() throws IOException {
        data = shared.resolve("data");
        json("dataset", "render", "--out", data, "--scenes", 24);
        json("dataset", "render", "--out", data, "--scenes", 12, "--split", "val");
    }

    @Test
    void aFineTunedModelShipsWithItsThresholdsAndCurves() throws IOException {
        Path run = folder.resolve("run");
        JsonNode outcome = json(
                "train",
                "--data",
                data,
                "--out",
                run,
                "--steps",
                2,
                "--batch",
                4,
                "--rate",
                1e-4,
                "--hold-out",
                0.2,
                "--no-rendered");
        assertThat(outcome.at("/heldOut/mAP50").asDouble()).isGreaterThan(0.4);
        assertThat(PictureFiles.read(run.resolve("curves.png")).height()).isEqualTo(800);
        try (OnnxModel model = OnnxModel.open(run.resolve("model.onnx"))) {
            assertThat(model.tuning().thresholds()).containsKey("pear");
        }
        json("export", run.resolve("weights.ckpt"), "--out", folder.resolve("m.onnx"));
        assertThat(folder.resolve("m.onnx")).hasSameBinaryContentAs(run.resolve("model.onnx"));
        JsonNode figures = json("eval", "--data", data, "--model", folder.resolve("m.onnx"));
        assertThat(figures.fieldNames())
                .toIterable()
                .contains("map50", "map50_95", "precision", "recall", "classes", "coco", "thresholds");
        assertThat(figures.at("/classes/pear/ap50").asDouble()).isGreaterThan(0.9);
        Call.of("train", "--data", data, "--out", run).isRefusedWith("--resume");
        Call.of("train", "--resume", "--out", run, "--batch", 8).isRefusedWith("--batch: ");
        assertThat(json("train", "--resume", "--out", run, "--steps", 3)
                        .get("steps")
                        .asInt())
                .isEqualTo(3);
    }

    /** The val split as a set with no split, in VOC, with its classes renamed. */
    private Path relabelled(String from, String to) throws IOException {
        Path voc = folder.resolve("voc");
        json("dataset", "convert", data.resolve("images/val"), "--out", voc, "--format", "voc");
        Files.delete(voc.resolve("classes.txt"));
        for (Path file : PictureFiles.list(voc, any -> any.toString().endsWith(".xml"))) {
            Files.writeString(file, Files.readString(file).replaceAll("<name>(" + from + ")<", "<name>" + to + "<"));
        }
        return voc;
    }

    @Test
    void plainDefectLabelsKeepTheKindsByRenderedScenesOrLoseThemOutright() throws IOException {
        Path plain = relabelled("rot|scab|bruise|cut|other", "defect");
        // A start that was stopped while it rendered leaves this.
        Files.createDirectories(folder.resolve("kept/rendered/images/train"));

        json("train", "--data", plain, "--out", folder.resolve("kept"), "--steps", 1, "--batch", 2, "--hold-out", 0);
        json(
                "train",
                "--data",
                plain,
                "--out",
                folder.resolve("lost"),
                "--steps",
                1,
                "--batch",
                2,
                "--hold-out",
                0,
                "--no-rendered");
        assertThat(Checkpoint.read(folder.resolve("kept/weights.ckpt"))
                        .network()
                        .classes())
                .isEqualTo(ClassList.PEARS);
        assertThat(Checkpoint.read(folder.resolve("lost/weights.ckpt"))
                        .network()
                        .classes()
                        .kinds())
                .isEmpty();
    }

    @Test
    void nothingIsWrittenWhereItWouldBeReadAsPartOfTheDataset() {
        Path plain = data.resolve("images/val");
        Path inside = plain.resolve("runs/train");

        Call.of("train", "--data", plain, "--out", inside).isRefusedWith("outside it");
        for (String verb : List.of("draw", "convert", "split", "dehaze")) {
            Call.of("dataset", verb, plain, "--out", inside).isRefusedWith("outside it");
        }
        assertThat(inside).doesNotExist();
        // A data.yaml says where the pictures are.
        assertThat(Call.of("dataset", "draw", data, "--most", 1, "--out", data.resolve("drawn"))
                        .exit())
                .isZero();
    }

    @Test
    void kindsWithoutRotAreRefusedSinceRotWouldPassForOneOfThem() throws IOException {
        Call.of("train", "--data", relabelled("rot", "defect"), "--out", folder.resolve("run"), "--from", "scratch")
                .isRefusedWith("label rot");
    }

    @Test
    void aRecipeRunsItsStagesInTurnAcrossClassListsAndWithPartsLeftOut() throws IOException {
        relabelled("\\w+", "thing");
        Path recipe = Files.writeString(
                folder.resolve("r.yaml"),
                "stages:\n- {name: general, data: voc, steps: 1}\n- {data: [" + data + "], minutes: 0.01}\n");
        Path run = folder.resolve("run");
        json(
                "train",
                "--recipe",
                recipe,
                "--from",
                "scratch",
                "--out",
                run,
                "--batch",
                2,
                "--size",
                64,
                "--hold-out",
                0,
                "--without",
                "lnba,gad");
        assertThat(Checkpoint.read(run.resolve("stage-1/weights.ckpt")).header().names())
                .containsExactly("thing");
        assertThat(Checkpoint.read(run.resolve("weights.ckpt")).header().network())
                .isEqualTo(Checkpoint.shipped().header().network() + "-no-gad-no-lnba");
        Files.writeString(recipe, "stages:\n- {data: voc, epochs: 3}\n");
        Call.of("train", "--recipe", recipe, "--out", folder.resolve("other"))
                .isRefusedWith("r.yaml, line 2, stages[1].epochs: ");
        Call.of(
                        "train",
                        "--data",
                        folder.resolve("voc"),
                        "--check-on",
                        folder.resolve("voc"),
                        "--out",
                        folder.resolve("other"))
                .isRefusedWith("are trained on");
    }

    @Test
    void aReportShowsTheMistakesAndKeepsNamesAsText() throws IOException {
        Path report = folder.resolve("report.html");
        JsonNode figures = json(
                "eval",
                "--data",
                relabelled("calyx", "&lt;b&gt;eye"),
                "--report",
                report,
                "--robustness",
                "--tta",
                "off",
                "--classes",
                "stem=stalk");
        assertThat(figures.get("robustness").fieldNames())
                .toIterable()
                .containsExactly("dark", "over-exposed", "blurred", "noisy", "patched");
        assertThat(figures.at("/robustness/blurred/map50_95").asDouble())
                .isLessThan(figures.get("map50_95").asDouble());
        assertThat(figures.at("/confusion/stem/stalk").asInt()).isPositive();
        assertThat(report)
                .content()
                .contains("stem taken for stalk", "&lt;b&gt;eye", "data:image/jpeg")
                .doesNotContain("<b>");
    }

    @Test
    void blemishScenesAreRichInEveryKindOrBare() throws IOException {
        Path rich = folder.resolve("rich");
        json("dataset", "render", "--blemishes", "--out", rich, "--scenes", 20);
        assertThat(Datasets.open(rich, Dataset.Split.TRAIN).samples())
                .as("bare belts")
                .anyMatch(sample -> sample.load().labels().isEmpty());
        assertThat(Datasets.open(rich, Dataset.Split.TRAIN).counts())
                .hasSizeGreaterThanOrEqualTo(8)
                .containsKeys("rot", "scab", "bruise", "cut", "other")
                .allSatisfy((name, count) ->
                        assertThat(name.equals("defect") || count >= 8).as(name).isTrue());
        Call.of("dataset", "render", "--blemishes", "--depth", "--out", rich).isRefusedWith("give one of them");
        Call.of("dataset", "render", "--blemishes", "--backgrounds", rich, "--out", rich)
                .isRefusedWith("wholly rendered");
    }

    @Test
    void aDatasetIsCheckedSplitCountedAndDrawn() throws IOException {
        assertThat(Call.of("dataset", "check", data).exit()).isZero();
        // It would be val over again.
        Call.of("dataset", "render", "--out", data, "--split", "test").isRefusedWith("train or for val");
        assertThat(json(
                                "dataset",
                                "split",
                                data,
                                "--of",
                                "train",
                                "--hold-out",
                                "scene-1?.jpg",
                                "--out",
                                folder.resolve("coco"),
                                "--format",
                                "coco")
                        .get("pictures")
                        .asInt())
                .isEqualTo(14);
        assertThat(Call.of("dataset", "count", folder.resolve("coco")).out())
                .contains("train: 14 pictures", "val: 10 pictures");
        json("dataset", "draw", folder.resolve("coco"), "--out", folder.resolve("drawn"), "--most", 3);
        assertThat(PictureFiles.list(folder.resolve("drawn"))).hasSize(3);
        Files.writeString(folder.resolve("coco/images/val/scene-10.jpg"), "spoilt");
        assertThat(Call.of("dataset", "check", folder.resolve("coco"))).satisfies(call -> {
            assertThat(call.exit()).isEqualTo(2);
            assertThat(call.out()).contains("MEND", "scene-10.jpg");
        });
    }
}
