package pearsort.camera.stream;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.LongUnaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StreamClockTest {
    private static final long MS = 1_000_000;

    private final AtomicBoolean hasLostPace = new AtomicBoolean();
    private StreamClock clock = new StreamClock(hasLostPace);

    /** At 25 frames a second. */
    private void play(long from, long to, LongUnaryOperator delayMs) {
        LongStream.range(from, to).forEach(i -> clock.add(40 * i * MS, (40 * i + delayMs.applyAsLong(i)) * MS));
    }

    @Test
    void aBurstFromTheLastKeyFrameIsWaitedOut() {
        play(0, 50, i -> 40 * (50 - i));
        assertThat(clock.isSettled()).isFalse();
        play(50, 70, i -> 0);
        assertThat(clock.isSettled()).isTrue();
        assertThat(clock.local(0)).isZero();
    }

    @ParameterizedTest
    @ValueSource(ints = {-2, 2, 15})
    void aSenderThatWorksOffABacklogOrAddsToItIsNeverFitted(int msAFrame) {
        play(0, 500, i -> 3000 + msAFrame * i);
        assertThat(clock.isSettled()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(ints = {-4, 4})
    void aPaceThatIsLostLaterEndsTheTrust(int msAFrame) {
        play(0, 50, i -> 3000);
        assertThatThrownBy(() -> play(50, 120, i -> 3000 + msAFrame * (i - 50))).hasMessageContaining("keep pace");
        clock = new StreamClock(hasLostPace);
        play(0, 60, i -> 0);
        assertThat(clock.isSettled()).as("the next connection, after 2.4 s").isFalse();
        play(60, 80, i -> 0);
        assertThat(clock.isSettled()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(ints = {-200, 200})
    void jitterHiccupsAndDriftAreBorneForAnHour(int ppm) {
        RandomGenerator random = new SplittableRandom(1);
        LongUnaryOperator drift = i -> 40 * i * ppm / 1_000_000;
        play(
                0,
                90_000,
                i -> drift.applyAsLong(i) + random.nextInt(30) + Math.max(0, 35 * (i / 1000 % 2) * (20 - i % 1000)));
        assertThat(clock.local(0) / MS).isCloseTo(drift.applyAsLong(90_000), within(3L));
    }
}
