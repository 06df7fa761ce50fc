package pearsort.cli;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static pearsort.cli.Daemons.awaitGrading;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pearsort.config.Config;
import pearsort.plc.Cable;
import pearsort.plc.Certificates;
import pearsort.plc.Endpoints;
import pearsort.plc.PlcException;
import pearsort.sim.plc.Habits;
import pearsort.sim.plc.PlcServer;
import pearsort.sim.plc.ServerSecurity;
import pearsort.sim.plc.TagBlock;

/** The daemon through each fault of the belt, the link and either side, over real sockets, encrypted and with a user. */
@org.junit.jupiter.api.Tag("long")
@Timeout(600)
class LinkFaultsTest {
    private static final int LATCH = 5;
    private static final double RATE = 5;

    @TempDir
    Path folder;

    private final int port = PlcServer.freePort();
    private final Daemons daemons = new Daemons();
    private final List<WatchedPlc> plcs = new ArrayList<>();

    @AfterEach
    void stop() {
        daemons.close();
        plcs.forEach(WatchedPlc::close);
    }

    private Path config(Path place, int plcPort, String block) throws IOException {
        return Daemons.config(
                place,
                plcPort,
                text -> Daemons.secured(text)
                        .replace("latchCarrier: 12", "latchCarrier: " + LATCH)
                        .replace("{tag}", block + "{tag}"));
    }

    private static Certificates certificatesOf(Path config) {
        return requireNonNull(Config.read(config).line().plc().security()).certificates();
    }

    private PlcServer serve(List<TagBlock> blocks, Path... configs) {
        Certificates certificates = new Certificates(folder.resolve("milo"), "plc");
        Stream.of(configs)
                .forEach(config ->
                        certificates.trust(certificatesOf(config).own().certificate()));
        return new PlcServer(
                blocks,
                PlcServer.loopback(port),
                new Habits().unordered().refusingTimestamps().sessions(2),
                new ServerSecurity(certificates, Map.of("vision", Daemons.PASSWORD)));
    }

    private WatchedPlc start(String stack, Path config, long position, int epoch) throws IOException {
        if (stack.equals("Milo")) {
            MiloPlc plc = new MiloPlc(LATCH, position, epoch, RATE);
            plcs.add(plc.behind(serve(List.of(plc.block("")), config)));
        } else {
            certificatesOf(config).own();
            Files.write(
                    folder.resolve("client.der"),
                    Files.readAllBytes(certificatesOf(config).ownFile()));
            plcs.add(new OtherPlc(
                    port,
                    "--certificates",
                    folder,
                    "--password",
                    Daemons.PASSWORD,
                    "--signed",
                    "--latch",
                    LATCH,
                    "--rate",
                    RATE,
                    "--start",
                    position,
                    "--epoch",
                    epoch));
        }
        return plcs.get(plcs.size() - 1);
    }

    private static void trust(Path config) throws PlcException {
        certificatesOf(config)
                .trust(Endpoints.certificateAt(Config.read(config).line().plc()));
    }

    private static void pause(int millis) throws InterruptedException {
        TimeUnit.MILLISECONDS.sleep(millis);
    }

    private static void awaitReturn(WatchedPlc plc, int arming, String after) {
        long back = System.nanoTime();
        System.out.printf(
                Locale.ROOT,
                "FIGURE %s: armed %.2f s after its end%n",
                after,
                (plc.arming(arming).nanos() - back) / 1e9);
        awaitGrading(plc, 3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Milo", "asyncua"})
    void noFruitActsOnAnothersWordAndGradingComesBackByItself(String stack)
            throws IOException, PlcException, InterruptedException {
        try (Cable cable = new Cable(port)) {
            Path config = config(folder, cable.port(), "");
            // Position wraps, and the carrier number with it, within twenty carriers.
            WatchedPlc plc = start(stack, config, (1L << 32) - 256 * 20, 1);
            plc.rate(0);
            trust(config);
            Process daemon = daemons.run(config);
            plc.arming(0);
            plc.rate(RATE);
            awaitGrading(plc, 3);

            int from = plc.latches.size();
            plc.spoil(WatchedPlc.WriteFault.LOSE);
            plc.spoil(WatchedPlc.WriteFault.DELAY);
            for (double rate : new double[] {0, -3, RATE + 2, RATE}) {
                plc.rate(rate);
                pause(600);
            }
            plc.latched(plc.latches.get(from).carrier() + 42);
            assertThat(plc.latches.subList(from, from + 43).stream().filter(latch -> !Daemons.isGraded(latch)))
                    .as("the lost word, the late one, the one whose slot it took, and 5% of the rest")
                    .hasSizeBetween(3, 5);
            assertThat(plc.latches).anyMatch(latch -> latch.carrier() > 1 << 24 && Daemons.isGraded(latch));

            int arming = plc.armings.size();
            plc.spoil(WatchedPlc.WriteFault.REFUSE);
            awaitReturn(plc, arming, stack + ", a refused write");
            for (boolean isSilent : new boolean[] {false, true}) {
                arming = plc.armings.size();
                (isSilent ? (Runnable) cable::silence : (Runnable) cable::cut).run();
                pause(isSilent ? 2300 : 1200);
                cable.mend();
                awaitReturn(plc, arming, stack + (isSilent ? ", a silent link" : ", a cut link"));
            }

            plc.close();
            Daemons.assertNoFruitWentAstray(plc);
            plc = start(stack, config, 0, 2);
            awaitReturn(plc, 0, stack + ", a restart of the PLC");

            arming = plc.armings.size();
            daemon.destroyForcibly().onExit().join();
            daemon = daemons.run(config);
            plc.arming(arming);
            awaitGrading(plc, 3);
            daemon.destroy();
            daemon.onExit().join();
            assertThat(plc.latched(plc.latches.get(plc.latches.size() - 1).carrier() + 2)
                            .state())
                    .as("after SIGTERM")
                    .isZero();
            Daemons.assertNoFruitWentAstray(plc);
            assertThat(folder.resolve("daemon.log")).content().doesNotContain(Daemons.PASSWORD);
        }
    }

    @Test
    void twoDaemonsShareOnePlcAndTheDeathOfOneCostsTheOtherNothing() throws IOException, PlcException {
        Path left = config(folder.resolve("left"), port, "Left.");
        Path right = config(folder.resolve("right"), port, "Right.");
        MiloPlc leftLane = new MiloPlc(LATCH, 0, 1, 4);
        MiloPlc rightLane = new MiloPlc(LATCH, 0, 1, 4);
        plcs.addAll(List.of(
                leftLane,
                rightLane.behind(serve(List.of(leftLane.block("Left."), rightLane.block("Right.")), left, right))));
        trust(left);
        trust(right);
        Process doomed = daemons.run(left);
        daemons.run(right);
        awaitGrading(leftLane, 3);
        awaitGrading(rightLane, 3);

        doomed.destroyForcibly().onExit().join();
        int from = rightLane.latches.size();
        long last = rightLane.latches.get(from - 1).carrier() + 20;
        rightLane.latched(last);
        assertThat(rightLane.latches.subList(from, from + 20))
                .filteredOn(Daemons::isGraded)
                .hasSizeGreaterThanOrEqualTo(19);
        LongStream.range(last - 10, last)
                .forEach(carrier ->
                        assertThat(leftLane.latched(carrier).reason()).isEqualTo(15));
        plcs.forEach(Daemons::assertNoFruitWentAstray);
    }
}
