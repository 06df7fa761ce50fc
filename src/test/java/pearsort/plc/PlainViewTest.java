package pearsort.plc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import pearsort.sim.plc.Habits;
import pearsort.sim.plc.PlcProgram;
import pearsort.sim.plc.PlcServer;
import pearsort.sim.plc.TagBlock;
import pearsort.sim.plc.TagMemory;

class PlainViewTest implements PlcProgram.Machine {
    private static final Tag.Lane LANE = Tag.Lane.of(1, 16);
    private static final Tag.Plain PLAIN = Tag.Plain.of(1);

    private final PlcProgram program = new PlcProgram(new PlcProgram.Layout(1, 16, 12, 2, 4), 256 * 4090, 1, this);
    private final Map<Long, CommandWord> ejected = new HashMap<>();
    private volatile long position = 256 * 4090;

    @Override
    public void triggerCamera(int lane, long at, long nanos) {}

    @Override
    public void eject(int lane, long carrier, CommandWord word) {
        ejected.put(carrier, word);
    }

    private static CommandWord wordFor(long carrier) {
        int reason = new int[] {0, 1, 0, 8, 10}[(int) (carrier % 5)];
        return new CommandWord(
                (int) (carrier % 4096),
                1,
                reason >= 8 ? 4 : 1 + (int) (carrier % 3),
                (int) (carrier % 120),
                reason,
                reason > 0);
    }

    private static Reading at(long carrier, long ack) {
        return new Reading(Map.of(Tag.EPOCH, 1L, Tag.POSITION, 256 * carrier, PLAIN.ack(), ack), 0, 0);
    }

    /** The PLC scans after every single value of a call, in which a careless handshake gives one part's id to another. */
    @Test
    void aPlcThatScansBetweenUnorderedWritesTakesEachResultWholeAndItsAcknowledgeIsTheEcho() throws PlcException {
        TagMemory eager = new TagMemory() {
            @Override
            public long get(Tag tag) {
                return program.get(tag);
            }

            @Override
            public void set(Tag tag, long value) {
                program.set(tag, value);
                program.scan(position, 0);
            }
        };
        program.set(PLAIN.valid(), 1);
        int port = PlcServer.freePort();
        PlcSettings settings = new PlcSettings(
                PlcServer.endpointAt(port), new NodeNames(PlcServer.TAGS), 16, null, new PlcSettings.Plain(12));
        PlcServer server = new PlcServer(
                List.of(new TagBlock(eager, settings.tags(1), "Plc", name -> "nsu=urn:pearsort:plc;s=" + name)),
                PlcServer.loopback(port),
                new Habits().unordered().signedOnly(),
                null);
        try (server;
                PlcConnection plc = PlcConnection.open(settings, Tag.all(1, 16))) {
            assertThat(plc.faults()).isEmpty();
            plc.read(List.of(LANE.armed()));
            plc.write(Map.of(LANE.state(), 1L, LANE.arm(), 1L, Tag.VISION_BEAT, 1L));
            for (long first = 4088; first < 4120; first += 4) {
                List<Long> carriers = LongStream.range(first, first + 4).boxed().toList();
                plc.write(carriers.stream()
                        .collect(Collectors.toMap(
                                LANE::command, carrier -> wordFor(carrier).encode())));
                await().pollInterval(Duration.ofMillis(2)).until(() -> {
                    Reading reading = plc.read(LANE.echoes());
                    return carriers.stream()
                            .allMatch(carrier -> reading.of(LANE.echo(carrier))
                                    == wordFor(carrier).encode());
                });
                position = (first + 6) * 256;
                program.scan(position, 0);
            }
        }
        program.scan(position + 20 * 256, 0);
        LongStream.range(4088, 4120)
                .forEach(carrier -> assertThat(ejected.get(carrier)).isEqualTo(wordFor(carrier)));
    }

    @Test
    void aResultThatIsNotTakenByItsLatchIsWithdrawnUnechoedAndTheQueueGetsAhead() {
        Handshake handshake = new Handshake(1, 16, 12);
        handshake.observe(at(16, 0));
        LongStream.of(9, 7, 5, 8, 6).forEach(carrier -> handshake.queue(wordFor(carrier)));
        assertThat(handshake.next()).isEqualTo(Map.of(PLAIN.valid(), 0L));
        assertThat(handshake.next())
                .isEqualTo(Map.of(
                        PLAIN.resultId(),
                        20005L,
                        PLAIN.cull(),
                        0L,
                        PLAIN.fallback(),
                        0L,
                        PLAIN.empty(),
                        0L,
                        PLAIN.outlet(),
                        3L,
                        PLAIN.turn(),
                        15L));
        assertThat(handshake.next()).isEqualTo(Map.of(PLAIN.valid(), 1L));
        handshake.observe(at(16, 20004));
        assertThat(handshake.next()).as("the acknowledge of the part before").isEmpty();
        handshake.observe(at(18, 20004));
        assertThat(handshake.next()).isEqualTo(Map.of(PLAIN.valid(), 0L));
        assertThat(handshake.next())
                .as("6 is past its latch, and 7 and 8 are too close")
                .containsEntry(PLAIN.resultId(), 20009L);
        assertThat(handshake.echo(LANE.echo(5))).isZero();
    }

    @Test
    void aFallbackIsAlsoACullSoThatAPlcWithOneEjectorDoesNotPackIt() {
        assertThat(PlainResult.fields(PLAIN, wordFor(4)))
                .containsEntry(PLAIN.cull(), 1L)
                .containsEntry(PLAIN.fallback(), 1L);
    }
}
