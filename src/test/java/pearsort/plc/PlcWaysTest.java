package pearsort.plc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static pearsort.plc.PlcBench.LANE;
import static pearsort.plc.PlcBench.TAGS;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pearsort.sim.plc.Habits;
import pearsort.sim.plc.PlcServer;
import pearsort.sim.plc.TagBlock;
import pearsort.sim.plc.TagMemory;
import pearsort.support.Threads;

/** The connection against a server that has each of the ways of real PLCs. */
class PlcWaysTest {
    private final PlcBench bench = new PlcBench();

    @AfterEach
    void stop() {
        bench.close();
    }

    @Test
    void itSuitsAPlcThatRefusesTimestampsHasOnlySignedTypesCapsItsCallsAndAdvertisesAnotherHost() throws PlcException {
        bench.serve(new Habits()
                .refusingTimestamps()
                .signedOnly()
                .nodesPerCall(7)
                .unordered()
                .advertising("plc.invalid"));
        bench.assertWorks(bench.settings());
    }

    @Test
    void anArrayThatIsOneNodeIsWrittenAnElementAtATime() throws PlcException {
        bench.serve(new Habits().arraysAsOneNode().refusingTimestamps());
        try (PlcConnection plc = PlcConnection.open(bench.settings(), TAGS)) {
            bench.assertWorks(plc);
            List<Tag> touched = new CopyOnWriteArrayList<>();
            bench.beforeWrite = touched::add;
            plc.write(Map.of(LANE.command(5), 9L));
            assertThat(touched).containsExactly(LANE.command(5));
        }
    }

    @Test
    void aReadIsAnsweredWhileAWriteIsUnderWay() throws PlcException {
        bench.serve(new Habits());
        Semaphore begun = new Semaphore(0);
        Semaphore mayEnd = new Semaphore(0);
        bench.beforeWrite = tag -> {
            begun.release();
            mayEnd.acquireUninterruptibly();
        };
        try (PlcConnection plc = PlcConnection.open(bench.settings(), TAGS)) {
            FutureTask<Boolean> writing = new FutureTask<>(() -> {
                plc.write(Map.of(LANE.arm(), 3L));
                return true;
            });
            Threads.start("writer", writing);
            begun.acquireUninterruptibly();
            assertThat(plc.read(TAGS).of(LANE.arm())).isZero();
            mayEnd.release();
            Threads.resultOf(writing);
            assertThat(plc.read(TAGS).of(LANE.arm())).isEqualTo(3);
        }
    }

    @Test
    void allLanesWritesGoInOneCall() throws PlcException {
        bench.serve(new Habits().unordered());
        Map<Tag, Long> values = new LinkedHashMap<>();
        TAGS.stream().filter(Tag::isWrittenByDaemon).forEach(tag -> values.put(tag, 7L));
        List<Tag> lastFirst = new CopyOnWriteArrayList<>();
        bench.beforeWrite = tag -> lastFirst.add(0, tag);
        try (PlcConnection plc = PlcConnection.open(bench.settings(), TAGS)) {
            plc.write(values);
        }
        // The server reverses each call, so only a single call comes out reversed as a whole.
        assertThat(lastFirst).containsExactlyElementsOf(values.keySet());
    }

    @Test
    void aPlcThatSamplesItsTagsHidesAWriteUntilItsNextSample() throws PlcException {
        bench.serve(new Habits().writeMillis(20).samplingMillis(600_000));
        try (PlcConnection plc = PlcConnection.open(bench.settings(), TAGS)) {
            plc.write(Map.of(LANE.arm(), 7L));
            assertThat(List.of(bench.get(LANE.arm()), plc.read(TAGS).of(LANE.arm())))
                    .containsExactly(7L, 0L);
        }
    }

    @Test
    void aWriteThatPartlyFailsNamesTheTag() throws PlcException {
        bench.serve(new Habits());
        bench.beforeWrite = tag -> {
            if (tag.equals(LANE.command(2))) {
                throw new IllegalStateException();
            }
        };
        try (PlcConnection plc = PlcConnection.open(bench.settings(), TAGS)) {
            assertThatThrownBy(() -> plc.write(Map.of(LANE.command(1), 1L, LANE.command(2), 2L, LANE.command(3), 3L)))
                    .hasMessageContainingAll("Lane1.Command[2]", "refused a write", "Bad_DeviceFailure");
            assertThat(bench.get(LANE.command(3))).isEqualTo(3);
        }
    }

    @Test
    void afterADownloadMovesTheNamespaceValuesFlowAgain() throws PlcException {
        PlcLink link = new PlcLink(bench.settings(), TAGS);
        bench.serve(new Habits());
        try (PlcConnection plc = link.open()) {
            bench.serve(new Habits().otherNamespaces(3));
            assertThatThrownBy(() -> plc.read(TAGS)).hasMessageContaining("link to the PLC is lost");
        }
        try (PlcConnection plc = link.open()) {
            bench.assertWorks(plc);
        }
    }

    @Test
    void aDaemonWritesNothingToABlockOnWhichAnotherIsBeating() throws PlcException {
        AtomicLong rivalsBeat = new AtomicLong();
        bench.serve(
                new TagBlock(
                        new TagMemory() {
                            @Override
                            public long get(Tag tag) {
                                return tag.equals(Tag.VISION_BEAT) ? rivalsBeat.incrementAndGet() : 0;
                            }

                            @Override
                            public void set(Tag tag, long value) {
                                bench.set(tag, value);
                            }
                        },
                        TAGS,
                        "Pearsort",
                        bench.block(TAGS).nodeIds()),
                new Habits(),
                null);
        try (PlcConnection plc = PlcConnection.open(bench.settings(), TAGS)) {
            assertThatThrownBy(() -> plc.write(Map.of(LANE.arm(), 1L))).hasMessageContaining("its own tag block");
            assertThat(bench.get(LANE.arm())).isZero();
        }
    }

    @Test
    void aBeatThatIsNeitherOursNorARestartsEndsTheConnection() throws PlcException {
        bench.serve(new Habits());
        try (PlcConnection plc = PlcConnection.open(bench.settings(), TAGS)) {
            plc.write(Map.of(Tag.VISION_BEAT, 7L));
            plc.read(List.of(Tag.EPOCH));
            bench.set(Tag.VISION_BEAT, 0);
            plc.read(List.of(Tag.EPOCH));
            bench.set(Tag.VISION_BEAT, 8);
            assertThatThrownBy(() -> plc.read(List.of(Tag.EPOCH))).hasMessageContaining("another pearsort");
        }
    }

    @Test
    void aPlcThatHangsUpBeforeItsHelloIsNotWaitedFor() throws IOException {
        try (Cable cable = new Cable(bench.port)) {
            assertThatThrownBy(() -> bench.assertWorks(PlcServer.settingsAt(cable.port(), 16)))
                    .hasMessageContainingAll("does not answer", "Bad_CommunicationError");
        }
    }

    @Test
    void namedNodesAreRegisteredInCallsThatThePlcTakes() throws PlcException {
        PlcServer server = bench.serve(new Habits().nodesPerCall(TAGS.size() / 2));
        try (PlcConnection plc = PlcConnection.open(bench.settings(), TAGS)) {
            bench.assertWorks(plc);
            assertThat(server.registerCalls()).isEqualTo(2);
        }
    }

    @Test
    void aPlcWithNoSessionFreeIsNamedAsSuch() throws PlcException {
        PlcServer server = bench.serve(new Habits().sessions(1));
        try (PlcConnection first = PlcConnection.open(bench.settings(), TAGS)) {
            assertThatThrownBy(() -> bench.assertWorks(bench.settings()))
                    .hasMessageContainingAll("no session free", "close another client");
            bench.assertWorks(first);
        }
        assertThat(server.sessions()).isZero();
    }

    @ParameterizedTest
    @CsvSource({
        "8, false, not the last of its array",
        "8, true, not the last of its array",
        "32, false, cannot be read",
        "32, true, cannot be read"
    })
    void anotherNumberOfSlotsThanThePlcsIsAFault(int slots, boolean isOneNode, String fault) throws PlcException {
        bench.serve(isOneNode ? new Habits().arraysAsOneNode() : new Habits());
        try (PlcConnection plc = PlcConnection.open(PlcServer.settingsAt(bench.port, slots), Tag.all(1, slots))) {
            assertThat(plc.faults()).isNotEmpty().allMatch(sentence -> sentence.contains(fault));
        }
    }
}
