package pearsort.line;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pearsort.measure.Defect;
import pearsort.measure.Measures;
import pearsort.picture.DefectKind;
import pearsort.plc.CommandWord;
import pearsort.track.Sync;

/** Cameras that run free, and cameras and lanes many to many, under a fake clock. */
class SyncTest {
    private static final Sync CLOCK = Sync.clock(2, Duration.ofMillis(90));
    private static final Sync INDEX = new Sync(Sync.Mode.INDEX, 3, 0, 150_000_000, 50_000_000);

    private static LaneSettings lane(FakeCamera camera, Sync sync) {
        return LaneSettings.of(FakeClockLine.on(camera, sync, 0, Part.ALONE));
    }

    private static FakeClockLine clocked(long lateMillis, int latchCarrier) {
        FakeClockLine line = new FakeClockLine(0xffffe000L, 2, latchCarrier, 1, lane(new FakeCamera(false, 1), CLOCK));
        line.camera().lateNanos = lateMillis * 1_000_000;
        return line;
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 100_000_000})
    void aClockedCameraFollowsTheBeltThroughRampsStopsAndRollingBack(long samplingNanos) {
        FakeClockLine line = clocked(90, 12);
        line.wire.samplingNanos = samplingNanos;
        line.run(2);
        long first = (long) line.position / 256;
        for (double seconds = 0; seconds < 40; seconds += 0.05) {
            line.carriersASecond = Math.max(seconds < 20 ? 0 : -0.5, 4.5 + 5.5 * Math.cos(seconds / 1.5));
            line.run(0.05);
        }
        line.carriersASecond = 8;
        long last = (long) line.position / 256;
        line.run(3);
        assertThat(line.words(first, last)).allMatch(word -> word.outlet() == 1);
        assertThat(line.wronglyPacked).isEmpty();
        assertThat(line.alarms).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"0, 12", "45, 12", "125, 12", "155, 12", "185, 12", "0, 6", "175, 7"})
    void aWrongLatencyShowsAsADriftAndPacksNothingHoweverNearTheLatch(long lateMillis, int latchCarrier) {
        FakeClockLine line = clocked(lateMillis, latchCarrier);
        line.run(15);
        assertThat(line.wronglyPacked).isEmpty();
        assertThat(line.packed).isZero();
        assertThat(line.alarms).contains(Alarm.OFF_CENTRE);
        assertThat(line.notes).anyMatch(note -> note.contains("latencyMs"));
    }

    private static void index(FakeClockLine line, int carriers, double restSeconds) {
        for (int i = 0; i < carriers; i++) {
            line.carriersASecond = 0;
            line.run(restSeconds);
            double next = Math.rint(line.position / 256 + 1) * 256;
            line.carriersASecond = 2;
            line.run(0.5);
            line.position = next;
        }
        line.carriersASecond = 0;
    }

    @Test
    void anIndexedMachineHasEachWordBeforeItMovesOn() {
        FakeClockLine line = new FakeClockLine(0, 1, 2, 1, lane(new FakeCamera(false, 1), INDEX));
        index(line, 30, 0.6);
        assertThat(line.words(1, 25)).allMatch(word -> word.outlet() == 1);
        assertThat(line.wronglyPacked).isEmpty();
        assertThat(line.alarms).isEmpty();
    }

    @Test
    void aMachineThatNeverSettlesPacksNothing() {
        FakeClockLine line = new FakeClockLine(0, 1, 2, 1, lane(new FakeCamera(false, 1), INDEX));
        index(line, 30, 0.1);
        assertThat(line.words(1, 20)).allMatch(word -> word.reason() == 10);
        assertThat(line.alarms).containsOnly(Alarm.CUT_SHORT);
    }

    @Test
    void aFaultyCameraDisturbsOnlyTheLanesThatItSees() {
        for (Fault fault :
                List.of(Fault.DEAD_CAMERA, Fault.MISSED_CARRIER, Fault.SPURIOUS_FRAMES, Fault.STALLED_DETECTOR)) {
            FakeCamera shared = new FakeCamera(false, 1);
            Sync sync = Sync.trigger(2);
            FakeClockLine line = new FakeClockLine(
                    0, 2, 12, 1, lane(shared, sync), lane(shared, sync), lane(new FakeCamera(false, 2), sync));
            assertThat(line.cameras).hasSize(2);
            line.run(3);
            fault.inflict(line, 3);
            line.run(3);
            assertThat(line.sharesPacked(3)).containsOnly(1.0);
            assertThat(line.ejected.get(1).tailMap(8L).values()).anyMatch(CommandWord::reject);
            assertThat(line.ejected.get(2).tailMap(8L).values()).noneMatch(CommandWord::reject);
            assertThat(line.wronglyPacked).isEmpty();
        }
    }

    @Test
    void aLaneNeedsEveryOneOfItsCameras() {
        FakeCamera downstream = new FakeCamera(false, 2);
        FakeClockLine line = new FakeClockLine(
                0,
                2,
                12,
                1,
                LaneSettings.of(
                        FakeClockLine.on(new FakeCamera(false, 1), Sync.trigger(2), 0, Part.ALONE),
                        FakeClockLine.on(
                                downstream, Sync.clock(2, Duration.ZERO), 4, new Part(false, false, true, 0))));
        line.run(2);
        assertThat(line.sharePacked(3)).isEqualTo(1);
        downstream.isUnplugged = true;
        assertThat(line.sharePacked(3)).isZero();
        downstream.isUnplugged = false;
        Fault.storm(line, 500, 12, new Random(1));
        assertThat(line.wronglyPacked).isEmpty();
    }

    private static Measures measures(double angle, Measures.Stem stem, Defect... defects) {
        return new Measures(
                new Measures.Form(angle, 0, 0, 0), new Measures.Colour(0, 0), stem, angle, List.of(defects), 0.4);
    }

    @Test
    void twoCamerasCountABlemishOnceIfTheySeeTheSameSkinAndTwiceIfNot() {
        Defect scab = new Defect(DefectKind.SCAB, 30, 6);
        Defect slanted = new Defect(DefectKind.SCAB, 22, 6);
        Defect rot = new Defect(DefectKind.ROT, 30, 6);
        List<Measures> seen =
                List.of(measures(10, Measures.Stem.INTACT, scab), measures(80, Measures.Stem.UNSEEN, slanted, rot));
        Measures same = Pooling.of(List.of(Part.ALONE, new Part(false, false, false, 0)), seen);
        assertThat(same.defects()).containsExactly(scab, rot);
        assertThat(List.of(same.skinSeen(), same.stemAngleDeg())).containsExactly(0.4, 10.0);
        Measures flipped = Pooling.of(List.of(new Part(false, false, false, 0), new Part(true, true, true, 0)), seen);
        assertThat(flipped.defects()).containsExactly(scab, slanted, rot);
        assertThat(List.of(
                        flipped.skinSeen(),
                        flipped.stemAngleDeg(),
                        flipped.form().diameterMm()))
                .containsExactly(0.8, 280.0, 80.0);
        assertThat(flipped.stem()).isEqualTo(Measures.Stem.INTACT);
    }
}
