package pearsort.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import pearsort.Fixtures;
import pearsort.Needs;
import pearsort.Turntable;
import pearsort.sim.plc.PlcServer;
import pearsort.sim.render.Belt;
import pearsort.sim.render.Canvas;
import pearsort.sim.render.Variety;

/** The daemon as a process of its own, against a PLC on another OPC UA stack. */
@Timeout(240)
class DaemonTest {
    private static final int FALLBACK = 4;

    @TempDir
    Path folder;

    private final int port = PlcServer.freePort();
    private final List<Process> daemons = new ArrayList<>();

    @AfterEach
    void killDaemons() {
        daemons.forEach(daemon -> {
            daemon.descendants().forEach(ProcessHandle::destroyForcibly);
            daemon.destroyForcibly();
        });
    }

    private Path config(String text) throws IOException {
        return Files.writeString(
                folder.resolve("line.yaml"), text.replace("4840", "" + port).replace("8080", "0"));
    }

    private Process run(Path config, String... wrapper) throws IOException {
        // Without the switch that Surefire passes, so that the daemon's own is what keeps DJL off the network.
        Stream<String> java = Stream.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                "target/classes" + File.pathSeparator + Files.readString(Path.of("target/classpath.txt")),
                Main.class.getName(),
                "run",
                "--config",
                config.toString());
        Process daemon = new ProcessBuilder(
                        Stream.concat(Stream.of(wrapper), java).toList())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(
                        folder.resolve("daemon.log").toFile()))
                .start();
        daemons.add(daemon);
        return daemon;
    }

    /** Carrier i of the recording holds a sound pear if i is even, and an undersized one if it is odd. */
    private void recordAlternatingFruit(int carriers) throws IOException {
        Fixtures.video(
                folder.resolve("lane1.mp4"),
                Fixtures.laneFrames(
                        2 * carriers + 3,
                        carrier -> carrier < 1
                                ? List.of()
                                : List.of(Fixtures.lying(
                                        Fixtures.pear(Variety.WILLIAMS, carrier % 2 == 0 ? 68 : 48, 1)))));
    }

    private static void assertSortsAlternatingFruit(OtherPlc plc, long first, int carriers) {
        for (int i = 1; i <= carriers; i++) {
            assertThat(plc.latched(first + i).get("outlet").asInt())
                    .as("carrier " + i)
                    .isEqualTo(i % 2 == 0 ? 1 : 3);
        }
    }

    @Test
    void sortsARecordingOfRealPearsWithTheDesignsOwnConfig() throws IOException {
        Matcher example = Pattern.compile("```yaml\n(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(Needs.shared("DESIGN.md")));
        Path config = config(example.results().findFirst().orElseThrow().group(1));
        List<Turntable> pears = Stream.of(
                        "forelle/upright", "williams/upright", "forelle/lying", "williams/lying", "forelle/lying-2")
                .map(name -> new Turntable("pear-" + name))
                .toList();
        int carriers = 90;
        IntUnaryOperator fruitOn = i -> i < 1 || i > carriers || i % 9 == 4 ? 0 : i % 11 == 7 ? 2 : 1;
        Belt belt = new Belt(Belt.Style.ROLLERS, 0x303034, 192, 224, new SplittableRandom(1));
        Fixtures.video(
                folder.resolve("lane1.mp4"),
                IntStream.range(0, 2 * carriers + 3)
                        .mapToObj(frame -> {
                            Canvas canvas = belt.canvas(640, 320 + 96 * frame);
                            for (int i = frame / 2 - 2; i <= frame / 2 + 3; i++) {
                                int count = fruitOn.applyAsInt(i);
                                for (int k = 0; k < count; k++) {
                                    double x = 320 + 96 * frame - 192 * i + (k - (count - 1) / 2.0) * 84;
                                    pears.get((i + k) % pears.size())
                                            .paste(
                                                    canvas,
                                                    frame / 5.0 + i * 0.13,
                                                    x,
                                                    112 + 9 * k,
                                                    count == 1 ? 1.35 : 1.1,
                                                    i * 0.7);
                                }
                            }
                            return canvas.photograph(0.5, 1.5, new SplittableRandom(frame));
                        })
                        .toList());

        try (OtherPlc plc = new OtherPlc(port, "--rate", 5)) {
            run(config);
            long first = plc.firstCarrier(0);
            Map<Integer, List<Integer>> reasons = IntStream.rangeClosed(1, carriers)
                    .boxed()
                    .collect(Collectors.groupingBy(
                            fruitOn::applyAsInt,
                            Collectors.mapping(
                                    i -> plc.latched(first + i).get("reason").asInt(), Collectors.toList())));
            assertThat(reasons.get(0)).containsOnly(8);
            assertThat(reasons.get(2)).containsOnly(9);
            assertThat(reasons.get(1))
                    .doesNotContain(15)
                    .filteredOn(reason -> reason < 8)
                    .hasSizeGreaterThanOrEqualTo(
                            (int) Math.ceil(0.95 * reasons.get(1).size()));
            assertThat(plc.latched(first + carriers + 6).get("state").asInt())
                    .as("after the recording")
                    .isZero();
        }
    }

    @Test
    void aKilledDaemonOrPlcCostsFruitButMisroutesNone() throws IOException {
        recordAlternatingFruit(60);
        Path config = config(Fixtures.CONFIG);
        Process daemon = run(config);
        try (OtherPlc plc = new OtherPlc(port, "--signed", "--start", 0xffffffffL - 256 * 40)) {
            long first = plc.firstCarrier(0);
            assertSortsAlternatingFruit(plc, first, 6);
            daemon.destroyForcibly().onExit().join();
            for (int i = 7; i <= 24; i++) {
                assertThat(plc.latched(first + i).get("outlet").asInt())
                        .isIn(i > 20 ? FALLBACK : i % 2 == 0 ? 1 : 3, FALLBACK);
            }
            daemon = run(config);
            assertSortsAlternatingFruit(plc, plc.firstCarrier(1), 8);
        }
        try (OtherPlc restarted = new OtherPlc(port, "--epoch", 2)) {
            long first = restarted.firstCarrier(0);
            assertThat(restarted.latched(first - 3).get("outlet").asInt()).isEqualTo(FALLBACK);
            assertSortsAlternatingFruit(restarted, first, 8);
            daemon.destroy();
            daemon.onExit().join();
            assertThat(restarted.latched(first + 24).get("state").asInt())
                    .as("after SIGTERM")
                    .isZero();
        }
    }

    @Test
    void connectsToNothingButItsPlc() throws IOException {
        recordAlternatingFruit(4);
        Path trace = folder.resolve("trace.txt");
        try (OtherPlc plc = new OtherPlc(port, "--rate", 3)) {
            run(
                    config(Fixtures.CONFIG),
                    Needs.program("strace").toString(),
                    "-f",
                    "--seccomp-bpf",
                    "-e",
                    "trace=connect,sendto,sendmsg,sendmmsg",
                    "-o",
                    trace.toString());
            assertSortsAlternatingFruit(plc, plc.firstCarrier(0), 2);
        }
        assertThat(Files.readAllLines(trace))
                .filteredOn(call -> call.contains("AF_INET"))
                .isNotEmpty()
                .allMatch(call -> call.contains("127.0.0.1") && call.contains("htons(" + port + ")"));
    }

    @Test
    void checkNamesEachTagThatIsMissingIllTypedOrReadOnly() throws IOException {
        recordAlternatingFruit(1);
        OtherPlc plc = new OtherPlc(port, "--faulty");
        try (plc) {
            Call call = Call.of("check", "--config", config(Fixtures.CONFIG));
            assertThat(call.exit()).isEqualTo(1);
            assertThat(call.out().lines().filter(line -> line.startsWith("MEND")))
                    .satisfiesExactly(
                            line -> assertThat(line).contains("Tag Position", "declare it as UDINT"),
                            line -> assertThat(line).contains("Tag Lane1.Arm", "read-only"),
                            line -> assertThat(line).contains("Tag Lane1.Echo[3]", "Bad_NodeIdUnknown"));
            assertThat(Call.of("check", "--config", config(Fixtures.CONFIG.replace("pearsort:plc", "other")))
                            .out())
                    .contains("no namespace", "urn:pearsort:plc");
            assertThat(Call.of("check", "--config", config(Fixtures.CONFIG.replace("security: none", "")))
                            .out())
                    .contains("no signed and encrypted endpoint");
        }
    }

    @Test
    void byDefaultItEncryptsAndRefusesAPlcUntilItsCertificateIsTrusted() throws IOException {
        recordAlternatingFruit(6);
        Path config = config(Fixtures.CONFIG.replace("security: none", ""));
        try (OtherPlc plc = new OtherPlc(port, "--certificates", folder)) {
            Call refused = Call.of("check", "--config", config);
            assertThat(refused.exit()).isEqualTo(1);
            Matcher advice = Pattern.compile("does not trust .* move (\\S+) to (\\S+)\\.")
                    .matcher(refused.out());
            assertThat(advice.find()).as(refused.out()).isTrue();
            assertThat(Path.of(advice.group(1))).hasSameBinaryContentAs(folder.resolve("plc.der"));
            Files.move(Path.of(advice.group(1)), Path.of(advice.group(2), "plc.der"));

            Call trusted = Call.of("check", "--config", config);
            assertThat(trusted.exit()).as(trusted.out()).isZero();
            run(config);
            assertSortsAlternatingFruit(plc, plc.firstCarrier(0), 6);
        }
    }
}
