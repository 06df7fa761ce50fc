package pearsort.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import pearsort.Fixtures;
import pearsort.plc.CommandWord;
import pearsort.plc.Tag;
import pearsort.sim.plc.PlcProgram;
import pearsort.sim.plc.PlcServer;
import pearsort.sim.render.Variety;

/** The tests that fire an ejector, against the simulated PLC over OPC UA. */
@Timeout(120)
class CommissioningTest implements PlcProgram.Machine {
    private static final int PEARS_CARRIER = 9;

    @TempDir
    Path folder;

    private final Map<Long, CommandWord> ejected = new ConcurrentHashMap<>();
    private final PlcProgram plc = new PlcProgram(new PlcProgram.Layout(1, 16, 12, 2, 4), 0, 1, this);
    private final ScheduledExecutorService scanner = Executors.newSingleThreadScheduledExecutor();
    private PlcServer server;
    private Future<?> scanning;
    private Path config;
    private volatile long firstPulse = -1;

    @BeforeEach
    void startThePlc() throws IOException {
        int port = PlcServer.freePort();
        server = new PlcServer(plc, port);
        // The fruit on carrier 2 has no empty carriers enough before it.
        Fixtures.video(
                folder.resolve("lane1.mp4"),
                Fixtures.laneFrames(
                        26,
                        carrier -> carrier == 1 || carrier == 2 || carrier == PEARS_CARRIER
                                ? List.of(Fixtures.lying(Fixtures.pear(Variety.WILLIAMS, 68, 1)))
                                : List.of()));
        config = Files.writeString(
                folder.resolve("line.yaml"),
                Fixtures.CONFIG.replace("4840", "" + port).replace("always", "auto"));
        long start = System.nanoTime();
        scanning = scanner.scheduleAtFixedRate(
                () -> plc.scan((System.nanoTime() - start) * 8 * 256 / 1_000_000_000, System.nanoTime()),
                0,
                4,
                TimeUnit.MILLISECONDS);
    }

    @AfterEach
    void stopThePlc() {
        scanning.cancel(false);
        scanner.shutdownNow();
        server.close();
    }

    @Override
    public void triggerCamera(int lane, long position, long nanos) {
        firstPulse = firstPulse < 0 ? position / 256 : firstPulse;
    }

    @Override
    public void eject(int lane, long carrier, CommandWord word) {
        ejected.put(carrier, word);
    }

    private List<Long> carriersAt(int outlet, int count) {
        return await().until(
                        () -> ejected.keySet().stream()
                                .filter(carrier -> ejected.get(carrier).outlet() == outlet)
                                .sorted()
                                .toList(),
                        found -> found.size() >= count);
    }

    @Test
    void theOnePearTestEjectsTheLoneFruitAndNothingElse() throws IOException {
        Call call = Call.of("test", "pear", "--config", config, "--json");
        assertThat(call.exit()).as(call.err()).isZero();
        assertThat(call.err()).contains("TEST: ", "offsetCarriers");
        assertThat(call.json().get(0).get("carrier").asLong()).isEqualTo(firstPulse + PEARS_CARRIER);
        assertThat(carriersAt(3, 1)).containsExactly(firstPulse + PEARS_CARRIER);
        assertThat(ejected.values()).allMatch(CommandWord::reject);
    }

    @Test
    void theEjectorTestEndsByItselfAndLeavesTheLaneStopped() {
        Call call = Call.of("test", "ejectors", "--config", config, "--outlet", 2, "--every", 3, "--count", 3);
        assertThat(call.exit()).as(call.err()).isZero();
        assertThat(carriersAt(2, 3)).allMatch(carrier -> carrier % 3 == 0);
        assertThat(plc.get(Tag.Lane.of(1, 16).state())).isZero();
        Call.of("test", "ejectors", "--config", config, "--outlet", 4).isRefusedWith("--outlet: ");
    }

    @Test
    void aTestRefusesToRunBesideADaemon() {
        Future<?> beating = scanner.scheduleAtFixedRate(
                () -> plc.set(Tag.VISION_BEAT, plc.get(Tag.VISION_BEAT) + 1), 0, 100, TimeUnit.MILLISECONDS);
        Call call = Call.of("test", "pear", "--config", config);
        beating.cancel(false);
        assertThat(call.exit()).isEqualTo(1);
        assertThat(call.err()).contains("another pearsort; stop it");
        assertThat(firstPulse).isNegative();
    }
}
