package pearsort.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.ToLongFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pearsort.Needs;
import pearsort.plc.Cable;
import pearsort.plc.LaneState;
import pearsort.plc.Tag;
import pearsort.support.SafeFiles;

/** The daemon through random faults. The properties {@code soak.minutes} and {@code soak.lanes} make it longer and wider. */
@org.junit.jupiter.api.Tag("long")
class SoakTest {
    private static final int LANES = Integer.getInteger("soak.lanes", 2);
    private static final double MINUTES = Double.parseDouble(System.getProperty("soak.minutes", "0"));
    private static final double RATE = 8;
    /** A fault may cost the journal the words in hand, and the last second. */
    private static final long UNCOUNTED_A_FAULT = LANES * (long) (12 + RATE);

    private enum Fault {
        PLC_RESTART,
        CUT_LINK,
        CAMERA_LOSS,
        FULL_DISK,
        SUSPENSION,
        CLOCK_JUMP,
        KILL
    }

    private record Use(long residentKb, long threads, long files) {}

    @TempDir
    Path folder;

    private final Random random = new Random(1);
    private PatternLine line;
    private Cable cable;
    private Process disk;
    private Service service;
    private long uncounted;

    @Test
    void noFaultMisroutesAFruitLosesTheCountOrLeaks() throws Exception {
        PatternLine.record(folder.resolve("lane1.mp4"));
        Files.copy(folder.resolve("lane1.mp4"), folder.resolve("others.mp4"));
        Files.writeString(folder.resolve("clock"), "+0");
        // A small disk that only the daemon sees, kept by a process of its own so that it outlives a kill.
        disk = new ProcessBuilder(
                        Needs.program("unshare").toString(),
                        "-rm",
                        "sh",
                        "-c",
                        "mount -t tmpfs -o size=1g none \"$0\" && echo && exec cat",
                        Files.createDirectory(folder.resolve("data")).toString())
                .start();
        assertThat(disk.getInputStream().read()).isEqualTo('\n');
        line = new PatternLine(LANES, RATE);
        line.serve();
        cable = new Cable(line.port);
        Files.writeString(
                folder.resolve("line.yaml"),
                PatternLine.config(
                                cable.port(),
                                IntStream.range(0, LANES)
                                        .mapToObj(lane -> lane == 0 ? "lane1.mp4" : "others.mp4")
                                        .toList())
                        + "records: {picturesMb: 200}\n");
        start();

        long end = System.nanoTime() + (long) (MINUTES * 60e9);
        suffer(Fault.KILL);
        while (System.nanoTime() < end - (long) (MINUTES * 45e9)) {
            suffer(Fault.values()[random.nextInt(Fault.values().length)]);
        }
        // A kill would hide a leak, so the rest is one process.
        List<Fault> others = new ArrayList<>(EnumSet.complementOf(EnumSet.of(Fault.KILL)));
        Use warm = null;
        do {
            Collections.shuffle(others, random);
            for (Fault fault : others) {
                suffer(fault);
                warm = warm == null && System.nanoTime() > end - (long) (MINUTES * 36e9) ? use() : warm;
            }
        } while (System.nanoTime() < end);

        long ungraded = line.ungraded.get();
        line.awaitGraded(40L * LANES);
        assertThat(line.ungraded.get() - ungraded)
                .as("after the faults: " + service.log())
                .isLessThanOrEqualTo(2L * LANES);
        Use last = use();
        System.out.println("FIGURE " + line.graded + " graded, " + line.ungraded + " not; after warm-up " + warm
                + ", at the end " + last);
        assertThat(last.residentKb()).isLessThan(warm.residentKb() * (MINUTES < 10 ? 15 : 11) / 10);
        assertThat(last.threads()).isLessThanOrEqualTo(warm.threads() + 8);
        assertThat(last.files()).isLessThanOrEqualTo(warm.files() + 8);
        assertThat(line.wrong).isEmpty();
        service.process.destroy();
        assertThat(service.process.waitFor()).isEqualTo(143);
        assertThatTheCountsAddUp();
    }

    private Path onDisk(String name) {
        return Path.of("/proc/" + disk.pid() + "/root" + folder.resolve("data").resolve(name));
    }

    private void start() throws IOException {
        service = new Service(
                folder.resolve("line.yaml"),
                Map.of(
                        "FAKETIME_TIMESTAMP_FILE",
                        folder.resolve("clock").toString(),
                        "FAKETIME_CACHE_DURATION",
                        "1",
                        "FAKETIME_DONT_FAKE_MONOTONIC",
                        "1",
                        "FAKETIME_FORCE_MONOTONIC_FIX",
                        "0",
                        "LD_PRELOAD",
                        fakeTime()),
                "nsenter",
                "--target",
                "" + disk.pid(),
                "--user",
                "--mount",
                "--preserve-credentials");
        line.awaitGraded(10L * LANES);
    }

    /** The library that moves a process's wall clock, as its own program names it. */
    private static String fakeTime() throws IOException {
        Process asked =
                new ProcessBuilder(Needs.program("faketime").toString(), "-m", "now", "printenv", "LD_PRELOAD").start();
        return new String(asked.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip();
    }

    private void suffer(Fault fault) throws Exception {
        long graded = line.graded.get();
        switch (fault) {
            case PLC_RESTART -> {
                line.stopServing();
                line.plc.newEpoch();
                last();
                line.serve();
            }
            case CUT_LINK -> {
                cable.silence();
                last();
                cable.mend();
            }
            case CAMERA_LOSS -> {
                Files.move(folder.resolve("lane1.mp4"), folder.resolve("away"));
                await().atMost(Duration.ofSeconds(30))
                        .until(() -> line.plc.get(Tag.Lane.of(1, 0).state()) == LaneState.FAULT.code());
                last();
                Files.move(folder.resolve("away"), folder.resolve("lane1.mp4"));
            }
            case FULL_DISK -> {
                new ProcessBuilder("cp", "/dev/zero", onDisk("filler").toString())
                        .start()
                        .waitFor();
                line.awaitGraded(20L * LANES);
                Files.delete(onDisk("filler"));
                uncounted += line.graded.get() - graded;
            }
            case SUSPENSION -> {
                service.signal("STOP");
                last();
                service.signal("CONT");
            }
            case CLOCK_JUMP ->
                SafeFiles.write(folder.resolve("clock"), String.format(Locale.ROOT, "%+dh", random.nextInt(-48, 48)));
            case KILL -> {
                service.close();
                start();
            }
        }
        uncounted += UNCOUNTED_A_FAULT;
        line.awaitGraded((long) (LANES * RATE * (MINUTES == 0 ? 4 : 20)));
        assertThat(service.process.isAlive()).as(fault + ": " + service.log()).isTrue();
    }

    private void last() throws InterruptedException {
        Thread.sleep(random.nextInt(300, 3000));
    }

    private Use use() throws IOException {
        Path process = Path.of("/proc/" + service.process.pid());
        String status = Files.readString(process.resolve("status"));
        ToLongFunction<String> field = name -> Long.parseLong(Pattern.compile(name + ":\\s+(\\d+)")
                .matcher(status)
                .results()
                .findFirst()
                .orElseThrow()
                .group(1));
        return new Use(
                field.applyAsLong("VmRSS"),
                field.applyAsLong("Threads"),
                process.resolve("fd").toFile().list().length);
    }

    private void assertThatTheCountsAddUp() throws Exception {
        Path copy = Files.copy(onDisk("journal.db"), folder.resolve("journal.db"));
        try (Connection journal = DriverManager.getConnection("jdbc:sqlite:" + copy);
                Statement query = journal.createStatement();
                ResultSet sums = query.executeQuery("""
                        SELECT (SELECT sum(carriers) FROM counts WHERE lower(outcome) = 'graded'),
                               (SELECT count(*) FROM fruit WHERE lower(outcome) = 'graded')
                        """)) {
            assertThat(sums.next()).isTrue();
            System.out.println("FIGURE the journal counts " + sums.getLong(1) + " graded");
            assertThat(sums.getLong(1)).isBetween(line.graded.get() - uncounted, line.graded.get());
            assertThat(sums.getLong(2)).isBetween(sums.getLong(1) - uncounted, sums.getLong(1));
        }
    }

    @AfterEach
    void stop() throws IOException {
        Stream.of(service, line, cable)
                .filter(Objects::nonNull)
                .forEach(part -> assertThatCode(part::close).doesNotThrowAnyException());
        if (disk != null) {
            disk.destroyForcibly();
        }
    }
}
