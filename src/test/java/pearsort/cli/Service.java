package pearsort.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import pearsort.Needs;

/** The daemon as its unit starts it, with a stand-in for systemd's notification socket. */
final class Service implements AutoCloseable {
    private static final String LISTENER = """
            import socket, sys
            s = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
            s.bind(sys.argv[1])
            while True:
                print(s.recv(4096).decode(), flush=True)
            """;

    final Process process;
    private final Daemons daemons = new Daemons();
    private final Process listener;
    private final Path told;
    private final Path log;

    /** @param wrapper a command that ends by executing its arguments */
    Service(Path config, Map<String, String> environment, String... wrapper) throws IOException {
        Path socket = Files.createTempDirectory(config.getParent(), "s").resolve("n");
        told = socket.resolveSibling("told.txt");
        log = Daemons.logOf(config);
        listener = new ProcessBuilder(Needs.program("python3").toString(), "-c", LISTENER, socket.toString())
                .redirectOutput(told.toFile())
                .start();
        await().atMost(Duration.ofSeconds(30)).until(() -> Files.exists(socket));
        Map<String, String> all = new HashMap<>(environment);
        all.putAll(Map.of("NOTIFY_SOCKET", socket.toString(), "JOURNAL_STREAM", "0:0", "WATCHDOG_USEC", "20000000"));
        process = daemons.run(config, all, wrapper);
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
        daemons.close();
        listener.destroyForcibly().onExit().join();
    }
}
