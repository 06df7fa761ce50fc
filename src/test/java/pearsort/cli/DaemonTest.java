package pearsort.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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

/** The daemon as a process of its own, against a PLC on another OPC UA stack. */
@Timeout(240)
class DaemonTest {
    @TempDir
    Path folder;

    private final int port = PlcServer.freePort();
    private final Daemons daemons = new Daemons();

    @AfterEach
    void killDaemons() {
        daemons.close();
    }

    @Test
    void sortsARecordingOfRealPearsWithTheDesignsOwnConfig() throws IOException {
        Matcher example = Pattern.compile("```yaml\n(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(Needs.shared("DESIGN.md")));
        Path config = Files.writeString(
                folder.resolve("line.yaml"),
                example.results()
                        .findFirst()
                        .orElseThrow()
                        .group(1)
                        .replace("4840", "" + port)
                        .replace("8080", "0"));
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
            daemons.run(config);
            long first = plc.arming(0).firstCarrier();
            Map<Integer, List<Integer>> reasons = IntStream.rangeClosed(1, carriers)
                    .boxed()
                    .collect(Collectors.groupingBy(
                            fruitOn::applyAsInt,
                            Collectors.mapping(i -> plc.latched(first + i).reason(), Collectors.toList())));
            assertThat(reasons.get(0)).containsOnly(8);
            assertThat(reasons.get(2)).containsOnly(9);
            assertThat(reasons.get(1))
                    .doesNotContain(15)
                    .filteredOn(reason -> reason < 8)
                    .hasSizeGreaterThanOrEqualTo(
                            (int) Math.ceil(0.95 * reasons.get(1).size()));
            assertThat(plc.latched(first + carriers + 6).state())
                    .as("after the recording")
                    .isZero();
        }
    }

    @Test
    void connectsToNothingButItsPlc() throws IOException {

        Path trace = folder.resolve("trace.txt");
        try (OtherPlc plc = new OtherPlc(port, "--rate", 3)) {
            daemons.run(
                    Daemons.config(folder, port, text -> text),
                    Map.of(),
                    Needs.program("strace").toString(),
                    "-f",
                    "--seccomp-bpf",
                    "-e",
                    "trace=connect,sendto,sendmsg,sendmmsg",
                    "-o",
                    trace.toString());
            Daemons.awaitGrading(plc, 2);
        }
        assertThat(Files.readAllLines(trace))
                .filteredOn(call -> call.contains("AF_INET"))
                .isNotEmpty()
                .allMatch(call -> call.contains("127.0.0.1") && call.contains("htons(" + port + ")"));
    }
}
