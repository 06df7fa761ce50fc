package pearsort.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import pearsort.Needs;

/** The daemon as a process, started as its unit starts it, with a stand-in for systemd's notification socket. */
final class Service implements AutoCloseable {
    private static final String LISTENER = """
            import socket, sys
            s = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
            s.bind(sys.argv[1])
            while True:
                print(s.recv(4096).decode(), flush=True)
            """;

    final Process process;
    private final Process listener;
    private final Path told;
    private final Path log;

    /** @param wrapper a command that ends by executing its arguments */
    Service(Path config, Map<String, String> environment, String... wrapper) throws IOException {
        Path folder = Files.createTempDirectory(config.getParent(), "s");
        Path socket = folder.resolve("n");
        told = folder.resolve("told.txt");
        log = folder.resolve("log.txt");
        listener = new ProcessBuilder(Needs.program("python3").toString(), "-c", LISTENER, socket.toString())
                .redirectOutput(told.toFile())
                .start();
        await().atMost(Duration.ofSeconds(30)).until(() -> Files.exists(socket));
        // systemd starts it with SIGHUP at its default, which tests under nohup do not have.
        ProcessBuilder daemon = new ProcessBuilder(Stream.concat(
                                Stream.of(wrapper),
                                Stream.of(
                                        "env",
                                        "--default-signal=HUP",
                                        Path.of("deploy/bin/pearsort")
                                                .toAbsolutePath()
                                                .toString(),
                                        "run",
                                        "--config",
                                        config.toString()))
                        .toList())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        daemon.environment().remove("TERM");
        daemon.environment()
                .putAll(Map.of(
                        "PEARSORT_CLASSPATH",
                        Path.of("target/classes").toAbsolutePath()
                                + File.pathSeparator
                                + Files.readString(Path.of("target/classpath.txt")),
                        "NOTIFY_SOCKET",
                        socket.toString(),
                        "JOURNAL_STREAM",
                        "0:0"));
        daemon.environment().putAll(environment);
        process = daemon.start();
    }

    List<String> told() throws IOException {
        return Files.readAllLines(told);
    }

    String log() throws IOException {
        return Files.readString(log);
    }

    void awaitTold(String start, long times) {
        await().atMost(Duration.ofSeconds(90))
                .failFast(() -> assertThat(process.isAlive()).as(log()).isTrue())
                .untilAsserted(() -> assertThat(told().stream()
                                .filter(line -> line.startsWith(start))
                                .count())
                        .as(log())
                        .isGreaterThanOrEqualTo(times));
    }

    void signal(String name) throws Exception {
        assertThat(new ProcessBuilder("kill", "-" + name, "" + process.pid())
                        .start()
                        .waitFor())
                .isZero();
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
        listener.destroyForcibly().onExit().join();
    }
}
