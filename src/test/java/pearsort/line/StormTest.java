package pearsort.line;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import pearsort.track.Sync;

/** Long runs through every fault at random, under a fake clock. No fruit may be packed on any word but its own. */
class StormTest {
    /** Near the wrap of Position; carrier numbers wrap every 4,096. */
    private static final long START = 0xffff0000L;

    private static FakeClockLine weather(long seed, long carriers) {
        Random random = new Random(seed);
        boolean isSlow = seed % 4 == 1;
        Sync sync = seed % 8 == 2 ? Sync.clock(2, Duration.ZERO) : Sync.trigger(2);
        FakeClockLine line = FakeClockLine.ofOneLane(START, sync, false, seed);
        line.wire.samplingNanos = isSlow ? 100_000_000 : 0;
        line.wire.writeNanos = isSlow ? 50_000_000 : 0;
        Fault.storm(line, carriers, isSlow ? 10 : 15, random);
        line.carriersASecond = 8;
        line.run(8);
        assertThat(line.sharePacked(5)).as("after the storm of seed " + seed).isGreaterThanOrEqualTo(0.95);
        assertThat(line.wronglyPacked).as("seed " + seed).isEmpty();
        assertThat(line.packed).isGreaterThan(line.carriers / 2);
        return line;
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 1, 2})
    void fiveThousandCarriers(long seed) {
        weather(seed, 5000);
    }

    @Test
    @org.junit.jupiter.api.Tag("long")
    void aMillionCarriers() {
        assertThat(LongStream.range(8, 48)
                        .parallel()
                        .map(seed -> weather(seed, 25_000).carriers)
                        .sum())
                .isGreaterThan(1_000_000);
    }

    @ParameterizedTest
    @EnumSource(FakeWire.Rule.class)
    void theCheckFailsWithoutEitherOfThePlcsRules(FakeWire.Rule rule) {
        FakeClockLine line = FakeClockLine.ofOneLane(START, Sync.trigger(2), false, 0);
        line.brokenRule = rule;
        Random random = new Random(0);
        while (line.wronglyPacked.isEmpty() && line.carriers < 100_000) {
            Fault.storm(line, 500, 15, random);
        }
        assertThat(line.wronglyPacked).isNotEmpty();
    }
}
