package pearsort.cli;

import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import pearsort.Needs;
import pearsort.support.Threads;

/** The PLC of src/test/python/plc.py, as a process. */
final class OtherPlc implements AutoCloseable {
    private final Process process;
    private final List<JsonNode> said = new CopyOnWriteArrayList<>();

    OtherPlc(int port, Object... options) throws IOException {
        Stream<Object> command = Stream.of(Needs.named("ASYNCUA_PYTHON"), "src/test/python/plc.py", "--port", port);
        process = new ProcessBuilder(Stream.concat(command, Stream.of(options))
                        .map(String::valueOf)
                        .toList())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        Threads.start("other-plc", () -> {
            try (BufferedReader lines = process.inputReader()) {
                ObjectMapper json = new ObjectMapper();
                for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                    said.add(json.readTree(line));
                }
            } catch (IOException killed) {
                // Killing the process closes its output.
            }
        });
        await().atMost(Duration.ofSeconds(60)).until(() -> !said.isEmpty());
    }

    /** The carrier at the datum in the first frame of this arming, counted from 0. Waits for it. */
    long firstCarrier(int arming) {
        return await().atMost(Duration.ofSeconds(60))
                .until(
                        () -> said.stream()
                                .filter(line -> line.has("firstCarrier"))
                                .skip(arming)
                                .findFirst(),
                        Optional::isPresent)
                .orElseThrow()
                .get("firstCarrier")
                .asLong();
    }

    /** What the PLC acted on for this carrier. Waits for it. */
    JsonNode latched(long carrier) {
        return await().pollDelay(Duration.ZERO)
                .atMost(Duration.ofSeconds(60))
                .until(
                        () -> said.stream()
                                .filter(line -> line.path("carrier").asLong(Long.MIN_VALUE) == carrier)
                                .findFirst(),
                        Optional::isPresent)
                .orElseThrow();
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
