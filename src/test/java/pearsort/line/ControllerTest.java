package pearsort.line;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import pearsort.plc.Tag;
import pearsort.track.Sync;

class ControllerTest {
    private static final Sync TRIGGER = Sync.trigger(2);

    private static FakeClockLine running(long startPosition) {
        FakeClockLine line = FakeClockLine.ofOneLane(startPosition, TRIGGER, false, 1);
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
        assertThat(line.echoed).isGreaterThan(100);
    }

    @ParameterizedTest
    @EnumSource(Fault.class)
    void noFaultPacksAFruitWithoutItsOwnVerdictAndTheLineRecovers(Fault fault) {
        for (long samplingNanos : new long[] {0, 100_000_000}) {
            FakeClockLine line = running(0);
            line.wire.samplingNanos = samplingNanos;
            line.wire.writeNanos = samplingNanos / 2;
            line.wire.mostStrayNanos = 1_000_000_000;
            line.run(3);
            fault.inflict(line, 3);
            line.run(3);
            assertThat(line.sharePacked(5))
                    .as("sampling " + samplingNanos + line.notes)
                    .isEqualTo(1);
            assertThat(line.wronglyPacked).isEmpty();
        }
    }

    @ParameterizedTest
    @EnumSource(
            value = Fault.class,
            mode = EnumSource.Mode.EXCLUDE,
            names = {"DAEMON_RESTART", "NEW_EPOCH", "LATE_WRITES_OVER_AN_EPOCH"})
    void withinAnEpochEachCarrierIsAccountedForOnce(Fault fault) {
        FakeClockLine line = running(0xffffe000L);
        line.run(2);
        fault.inflict(line, 4);
        line.run(12);
        line.carriersASecond = 0;
        line.run(1);
        assertThat(line.echoed + line.unconfirmed + line.unsorted)
                .isEqualTo((long) line.position / 256 - 0xffffe000L / 256);
        assertThat(line.written - line.echoed - line.unconfirmed)
                .as("in flight")
                .isBetween(9L, 12L);
    }

    @Test
    void aWordDoesNotWaitForTheNextReading() {
        FakeClockLine line = running(0);
        line.run(10);
        assertThat(line.writtenBetweenReadings)
                .as("two ticks in three have no reading")
                .isGreaterThan(line.written / 2);
    }

    @Test
    void pulsesTooFastToProveAreAFaultAndNoGrowingPileOfFrames() {
        FakeClockLine line = new FakeClockLine(
                0,
                10,
                12,
                1,
                LaneSettings.of(FakeClockLine.on(new FakeCamera(false, 1), Sync.trigger(10), 0, Part.ALONE)));
        line.carriersASecond = 15;
        line.run(2);
        assertThat(line.notes).anyMatch(note -> note.contains("too fast"));
    }

    @Test
    void aPlcThatNeverDisarmsIsAFault() {
        FakeClockLine line = running(0);
        line.wire.vanishingShare = 1;
        line.restartDaemon();
        line.run(2);
        assertThat(line.notes).noneMatch(note -> note.contains("does not copy Arm"));
        line.run(2);
        assertThat(line.notes).last().asString().contains("does not copy Arm");
    }

    @Test
    void aNewDaemonDoesNotArmWithTheNumberThatAnEarlierOneLeft() {
        FakeClockLine line = running(0);
        line.plc.newEpoch();
        line.restartDaemon();
        Fault.PLC_IN_STOP.inflict(line, 0.2);
        line.run(0.2);
        assertThat(line.state(1)).isEqualTo(1);
    }

    @Test
    void theCheckFailsWhenFramesAreTrustedWithoutProof() {
        FakeClockLine line = FakeClockLine.ofOneLane(0, TRIGGER, true, 1);
        line.run(2);
        Fault.MISSED_CARRIER.inflict(line, 5);
        assertThat(line.wronglyPacked).isNotEmpty();
    }

    @Test
    void aStoppedBeltIsNoDeadCameraAndLosesNoFruit() {
        FakeClockLine line = running(0);
        line.run(2);
        line.carriersASecond = 0;
        line.run(60);
        assertThat(line.state(1)).isEqualTo(1);
        Fault.ROLLBACK.inflict(line, 2);
        line.carriersASecond = 8;
        line.run(5);
        assertThat(line.words(8, 40)).allMatch(word -> word.outlet() == 1);
    }

    @Test
    void aLateVerdictIsWrittenInTimeAsAFallbackAndShown() {
        FakeClockLine line = running(0);
        line.camera().detectionNanos = 3_000_000_000L;
        line.run(6);
        assertThat(line.words(12, 36)).allMatch(word -> word.reason() == 10 && word.reject());
        assertThat(line.state(1)).isEqualTo(2);
        assertThat(line.alarms).containsOnly(Alarm.CUT_SHORT);
    }

    @Test
    void aPlcThatDoesNotActOnAWordRaisesAnAlarm() {
        FakeClockLine line = running(0);
        line.wire.vanishingShare = 0.1;
        line.run(8);
        assertThat(line.alarms).contains(Alarm.ECHO_DIFFERS);
    }

    @Test
    void aBadPictureMeansTheFallbackAndDirtAlsoWithdrawsTheWordsInFlight() {
        for (Alarm flaw : List.of(Alarm.DARK, Alarm.FOULED)) {
            FakeClockLine line = running(0);
            line.run(4);
            line.camera().flaw = flaw;
            line.run(5);
            assertThat(line.words(32, 37)).allMatch(word -> word.reject() == (flaw == Alarm.FOULED));
            assertThat(line.words(52, 62))
                    .allMatch(word -> word.reason() == 11 && word.outlet() == FakeClockLine.FALLBACK);
            assertThat(line.alarms).containsOnly(flaw);
            line.camera().flaw = null;
            line.run(1);
            assertThat(line.sharePacked(3)).isEqualTo(1);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3, 4})
    void aPlcThatFiresAtAnotherRatePacksNothing(int plcFramesPerCarrier) {
        FakeClockLine line = new FakeClockLine(
                0,
                plcFramesPerCarrier,
                12,
                1,
                LaneSettings.of(FakeClockLine.on(new FakeCamera(true, 1), TRIGGER, 0, Part.ALONE)));
        assertThat(line.sharePacked(20)).isZero();
        assertThat(line.notes).anyMatch(note -> note.contains("framesPerCarrier"));
    }

    @Test
    void aRecordingsLastFruitAreLatchedBeforeTheLaneStops() {
        FakeClockLine line = FakeClockLine.ofOneLane(0, TRIGGER, true, 1);
        line.camera().recordingFrames = 41;
        line.run(8);
        long first = line.plc.get(Tag.Lane.of(1, 16).firstTrigger()) / 256;
        assertThat(line.words(first + 1, first + 20)).allMatch(word -> word.outlet() == 1);
        assertThat(line.words(first - 1, first + 22)).noneMatch(word -> word.reason() == 15);
        assertThat(line.state(1)).isZero();
        assertThat(line.notes).last().isEqualTo("The recording is over.");
    }

    @Test
    void theEjectorTestSendsEveryNthCarrierMarksItAndIsShown() {
        FakeClockLine line = FakeClockLine.ofOneLane(0, TRIGGER, false, 1);
        line.diversion = new EveryNth(1, 2, 5);
        line.run(8);
        assertThat(line.words(10, 40))
                .allMatch(word ->
                        word.reject() && word.outlet() == (word.carrier() % 5 == 0 ? 2 : FakeClockLine.FALLBACK));
        assertThat(line.state(1)).isEqualTo(2);
        assertThat(line.alarms).containsOnly(Alarm.TEST_MODE);
    }
}
