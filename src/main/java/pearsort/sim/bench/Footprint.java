package pearsort.sim.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.Stream;

/** What this process has used so far. */
record Footprint(Duration processorTime, long peakResidentMb) {
    private static final String PEAK = "VmHWM:";

    static Footprint now() {
        try (Stream<String> status = Files.lines(Path.of("/proc/self/status"))) {
            String peakKb = status.filter(line -> line.startsWith(PEAK))
                    .findFirst()
                    .orElseThrow()
                    .replaceAll("\\D", "");
            return new Footprint(
                    ProcessHandle.current().info().totalCpuDuration().orElseThrow(), Long.parseLong(peakKb) / 1024);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
