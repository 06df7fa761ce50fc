package pearsort.journal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import pearsort.config.Config;
import pearsort.line.Decision;
import pearsort.line.LineObserver;

@Timeout(120)
class KillTest {
    private static final int IN_FLIGHT = 5;

    /** Sorts 100 fruit a second, and prints how many. */
    public static void main(String[] args) {
        FakeLine line = new FakeLine().withoutPictures();
        LineObserver observer = new Records(FakeLine.settings(Path.of(args[0])), Config.defaultProgram(), line).start();
        Deque<Decision> flying = new ArrayDeque<>();
        for (long fruit = 1; fruit < 20_000; fruit++) {
            flying.add(line.decide(FakeLine.measures(70)));
            observer.written(flying.getLast(), System.nanoTime());
            if (flying.size() > IN_FLIGHT) {
                observer.echoed(flying.getFirst(), flying.remove().word());
            }
            System.out.println(fruit);
            LockSupport.parkNanos(10_000_000);
        }
    }

    @Test
    void afterAKillTheJournalOpensAddsUpAndLacksAtMostASecond(@TempDir Path folder) throws IOException {
        Process daemon = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Dorg.sqlite.tmpdir=" + folder,
                        "-cp",
                        System.getProperty("java.class.path"),
                        KillTest.class.getName(),
                        folder.toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        long sorted = 0;
        try (BufferedReader out =
                new BufferedReader(new InputStreamReader(daemon.getInputStream(), StandardCharsets.UTF_8))) {
            for (String count = out.readLine(); count != null; count = out.readLine()) {
                sorted = Long.parseLong(count);
                if (sorted == 333) {
                    daemon.toHandle().destroyForcibly();
                }
            }
        } finally {
            daemon.destroyForcibly().onExit().join();
        }
        try (Records records = new Records(FakeLine.settings(folder), Config.defaultProgram(), new FakeLine())) {
            Report report = records.archive().reports().of(1).orElseThrow();
            long kept = records.archive().journal.read(sql -> sql.number("SELECT count(*) FROM fruit"));
            System.out.println("FIGURE the journal lacks " + (sorted - kept) + " fruit at 100 a second");
            assertThat(sorted).isGreaterThanOrEqualTo(333);
            assertThat(kept).isGreaterThanOrEqualTo(sorted - 100).isEqualTo(report.carriers());
            assertThat(report.others()).singleElement().satisfies(unheard -> {
                assertThat(unheard.key()).isEqualTo("unconfirmed");
                assertThat(unheard.fruit()).isBetween((long) IN_FLIGHT, IN_FLIGHT + 1L);
            });
        }
    }
}
