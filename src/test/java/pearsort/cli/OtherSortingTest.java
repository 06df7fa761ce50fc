package pearsort.cli;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import pearsort.Fixtures;
import pearsort.dataset.Dataset;
import pearsort.dataset.YoloWriter;
import pearsort.picture.ClassList;
import pearsort.picture.DepthFiles;
import pearsort.picture.Label;
import pearsort.picture.LabelledPicture;
import pearsort.picture.Picture;
import pearsort.sim.Crop;
import pearsort.sim.LaneScene;
import pearsort.sim.plc.Habits;
import pearsort.sim.plc.PlcServer;
import pearsort.sim.render.Belt;
import pearsort.sim.render.Canvas;
import pearsort.sim.render.Lighting;
import pearsort.sim.render.Pose;
import pearsort.sim.render.Variety;
import pearsort.support.SafeFiles;

/** Models that are trained here sort rendered fruit through {@code run}, to the simulated PLC's outlets. */
@Tag("long")
@Timeout(900)
class OtherSortingTest {
    /** Which carriers hold a red fruit (r), a green one (g) or a small red one (s); no shift of this looks like itself. */
    private static final String CROP = "rggrsgrrgsrgggrsrrgs";

    private static final int CARRIERS = 2 * CROP.length();

    @TempDir
    Path folder;

    private static char fruitOn(long carrier) {
        return CROP.charAt(Math.floorMod(carrier, CROP.length()));
    }

    /** The recording, and the example config made to play it. */
    private String record(LaneScene scene) throws IOException {
        for (int frame = 0; frame < 2 * CROP.length(); frame++) {
            Picture picture = scene.photograph(128L * frame);
            Fixtures.png(folder.resolve("colour/" + frame + ".png"), picture);
            SafeFiles.write(folder.resolve("range/" + frame + ".png"), DepthFiles.png(requireNonNull(picture.depth())));
        }
        return Files.readString(Path.of("deploy/ripeness.yaml"))
                .replace("8080", "0")
                .replace("tomatoes.onnx", "run/model.onnx\n  tta: off")
                .replace("lane1.mp4", "colour\n        loop: true");
    }

    private static LaneScene lane(double scale) {
        Map<Character, Crop.Lying> fruit = Map.of(
                'r', Fixtures.lying(Fixtures.pear(Variety.RED, 68 * scale, 1)),
                'g', Fixtures.lying(Fixtures.pear(Variety.ANJOU, 68 * scale, 2)),
                's', Fixtures.lying(Fixtures.pear(Variety.RED, 46 * scale, 3)));
        return new LaneScene(carrier -> List.of(requireNonNull(fruit.get(fruitOn(carrier)))), 1).withDepth();
    }

    /** Other fruit than the recording's. With {@code isMixedUp}, each picture has the depth and the label of another. */
    private void train(List<String> names, double scale, boolean isMixedUp, Object... options) {
        List<LabelledPicture> scenes = IntStream.range(0, 40)
                .mapToObj(seed -> {
                    RandomGenerator random = new SplittableRandom(seed);
                    Canvas canvas = new Belt(Belt.Style.ROLLERS, 0x2c4c94, 192, 256, random)
                            .canvas(256, random.nextDouble(256))
                            .withDepth();
                    Pose pose = new Pose(
                            random.nextDouble(70, 186),
                            random.nextDouble(90, 166),
                            Math.PI / 2 + random.nextDouble(-0.3, 0.3),
                            -0.15,
                            random.nextDouble(7));
                    canvas.draw(
                            Fixtures.pear(
                                    seed % 2 == 0 ? Variety.ANJOU : Variety.RED,
                                    scale * random.nextDouble(42, 72),
                                    10 + seed),
                            pose,
                            Lighting.hood(random),
                            LaneScene.MM_PER_PIXEL);
                    return new LabelledPicture(
                            canvas.photograph(0.6, 1.5, random),
                            List.of(new Label(
                                    names.get(seed % names.size()),
                                    canvas.labels().get(0).box())));
                })
                .toList();
        YoloWriter writer = new YoloWriter(folder.resolve("data"), Dataset.Split.TRAIN, ClassList.of(names));
        for (int i = 0; i < scenes.size(); i++) {
            Picture colour =
                    scenes.get(isMixedUp ? (7 * i + 3) % scenes.size() : i).picture();
            writer.write(
                    "scene-" + i,
                    new LabelledPicture(
                            colour.with(scenes.get(i).picture().depth()),
                            scenes.get(i).labels()),
                    95);
        }
        Call call = Call.of(Stream.concat(
                        Stream.of(
                                "train",
                                "--data",
                                folder.resolve("data"),
                                "--out",
                                folder.resolve("run"),
                                "--hold-out",
                                0),
                        Stream.of(options))
                .toArray());
        assertThat(call.exit()).as(call.err()).isZero();
    }

    private void sorts(String config, Map<Character, Integer> outlets) throws IOException {
        int port = PlcServer.freePort();
        Path file = Files.writeString(folder.resolve("line.yaml"), config.replace("4840", "" + port));
        try (MiloPlc plc = new MiloPlc(12, 0, 1, 2.5);
                Daemons daemons = new Daemons()) {
            plc.behind(new PlcServer(List.of(plc.block("")), PlcServer.loopback(port), new Habits(), null));
            daemons.run(file);
            long first = plc.arming(0).firstCarrier();
            Map<Integer, Integer> sorted = IntStream.range(2, 2 + CARRIERS)
                    .boxed()
                    .collect(
                            Collectors.toMap(i -> i, i -> plc.latched(first + i).outlet()));

            sorted.values().removeIf(outlet -> outlet == Daemons.FALLBACK);
            assertThat(sorted)
                    .as("of %s", plc.latches)
                    .hasSizeGreaterThanOrEqualTo((int) Math.ceil(0.95 * CARRIERS))
                    .allSatisfy((carrier, outlet) -> assertThat(outlet).isEqualTo(outlets.get(fruitOn(carrier))));
        }
    }

    @Test
    void theExampleConfigSortsByRipeness() throws IOException {
        train(List.of("green", "red"), 1, false, "--size", 192, "--steps", 100, "--batch", 6, "--rate", 0.006);
        sorts(record(lane(1)), Map.of('r', 1, 'g', 2, 's', 3));
    }

    @Test
    void aModelThatCanFindFruitOnlyByDepthSortsThemBySize() throws IOException {
        // Small fruit fit small crops, which train quickly. Those, like the roi, show only the belt's middle.
        train(
                List.of("fruit"),
                0.55,
                true,
                "--network",
                "crlnet-narrow",
                "--size",
                96,
                "--steps",
                300,
                "--batch",
                6,
                "--rate",
                0.012);
        String config = record(lane(0.55))
                .replace("leastDiameterMm: 55", "leastDiameterMm: 31")
                .replaceAll("classes: .*", "")
                .replaceAll("stages: \\[\\w+], ", "");
        Call.of("run", "--config", Files.writeString(folder.resolve("flat.yaml"), config))
                .isRefusedWith("needs depth");
        sorts(
                config.replace(
                        "loop: true",
                        "loop: true\n        depth: {source: range}\n        roi: {x: 0, y: 64, width: 640, height: 128}"),
                Map.of('r', 1, 'g', 1, 's', 3));
    }
}
