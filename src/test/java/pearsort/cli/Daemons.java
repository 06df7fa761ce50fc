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

/** Daemons as processes of their own, and what a PLC should make of the {@link PatternReel} that they play. */
final class Daemons implements AutoCloseable {
    static final int FALLBACK = 4;
    static final String PASSWORD = "correct pear";

    private final List<Process> started = new ArrayList<>();

    static int outletOf(long carrierOfRecording) {
        return PatternReel.isLarge(carrierOfRecording) ? 1 : 3;
    }

    /** Writes the recording, and a config for it. */
    static Path config(Path folder, int port, UnaryOperator<String> change) throws IOException {
        Path recording = Files.createDirectories(folder).resolve(PatternReel.NAME);
        if (!Files.exists(recording)) {
            PatternReel.write(recording);
        }
        Files.writeString(folder.resolve("password"), PASSWORD + "\n");
        return Files.writeString(
                folder.resolve("line.yaml"), change.apply(PatternReel.config(port, "off", List.of(PatternReel.NAME))));
    }

    static String secured(String config) {
        return config.replace("security: none", "user: vision\n  passwordFile: password");
    }

    static Path logOf(Path config) {
        return config.resolveSibling("daemon.log");
    }

    /** By the package's launcher, so that the daemon's own switch is what keeps DJL off the network. */
    Process run(Path config, Map<String, String> environment, String... wrapper) throws IOException {
        // As systemd starts it: with no terminal, and SIGHUP at its default, which tests under nohup do not have.
        Stream<String> launcher = Stream.of(
                "env",
                "--unset=TERM",
                "--default-signal=HUP",
                Path.of("deploy/bin/pearsort").toAbsolutePath().toString(),
                "run",
                "--config",
                config.toString());
        ProcessBuilder daemon = new ProcessBuilder(
                        Stream.concat(Stream.of(wrapper), launcher).toList())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(logOf(config).toFile()));
        daemon.environment().put("JAVA_HOME", System.getProperty("java.home"));
        daemon.environment()
                .put(
                        "PEARSORT_CLASSPATH",
                        Path.of("target/classes").toAbsolutePath()
                                + File.pathSeparator
                                + Files.readString(Path.of("target/classpath.txt")));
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
