package pearsort.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import pearsort.Needs;
import pearsort.plc.Cable;
import pearsort.plc.LaneState;
import pearsort.plc.Tag;
import pearsort.support.SafeFiles;

/** A daemon on a {@link PatternLine}, with a link, a camera, a disk and a wall clock that can each be made to fail. */
final class SoakRig implements AutoCloseable {
    enum Fault {
        PLC_RESTART,
        CUT_LINK,
        CAMERA_LOSS,
        FULL_DISK,
        SUSPENSION,
        CLOCK_JUMP,
        KILL;

        /** Through the others, every fruit must still be graded. */
        boolean stopsSorting() {
            return this != FULL_DISK && this != CLOCK_JUMP;
        }

        /** After the others, the daemon can tell how many carriers passed meanwhile. */
        boolean losesTheCount() {
            return this == PLC_RESTART || this == KILL;
        }
    }

    record Use(long residentMb, long threads, long files) {}

    /** Room for 100 MB of pictures, the 200 MB that they leave free, and the journal of a million fruit. */
    private static final String DISK_SIZE = "600m";

    final PatternLine line;

    private final Path folder;
    private final Path config;
    private final Path clock;
    private final String fakeTime = fakeTime();
    private final Cable cable;
    private final Process disk;
    private Service service;

    SoakRig(Path folder, int lanes, double carriersASecond) throws IOException {
        this.folder = folder;
        PatternReel.write(folder.resolve(PatternReel.NAME));
        PatternReel.write(folder.resolve("others.mp4"));
        clock = Files.writeString(folder.resolve("clock"), "+0");
        // A small disk that only the daemon sees, kept by a process of its own so that it outlives a kill.
        disk = new ProcessBuilder(
                        Needs.program("unshare").toString(),
                        "-rm",
                        "sh",
                        "-c",
                        "mount -t tmpfs -o size=" + DISK_SIZE + " none \"$0\" && echo && exec cat",
                        Files.createDirectory(folder.resolve("data")).toString())
                .start();
        assertThat(disk.getInputStream().read()).isEqualTo('\n');
        line = new PatternLine(lanes, carriersASecond);
        line.serve();
        cable = new Cable(line.port);
        List<String> files = IntStream.range(0, lanes)
                .mapToObj(lane -> lane == 0 ? PatternReel.NAME : "others.mp4")
                .toList();
        config = Files.writeString(
                folder.resolve("line.yaml"),
                PatternReel.config(cable.port(), "auto", files) + "records: {picturesMb: 100}\n");
        start();
    }

    /** The library that moves a process's wall clock, as its own program names it. */
    private static String fakeTime() throws IOException {
        Process asked =
                new ProcessBuilder(Needs.program("faketime").toString(), "-m", "now", "printenv", "LD_PRELOAD").start();
        return new String(asked.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip();
    }

    private void start() throws IOException {
        service = new Service(
                config,
                Map.ofEntries(
                        Map.entry("FAKETIME_TIMESTAMP_FILE", clock.toString()),
                        Map.entry("FAKETIME_CACHE_DURATION", "1"),
                        Map.entry("FAKETIME_DONT_FAKE_MONOTONIC", "1"),
                        Map.entry("FAKETIME_FORCE_MONOTONIC_FIX", "0"),
                        Map.entry("LD_PRELOAD", fakeTime)),
                "nsenter",
                "--target=" + disk.pid(),
                "--user",
                "--mount",
                "--preserve-credentials");
    }

    Process daemon() {
        return service.process;
    }

    private Path onDisk(String name) {
        return Path.of("/proc/" + disk.pid() + "/root" + folder.resolve("data").resolve(name));
    }

    /** Returns once the fault is mended. */
    void suffer(Fault fault, long millis, Random random) throws Exception {
        switch (fault) {
            case PLC_RESTART -> {
                line.stopServing();
                line.plc.newEpoch();
                Thread.sleep(millis);
                line.serve();
            }
            case CUT_LINK -> {
                cable.silence();
                Thread.sleep(millis);
                cable.mend();
            }
            case CAMERA_LOSS -> {
                Path away = Files.move(folder.resolve(PatternReel.NAME), folder.resolve("away"));
                await().atMost(Duration.ofSeconds(90))
                        .until(() -> line.plc.get(Tag.Lane.of(1, 0).state()) == LaneState.FAULT.code());
                Thread.sleep(millis);
                Files.move(away, folder.resolve(PatternReel.NAME));
            }
            case FULL_DISK -> {
                Path filler = onDisk("filler");
                new ProcessBuilder("cp", "/dev/zero", filler.toString()).start().waitFor();
                assertThat(filler.toFile().getUsableSpace()).isLessThan(1_000_000);
                Thread.sleep(millis);
                Files.delete(filler);
            }
            case SUSPENSION -> {
                service.signal("STOP");
                Thread.sleep(millis);
                service.signal("CONT");
            }
            case CLOCK_JUMP ->
                SafeFiles.write(clock, (random.nextBoolean() ? "+" : "-") + random.nextInt(24, 72) + "h");
            case KILL -> {
                service.close();
                Thread.sleep(millis);
                start();
            }
        }
    }

    Use use() throws IOException {
        Path process = Path.of("/proc/" + daemon().pid());
        String status = Files.readString(process.resolve("status"));
        return new Use(
                field(status, "VmRSS") / 1000,
                field(status, "Threads"),
                process.resolve("fd").toFile().list().length);
    }

    private static long field(String status, String name) {
        return Long.parseLong(Pattern.compile(name + ":\\s+(\\d+)")
                .matcher(status)
                .results()
                .findFirst()
                .orElseThrow()
                .group(1));
    }

    /** Of a daemon that has exited, whose journal is then one file. */
    Path copyOfJournal() throws IOException {
        return Files.copy(onDisk("journal.db"), folder.resolve("journal.db"));
    }

    @Override
    public void close() throws IOException {
        try (cable;
                line) {
            service.close();
            disk.destroyForcibly();
        }
    }
}
