package pearsort.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pearsort.config.Config;
import pearsort.plc.Tag;
import pearsort.plc.files.PlcFiles;
import pearsort.plc.st.Interpreter;
import pearsort.plc.st.Rig;
import pearsort.sim.plc.Habits;
import pearsort.sim.plc.PlcServer;
import pearsort.sim.plc.TagBlock;

/** Both halves together: the daemon, and the Structured Text behind a real server. */
@org.junit.jupiter.api.Tag("long")
@Timeout(240)
class ShippedProgramTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void eachEjectorFiresForItsOwnFruitByWordsOrByThePlainView(boolean isPlain) throws IOException {
        Map<String, String> files = new PlcFiles(1, 16, isPlain).all();
        Rig rig = new Rig(new Interpreter(files.get("pearsort.st") + files.get("example.st")), 0)
                .setUp("SensorTolerance", 32);
        int port = PlcServer.freePort();
        Path config =
                Daemons.config(folder, port, text -> text.replace("slots: 16", isPlain ? "view: plain" : "slots: 16"));
        TagBlock block = new TagBlock(
                rig, Config.read(config).line().plc().tags(1), "Pearsort", name -> "nsu=urn:pearsort:plc;s=" + name);
        PlcServer server =
                new PlcServer(List.of(block), PlcServer.loopback(port), new Habits().arraysAsOneNode(), null);
        Tag.Lane lane = Tag.Lane.of(1, 16);
        try (server;
                Daemons daemons = new Daemons()) {
            daemons.run(config);
            while (rig.get(lane.armed()) == 0 || rig.position < rig.get(lane.firstTrigger()) + 256 * 40) {
                rig.scan(8, 6);
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(6));
            }
        }
        long first = rig.get(lane.firstTrigger()) / 256;
        Map<Long, Integer> outlets = rig.pulses.stream()
                .filter(pulse -> pulse.station() > 0)
                .collect(Collectors.toMap(
                        pulse -> pulse.position() / 256 - 12 - pulse.station() - first, Rig.Pulse::station));
        List<Long> carriers = LongStream.range(3, 23).boxed().toList();
        assertThat(carriers)
                .allMatch(carrier ->
                        List.of(Daemons.outletOf(carrier), Daemons.FALLBACK).contains(outlets.get(carrier)))
                .filteredOn(carrier -> outlets.get(carrier) != Daemons.FALLBACK)
                .hasSizeGreaterThanOrEqualTo(19);
    }
}
