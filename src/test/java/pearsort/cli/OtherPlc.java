package pearsort.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import pearsort.Needs;
import pearsort.support.Threads;

/** The PLC of src/test/python/plc.py, as a process. */
final class OtherPlc extends WatchedPlc {
    private final Process process;
    private final PrintStream orders;
    private volatile boolean isListening;

    OtherPlc(int port, Object... options) throws IOException {
        Stream<Object> command = Stream.of(Needs.named("ASYNCUA_PYTHON"), "src/test/python/plc.py", "--port", port);
        process = new ProcessBuilder(Stream.concat(command, Stream.of(options))
                        .map(String::valueOf)
                        .toList())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        orders = new PrintStream(process.getOutputStream(), true, StandardCharsets.UTF_8);
        Threads.start("other-plc", () -> {
            try (BufferedReader lines = process.inputReader()) {
                ObjectMapper json = new ObjectMapper();
                for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                    note(json.readTree(line));
                }
            } catch (IOException killed) {
                // Killing the process closes its output.
            }
        });
        awaited(() -> Optional.of(true).filter(any -> isListening || !process.isAlive()));
        assertThat(isListening).as("plc.py has started").isTrue();
    }

    private void note(JsonNode said) {
        isListening = true;
        if (said.has("firstCarrier")) {
            noteArming(said.get("firstCarrier").asLong());
        } else if (said.has("carrier")) {
            noteLatch(
                    said.get("carrier").asLong(),
                    said.get("outlet").asInt(),
                    said.get("reason").asInt(),
                    said.get("state").asInt());
        }
    }

    @Override
    void rate(double carriersASecond) {
        orders.println("rate " + carriersASecond);
    }

    @Override
    void spoil(WriteFault fault) {
        orders.println(fault.name().toLowerCase(Locale.ROOT));
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
