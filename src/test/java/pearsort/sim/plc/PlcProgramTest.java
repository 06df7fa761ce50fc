package pearsort.sim.plc;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pearsort.plc.CommandWord;
import pearsort.plc.Tag;

class PlcProgramTest implements PlcProgram.Machine {
    private static final Tag.Lane LANE = Tag.Lane.of(1, 16);
    private static final CommandWord WORD = new CommandWord(5, 1, 2, 30, 0, false);
    private static final CommandWord OWN = new CommandWord(5, 1, 4, 127, 15, true);

    private final List<Long> pulses = new ArrayList<>();
    private final Map<Long, CommandWord> ejected = new HashMap<>();
    private final PlcProgram plc = new PlcProgram(new PlcProgram.Layout(1, 16, 12, 2, 4), 100, 1, this);

    @Override
    public void triggerCamera(int lane, long position, long nanos) {
        pulses.add(position);
    }

    @Override
    public void eject(int lane, long carrier, CommandWord word) {
        ejected.put(carrier, word);
    }

    private CommandWord latch(CommandWord word, int state, double beatAgeSeconds) {
        plc.set(Tag.VISION_BEAT, 1);
        plc.set(LANE.state(), state);
        plc.scan(256 * 17 - 1, 0);
        plc.set(LANE.command(5), word.encode());
        plc.scan(256 * 17, (long) (beatAgeSeconds * 1e9));
        assertThat(plc.get(LANE.command(5))).isZero();
        return CommandWord.decode(plc.get(LANE.echo(5)));
    }

    @Test
    void firesFromTheNextCarrierOnTheHighWaterMark() {
        plc.set(LANE.arm(), 7);
        LongStream.of(100, 400, 200, 511, 512).forEach(position -> plc.scan(position, 0));
        assertThat(pulses).containsExactly(256L, 384L, 512L);
        assertThat(Stream.of(LANE.armed(), LANE.firstTrigger(), LANE.triggerCount())
                        .map(plc::get))
                .containsExactly(7L, 256L, 3L);
    }

    @Test
    void carriesAValidWordToItsOutlet() {
        assertThat(latch(WORD, 2, 0.9)).isEqualTo(WORD);
        plc.scan(256 * 19 - 1, 0);
        assertThat(ejected).doesNotContainKey(5L);
        plc.scan(256 * 19, 0);
        assertThat(ejected).containsEntry(5L, WORD);
    }

    @ParameterizedTest
    @CsvSource({"21, 1, 2, 1, 0", "5, 2, 2, 1, 0", "5, 1, 0, 1, 0", "5, 1, 2, 0, 0", "5, 1, 2, 3, 0", "5, 1, 2, 1, 1.1"
    })
    void makesItsOwnWordForAnyOtherCarrierEpochOutletStateOrBeat(
            int carrier, int epoch, int outlet, int state, double beatAge) {
        assertThat(latch(new CommandWord(carrier, epoch, outlet, 30, 0, false), state, beatAge))
                .isEqualTo(OWN);
    }

    @Test
    void aNewEpochSendsTheRegisterToTheFallback() {
        latch(WORD, 1, 0);
        plc.newEpoch();
        plc.scan(256 * 21, 0);
        assertThat(ejected.get(5L))
                .extracting(CommandWord::outlet, CommandWord::reason)
                .containsExactly(4, 15);
    }
}
