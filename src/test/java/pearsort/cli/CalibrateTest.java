package pearsort.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.LongUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pearsort.Fixtures;
import pearsort.Needs;
import pearsort.calibrate.BoardPhotos;
import pearsort.camera.Camera;
import pearsort.camera.Cameras;
import pearsort.camera.RtspServer;
import pearsort.picture.Picture;
import pearsort.picture.SensorNoise;
import pearsort.plc.CommandWord;
import pearsort.sim.Crop;
import pearsort.sim.LaneScene;
import pearsort.sim.plc.PlcProgram;
import pearsort.sim.plc.PlcServer;
import pearsort.sim.render.Variety;
import pearsort.support.Threads;

class CalibrateTest {
    @TempDir
    Path folder;

    private Path photograph(double barrel, double slant, double... shiftsMm) throws IOException {
        Path photos = Files.createDirectories(folder.resolve("photos"));
        for (double shiftMm : shiftsMm) {
            Fixtures.png(photos.resolve(shiftMm + ".png"), BoardPhotos.of(0.5, barrel, slant, shiftMm, shiftMm / 400));
        }
        return photos;
    }

    /** The source as the line would open it, with the lines that were printed. */
    private static Picture corrected(Path pictures, Call call) {
        String keys = call.out()
                .lines()
                .filter(line -> line.matches("(lens|whiteBalance).*"))
                .collect(Collectors.joining(", "));
        try (Camera camera = Cameras.started(Cameras.source(true, "source: '" + pictures + "', " + keys))) {
            return Cameras.next(camera).picture();
        }
    }

    @Test
    void thePrintedBoardIsTrueToScale() throws Exception {
        Path pdf = folder.resolve("board.pdf");
        assertThat(Call.of("calibrate", "board", "--out", pdf).exit()).isZero();
        Process printer = new ProcessBuilder(
                        Needs.program("pdftoppm").toString(), "-r", "100", "-png", pdf.toString(), folder + "/page")
                .redirectErrorStream(true)
                .start();
        assertThat(printer.getInputStream()).isEmpty();
        JsonNode found = Call.of("calibrate", "lens", folder, "--distance-mm", 800, "--fruit-height-mm", 0, "--json")
                .json()
                .get(0);
        assertThat(found.get("mmPerPixel").asDouble()).isCloseTo(0.254, withinPercentage(0.1));
        assertThat(found.get("dots").asInt()).isEqualTo(17 * 11);
        assertThat(found.get("lens").isNull()).isTrue();
    }

    @Test
    void theBoardOverwritesNothingElse() throws IOException {
        Path config = Files.writeString(folder.resolve("line.yaml"), "mine");
        Call.of("calibrate", "board", "--out", config).isRefusedWith("choose another --out");
        assertThat(config).hasContent("mine");
    }

    @Test
    void theLinesThatItPrintsStraightenTheLensAndGiveTheScaleAtTheFruit() throws IOException {
        Path photos = photograph(0.08, 0, -150, 0, 150);
        Call call = Call.of("calibrate", "lens", photos, "--distance-mm", 700, "--fruit-height-mm", 35);
        System.out.println("FIGURE " + call.out().replace('\n', ' '));
        assertThat(call.out()).as(call.err()).hasLineCount(3);
        assertThat(Double.parseDouble(call.out().lines().toList().get(1).replace("mmPerPixel: ", "")))
                .isCloseTo(0.5 * 665 / 700, withinPercentage(0.2));

        Path straight = Fixtures.png(folder.resolve("straight.png"), corrected(photos, call));
        JsonNode again = Call.of("calibrate", "lens", straight, "--distance-mm", 700, "--fruit-height-mm", 0, "--json")
                .json()
                .get(0);
        assertThat(again.get("lens").isNull()).as(again.toString()).isTrue();
        assertThat(again.get("mmPerPixel").asDouble()).isCloseTo(0.5, withinPercentage(0.3));
    }

    @Test
    void aSlantedCameraAndABoardThatMissesTheEndsAreWarnedOf() throws IOException {
        assertThat(Call.of("calibrate", "lens", photograph(0.02, 0.04, 0), "--distance-mm", 700)
                        .out())
                .contains("set the camera square", "never came near");
    }

    @Test
    void aCameraIsWatchedUntilTheBoardRests() throws IOException {
        List<Picture> film = DoubleStream.of(-150, 150)
                .mapToObj(shiftMm -> Collections.nCopies(4, BoardPhotos.of(0.5, 0.08, 0, shiftMm, 0)))
                .flatMap(List::stream)
                .toList();
        JsonNode found = Call.of(
                        "calibrate",
                        "lens",
                        Fixtures.video(folder.resolve("board.mp4"), film),
                        "--distance-mm",
                        700,
                        "--seconds",
                        3,
                        "--json")
                .json()
                .get(0);
        assertThat(found.get("views").asInt()).isEqualTo(2);
    }

    @Test
    void picturesWithoutTheBoardOrCardAreRefused() {
        Path pears = Fixtures.png(
                folder.resolve("pears.png"),
                Fixtures.laneFrames(1, carrier -> List.of(Fixtures.lying(Fixtures.pear(Variety.WILLIAMS, 60, 1))))
                        .get(0));
        Call lens = Call.of("calibrate", "lens", pears, "--distance-mm", 700);
        assertThat(lens.exit()).isEqualTo(2);
        assertThat(lens.err()).contains("pears.png: no board", "The board was not found");
        Call.of("calibrate", "grey", pears).isRefusedWith("The grey card");
        Call.of("calibrate", "grey", Fixtures.png(folder.resolve("white.png"), Fixtures.grey(90, 90, 255)))
                .isRefusedWith("too bright");
        Call.of("calibrate", "grey").isRefusedWith("Name a source or give --config");
        Call.of("calibrate").isRefusedWith("calibrate --help");
    }

    @Test
    void theGainsThatItPrintsMakeTheCardGrey() throws IOException {
        Path cards = Files.createDirectory(folder.resolve("cards"));
        Path card = Fixtures.png(
                cards.resolve("card.png"),
                SensorNoise.add(Cameras.plain(320, 200, 150, 120, 70), 0.6, new SplittableRandom(1)));
        Cameras.assertColour(
                corrected(cards, Call.of("calibrate", "grey", card)).blur(3), 99, 99, 1, 120, 120, 120);
    }

    @Test
    @Tag("long")
    void aRunOfTheBeltGivesItsDatumPitchAndLatencyAndWritesNothingToThePlc() throws IOException {
        long start = System.nanoTime();
        // The speed swings from 1.6 to 7.4 carriers a second, and Position wraps on the way.
        LongUnaryOperator positionAt = nanos -> (1L << 32)
                - 256 * 30
                + (long) (256 * (4.5 * (nanos - start) / 1e9 + 4 * Math.sin((nanos - start) / 1.4e9)));
        List<List<Crop.Lying>> crop = LongStream.range(0, 23)
                .mapToObj(i -> new Crop(Variety.WILLIAMS, 5).load(1, i))
                .toList();
        LaneScene scene = new LaneScene(carrier -> crop.get(Math.floorMod(carrier, crop.size())), 1);
        PlcProgram plc = new PlcProgram(
                new PlcProgram.Layout(1, 16, 12, 2, 4), positionAt.applyAsLong(start), 1, new PlcProgram.Machine() {
                    @Override
                    public void triggerCamera(int lane, long position, long nanos) {}

                    @Override
                    public void eject(int lane, long carrier, CommandWord word) {}
                });
        ScheduledExecutorService scanner = Executors.newSingleThreadScheduledExecutor(Threads.named("scan"));
        var unused = scanner.scheduleAtFixedRate(
                () -> plc.scan(positionAt.applyAsLong(System.nanoTime()), System.nanoTime()),
                0,
                2,
                TimeUnit.MILLISECONDS);
        int port = PlcServer.freePort();
        PlcServer server = new PlcServer(plc, port);
        try (server;
                RtspServer rtsp = new RtspServer(folder)) {
            rtsp.publish(
                    640,
                    256,
                    10,
                    10,
                    nanos -> scene.photograph(positionAt.applyAsLong(nanos - 120_000_000))
                            .quarterTurns(2));
            Path config = Files.writeString(
                    folder.resolve("line.yaml"),
                    Fixtures.CONFIG
                            .replace("4840", String.valueOf(port))
                            .replace("lane1.mp4", RtspServer.url(rtsp.port()))
                            .replace("travel: right", "travel: left")
                            .replace("datumPixel: 320", "datumPixel: 370")
                            .replace("PitchMm: 120", "PitchMm: 130")
                            .replace("mode: trigger", "mode: clock, latencyMs: 0"));
            Cameras.started(Cameras.source(false, "source: '" + RtspServer.url(rtsp.port()) + "'"))
                    .close();
            Call call = Call.of("calibrate", "belt", "--config", config, "--seconds", 14, "--json");
            System.out.println("FIGURE " + call.out());
            assertThat(call.exit()).as(call.err()).isZero();
            JsonNode found = call.json().get(0);
            assertThat(found.get("datumPixel").asDouble()).isCloseTo(320, within(6.0));
            assertThat(found.get("carrierPitchMm").asDouble()).isCloseTo(120, within(1.0));
            // Drawing and encoding a picture are latency too.
            assertThat(found.get("latencyMs").asDouble()).isBetween(115.0, 160.0);
            assertThat(plc.get(pearsort.plc.Tag.VISION_BEAT)).isZero();
        } finally {
            scanner.shutdownNow();
        }
    }
}
