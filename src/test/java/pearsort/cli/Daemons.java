package pearsort.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pearsort.Fixtures;
import pearsort.picture.Picture;
import pearsort.sim.Crop;
import pearsort.sim.render.Variety;

/** Daemons as processes of their own, and a recording for them whose every fruit has a known outlet. */
final class Daemons implements AutoCloseable {
    static final int FALLBACK = 4;
    static final String PASSWORD = "correct pear";

    /** Which carriers hold a sound pear; no shift of this looks like itself. The rest hold an undersized one. */
    private static final String SOUND = "101100011110101100100100";

    private static @Nullable List<Picture> frames;

    private final List<Process> started = new ArrayList<>();

    static int outletOf(long carrierOfRecording) {
        return SOUND.charAt(Math.floorMod(carrierOfRecording, SOUND.length())) == '1' ? 1 : 3;
    }

    /** Writes the recording, which loops, and a config for it. */
    static synchronized Path config(Path folder, int port, UnaryOperator<String> change) throws IOException {
        if (frames == null) {
            List<Crop.Lying> pears = Stream.of(68, 48)
                    .map(mm -> Fixtures.lying(Fixtures.pear(Variety.WILLIAMS, mm, 1)))
                    .toList();
            frames = Fixtures.laneFrames(
                    2 * SOUND.length(), carrier -> List.of(pears.get(outletOf(carrier) == 1 ? 0 : 1)));
        }
        if (!Files.exists(Files.createDirectories(folder).resolve("lane1.mp4"))) {
            Fixtures.video(folder.resolve("lane1.mp4"), frames);
        }
        Files.writeString(folder.resolve("password"), PASSWORD + "\n");
        return Files.writeString(
                folder.resolve("line.yaml"),
                change.apply(Fixtures.CONFIG
                        .replace("4840", "" + port)
                        .replace("tta: always", "tta: off")
                        .replace("travel: right", "travel: right\n        loop: true")));
    }

    static String secured(String config) {
        return config.replace("security: none", "user: vision\n  passwordFile: password");
    }

    /** Its output goes to daemon.log beside the config. */
    Process run(Path config, Map<String, String> environment, String... wrapper) throws IOException {
        // Without the switch that Surefire passes, so that the daemon's own is what keeps DJL off the network.
        Stream<String> java = Stream.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                "target/classes" + File.pathSeparator + Files.readString(Path.of("target/classpath.txt")),
                Main.class.getName(),
                "run",
                "--config",
                config.toString());
        ProcessBuilder daemon = new ProcessBuilder(
                        Stream.concat(Stream.of(wrapper), java).toList())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(
                        config.resolveSibling("daemon.log").toFile()));
        daemon.environment().putAll(environment);
        started.add(daemon.start());
        return started.get(started.size() - 1);
    }

    Process run(Path config) throws IOException {
        return run(config, Map.of());
    }

    static boolean isGraded(WatchedPlc.Latch latch) {
        return latch.outlet() != FALLBACK;
    }

    /** Waits until this many carriers in a row, all latched from now on, have been graded. */
    static void awaitGrading(WatchedPlc plc, int carriers) {
        int from = plc.latches.size();
        WatchedPlc.awaited(() -> Optional.of(plc.latches.stream()
                        .skip(from)
                        .map(latch -> isGraded(latch) ? "g" : "-")
                        .collect(Collectors.joining()))
                .filter(marks -> marks.contains("g".repeat(carriers))));
        assertNoFruitWentAstray(plc);
    }

    static void assertNoFruitWentAstray(WatchedPlc plc) {
        assertThat(plc.latches)
                .allMatch(latch -> !isGraded(latch)
                        || (latch.first() != null && latch.outlet() == outletOf(latch.carrier() - latch.first())));
    }

    @Override
    public void close() {
        for (Process daemon : started) {
            daemon.descendants().forEach(ProcessHandle::destroyForcibly);
            daemon.destroyForcibly().onExit().join();
        }
    }
}
