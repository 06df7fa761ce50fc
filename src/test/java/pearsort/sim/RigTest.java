package pearsort.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import pearsort.config.Config;
import pearsort.detect.OnnxModel;
import pearsort.detect.Tta;
import pearsort.grade.Program;
import pearsort.line.LaneSettings;
import pearsort.line.Line;
import pearsort.line.LineSettings;
import pearsort.line.Replay;
import pearsort.sim.plc.Habits;
import pearsort.sim.render.Variety;
import pearsort.support.InputException;
import pearsort.track.Sync;

/** The whole line in real time, on other machines than the demo's. */
@Timeout(180)
class RigTest {
    @TempDir
    Path folder;

    private static Scoreboard.Score sort(Rig rig, int fruit, double rate, UnaryOperator<LineSettings> changes) {
        Packhouse.Setup setup = new Packhouse.Setup(1, rate, OptionalLong.of(fruit), Variety.WILLIAMS, 602);
        try (Packhouse packhouse = new Packhouse(setup, Config.defaultProgram(), rig);
                Line line = new Line(changes.apply(packhouse.lineSettings(Tta.AUTO)))) {
            line.start(packhouse.scoreboard());
            await().atMost(Duration.ofSeconds(150)).until(packhouse::isCropSorted);
            Scoreboard.Score score = packhouse.scoreboard().score();
            assertThat(score.wrongCarrier()).as(score.toString()).isZero();
            assertThat(score.late()).as(score.toString()).isZero();
            assertThat(score.fallback()).as(score.toString()).isLessThanOrEqualTo(fruit / 20);
            return score;
        }
    }

    @Test
    @Tag("long")
    void aCameraThatRunsFreeSortsOnABeltThatSurges() {
        Rig rig = Rig.USUAL.runningFree(Sync.clock(2, Duration.ZERO), 25).surging(0.4);
        assertThat(sort(rig, 40, 5, settings -> settings).rightOutlet()).isGreaterThanOrEqualTo(34);
    }

    @Test
    @Tag("long")
    void aPlcThatIsSlowToSampleAndToWriteCostsNoFruit() {
        Rig rig = Rig.USUAL.withPlc(new Habits().samplingMillis(100).writeMillis(50));
        assertThat(sort(rig, 40, 8, settings -> settings).rightOutlet()).isGreaterThanOrEqualTo(34);
    }

    @Test
    @Tag("long")
    void aMachineThatStopsIsSortedWithTheLatchOneCarrierPastTheLastView() {
        Rig rig = Rig.USUAL
                .runningFree(new Sync(Sync.Mode.INDEX, 1, 0, 100_000_000, 0), 20)
                .stepping(0.25)
                .latchingAt(2);
        assertThat(sort(rig, 20, 1.5, settings -> settings).rightOutlet()).isGreaterThanOrEqualTo(13);
    }

    @Test
    void aRecordedLaneReplaysToTheSameVerdictsAndShowsWhatAnotherProgramWouldChange() throws IOException {
        sort(
                Rig.USUAL,
                20,
                8,
                usual -> new LineSettings(
                        usual.model(),
                        usual.tta(),
                        usual.carrierPitchMm(),
                        usual.latchCarrier(),
                        usual.plc(),
                        List.of(new LaneSettings(
                                usual.lanes().get(0).cameras(), new LaneSettings.Recording(folder, 1000))),
                        usual.program()));
        Path recording;
        try (Stream<Path> made = Files.list(folder)) {
            recording = made.findFirst().orElseThrow();
        }
        List<Replay.Comparison> same = replay(recording, null);
        assertThat(same)
                .filteredOn(carrier -> !carrier.recorded().reason().meansFallback())
                .hasSizeGreaterThan(15);
        assertThat(same)
                .allMatch(carrier -> carrier.isSameModel() && carrier.replayed().equals(carrier.recorded()));

        Program apart = Config.parseProgram(
                "program: {standard: eu-pears, outlets: {extra: 7, class1: 1, class2: 2, reject: 3, fallback: 4}}",
                "apart");
        assertThat(replay(recording, apart))
                .filteredOn(carrier ->
                        carrier.replayed().outlet() != carrier.recorded().outlet())
                .isNotEmpty()
                .allMatch(carrier -> carrier.recorded().grade().equals("extra")
                        && carrier.replayed().outlet() == 7);

        Path tape = recording.resolve("lane.jsonl");
        Files.write(tape, Arrays.copyOf(Files.readAllBytes(tape), 1500));
        assertThatThrownBy(() -> replay(recording, null))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("lane.jsonl, line ");
    }

    private static List<Replay.Comparison> replay(Path recording, Program program) {
        List<Replay.Comparison> carriers = new ArrayList<>();
        try (OnnxModel model = OnnxModel.open(null)) {
            new Replay(recording, model, program).run(carriers::add);
        }
        return carriers;
    }
}
