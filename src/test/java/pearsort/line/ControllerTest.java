package pearsort.line;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import pearsort.plc.Tag;

class ControllerTest {
    enum Fault {
        STOP,
        ROLLBACK,
        NEW_EPOCH,
        CUT_LINK,
        PLC_IN_STOP,
        DAEMON_RESTART,
        MISSED_PULSE,
        MISSED_CARRIER,
        DEAD_CAMERA,
        SPURIOUS_FRAME,
        STALLED_DETECTOR,
        LOST_WRITES,
        POSITION_JUMP
    }

    private static void inflict(Fault fault, FakeClockLine line, double seconds) {
        double speed = line.carriersASecond;
        switch (fault) {
            case STOP -> line.carriersASecond = 0;
            case ROLLBACK -> line.carriersASecond = -1;
            case NEW_EPOCH -> line.plc.newEpoch();
            case CUT_LINK -> line.isLinkUp = false;
            case PLC_IN_STOP -> {
                line.isPlcRunning = false;
                line.carriersASecond = 0;
            }
            case DAEMON_RESTART -> line.restartDaemon();
            case MISSED_PULSE -> line.pulsesToMiss = 1;
            case MISSED_CARRIER -> line.pulsesToMiss = 2;
            case DEAD_CAMERA -> line.pulsesToMiss = Integer.MAX_VALUE;
            case SPURIOUS_FRAME -> line.spuriousFrames = 2;
            case STALLED_DETECTOR -> line.detectionNanos = 3_000_000_000L;
            case LOST_WRITES -> line.writeLossShare = 0.2;
            case POSITION_JUMP -> line.position += 256 * 16;
        }
        line.run(seconds);
        line.carriersASecond = speed;
        line.isLinkUp = true;
        line.isPlcRunning = true;
        line.pulsesToMiss = 0;
        line.detectionNanos = 20_000_000;
        line.writeLossShare = 0;
    }

    private static FakeClockLine running(long startPosition) {
        FakeClockLine line = new FakeClockLine(startPosition, 2, false, 1);
        line.run(1);
        return line;
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 256 * 4080, 0x7fffe000L, 0xffffe000L})
    void packsEveryFruitAcrossEveryWrapAndReadsEachEcho(long startPosition) {
        FakeClockLine line = running(startPosition);
        assertThat(line.sharePacked(10)).isEqualTo(1);
        assertThat(line.wronglyPacked).isEmpty();
        assertThat(line.alarms).isEmpty();
        assertThat(line.echoes).isGreaterThan(100);
    }

    @ParameterizedTest
    @EnumSource(Fault.class)
    void noFaultPacksAFruitWithoutItsOwnVerdictAndTheLineRecovers(Fault fault) {
        FakeClockLine line = running(0);
        line.run(3);
        inflict(fault, line, 3);
        line.run(2);
        assertThat(line.sharePacked(5)).isEqualTo(1);
        assertThat(line.wronglyPacked).isEmpty();
    }

    @Property(tries = 30, seed = "1", shrinking = net.jqwik.api.ShrinkingMode.OFF)
    void norDoesAnyRunOfFaults(@ForAll long seed) {
        Random random = new Random(seed);
        FakeClockLine line = new FakeClockLine(0xffff8000L, 2, false, seed);
        for (int i = 0; i < 25; i++) {
            line.carriersASecond = random.nextDouble(2, 15);
            line.run(random.nextDouble(3));
            inflict(Fault.values()[random.nextInt(Fault.values().length)], line, random.nextDouble(0.02, 2.5));
        }
        line.run(5);
        assertThat(line.sharePacked(5)).isGreaterThanOrEqualTo(0.95);
        assertThat(line.wronglyPacked).isEmpty();
    }

    @Test
    void thatCheckFailsWhenFramesAreTrustedWithoutProof() {
        FakeClockLine line = new FakeClockLine(0, 2, true, 1);
        line.run(2);
        inflict(Fault.MISSED_CARRIER, line, 5);
        assertThat(line.wronglyPacked).isNotEmpty();
    }

    @Test
    void aStoppedBeltIsNoDeadCameraAndLosesNoFruit() {
        FakeClockLine line = running(0);
        line.run(2);
        line.carriersASecond = 0;
        line.run(60);
        assertThat(line.state()).isEqualTo(1);
        inflict(Fault.ROLLBACK, line, 2);
        line.carriersASecond = 8;
        line.run(5);
        assertThat(LongStream.range(8, 40).mapToObj(line.ejected::get)).allMatch(word -> word.outlet() == 1);
    }

    @Test
    void aLateVerdictIsWrittenInTimeAsAFallbackAndShown() {
        FakeClockLine line = running(0);
        line.detectionNanos = 3_000_000_000L;
        line.run(6);
        assertThat(LongStream.range(12, 36).mapToObj(line.ejected::get))
                .allMatch(word -> word.reason() == 10 && word.reject());
        assertThat(line.state()).isEqualTo(2);
        assertThat(line.alarms).containsOnly(Alarm.CUT_SHORT);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3, 4})
    void aPlcThatFiresAtAnotherRatePacksNothing(int plcFramesPerCarrier) {
        FakeClockLine line = new FakeClockLine(0, plcFramesPerCarrier, true, 1);
        assertThat(line.sharePacked(20)).isZero();
        assertThat(line.notes).anyMatch(note -> note.contains("framesPerCarrier"));
    }

    @Test
    void aRecordingsLastFruitAreLatchedBeforeTheLaneStops() {
        FakeClockLine line = new FakeClockLine(0, 2, true, 1);
        line.recordingFrames = 41;
        line.run(8);
        long first = line.plc.get(Tag.Lane.of(1, 16).firstTrigger()) / 256;
        assertThat(LongStream.rangeClosed(first + 1, first + 19).mapToObj(line.ejected::get))
                .allMatch(word -> word.outlet() == 1);
        assertThat(LongStream.rangeClosed(first - 1, first + 21).mapToObj(line.ejected::get))
                .noneMatch(word -> word.reason() == 15);
        assertThat(line.state()).isZero();
        assertThat(line.notes).last().isEqualTo("The recording is over.");
    }
}
