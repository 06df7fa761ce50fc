package pearsort.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.LongAdder;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pearsort.config.Config;
import pearsort.detect.BreakingModel;
import pearsort.detect.Tta;
import pearsort.line.Alarm;
import pearsort.line.CameraSettings;
import pearsort.line.LaneSettings;
import pearsort.line.Line;
import pearsort.line.LineObserver;
import pearsort.line.LineSettings;
import pearsort.line.Part;
import pearsort.plc.LaneState;
import pearsort.sim.render.Variety;
import pearsort.track.Sight;

/** The whole line in real time over real OPC UA, at a gentle rate, with each part killed in turn. */
@Timeout(180)
class LineFaultsTest {
    private final Packhouse packhouse = new Packhouse(
            new Packhouse.Setup(1, 6, OptionalLong.empty(), Variety.WILLIAMS, 601), Config.defaultProgram());

    private Line line;

    private void startLine(LineSettings settings) {
        line = new Line(settings);
        line.start(packhouse.scoreboard());
    }

    private Scoreboard.Score after(int moreFruit) {
        long wanted = packhouse.scoreboard().score().fruit() + moreFruit;
        await().atMost(Duration.ofSeconds(60))
                .until(() -> packhouse.scoreboard().score().fruit() >= wanted);
        return packhouse.scoreboard().score();
    }

    @AfterEach
    void stop() {
        line.close();
        packhouse.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"plc", "camera", "daemon"})
    void whatIsLostGoesToTheFallbackAndSortingGoesOn(String killed) {
        startLine(packhouse.lineSettings(Tta.AUTO));
        assertThat(after(4).fallback()).isZero();
        switch (killed) {
            case "plc" -> packhouse.stopPlcServer();
            case "camera" -> packhouse.camera(1).setPluggedIn(false);
            default -> line.close();
        }
        after(10);
        switch (killed) {
            case "plc" -> packhouse.restartPlc();
            case "camera" -> packhouse.camera(1).setPluggedIn(true);
            default -> startLine(packhouse.lineSettings(Tta.AUTO));
        }
        Scoreboard.Score recovered = after(32);
        Scoreboard.Score end = after(22);
        assertThat(recovered.fallback()).isGreaterThan(5);
        assertThat(end.wrongCarrier()).isZero();
        assertThat(end.late()).isEqualTo(recovered.late());
        assertThat(end.fallback() - recovered.fallback()).isLessThanOrEqualTo(1);
    }

    @Test
    void anOverloadedLineGivesUpViewsAndNotTheDeadlineAndRecovers() {
        AtomicBoolean isSlow = new AtomicBoolean(true);
        LongAdder dropped = new LongAdder();
        AtomicReference<LaneState> state = new AtomicReference<>();
        line = new Line(packhouse.lineSettings(Tta.AUTO));
        line.start(LineObserver.all(List.of(packhouse.scoreboard(), new LineObserver() {
            /** Holds the whole pool to two thirds of the 12 frames a second that come, on any machine. */
            @Override
            public synchronized void frameSeen(int lane, Sight sight) {
                LockSupport.parkNanos(isSlow.get() ? 125_000_000 : 0);
            }

            @Override
            public void alarm(int lane, Alarm alarm) {
                dropped.add(alarm == Alarm.OVERLOAD ? 1 : 0);
            }

            @Override
            public void stateChanged(int lane, LaneState now, String why) {
                state.set(now);
            }
        })));
        Scoreboard.Score overloaded = after(60);
        assertThat(dropped.sum()).isGreaterThan(20);
        assertThat(state).hasValue(LaneState.DEGRADED);
        assertThat(overloaded.late()).isZero();
        assertThat(overloaded.fallback()).isLessThanOrEqualTo(3);
        isSlow.set(false);
        await().atMost(Duration.ofSeconds(60)).until(() -> state.get() == LaneState.READY);
    }

    @Test
    void aThreadThatDiesEndsTheLineAndStopsItsHeartbeat() {
        LineObserver faulty = new LineObserver() {
            @Override
            public void frameSeen(int lane, Sight sight) {
                if (packhouse.scoreboard().score().fruit() >= 2) {
                    throw new StackOverflowError();
                }
            }
        };
        line = new Line(packhouse.lineSettings(Tta.AUTO));
        line.start(LineObserver.all(List.of(packhouse.scoreboard(), faulty)));
        assertThatThrownBy(() -> line.ended().get())
                .hasMessageContaining("the thread detector-")
                .hasMessageContaining("died of");
        Scoreboard.Score stopped = after(5);
        assertThat(after(5).late() - stopped.late()).isGreaterThanOrEqualTo(5);
    }

    @Test
    @org.junit.jupiter.api.Tag("long")
    void anEngineThatFailsInMidRunMeansTheFallbackAnAlarmAndInTheEndARestart(@TempDir Path folder) throws IOException {
        Set<String> said = ConcurrentHashMap.newKeySet();
        line = new Line(packhouse.lineSettings(Tta.AUTO));
        line.start(LineObserver.all(List.of(packhouse.scoreboard(), new LineObserver() {
            @Override
            public void stateChanged(int lane, LaneState state, String why) {
                said.add(state + " " + why);
            }
        })));
        assertThat(after(4).fallback()).isZero();
        line.useModel(BreakingModel.write(folder.resolve("breaking.onnx")));
        Scoreboard.Score broken = after(14);
        Scoreboard.Score later = after(20);
        assertThat(later.rightOutlet() - broken.rightOutlet())
                .as("doubles")
                .isEqualTo(later.fruit() - broken.fruit() - (later.fallback() - broken.fallback()));
        assertThat(later.fallback() - broken.fallback()).isGreaterThanOrEqualTo(16);
        assertThat(said).anyMatch(sentence -> sentence.startsWith("FAULT") && sentence.contains("Detection failed"));
        assertThatThrownBy(() -> line.ended().get()).hasMessageContaining("the thread detector-");
    }

    @Test
    void aTieThatIsOneCarrierOffShowsInTheScore() {
        LineSettings right = packhouse.lineSettings(Tta.AUTO);
        CameraSettings camera = right.lanes().get(0).cameras().get(0);
        LaneSettings shifted = LaneSettings.of(new CameraSettings(
                camera.source(),
                camera.mmPerPixel(),
                camera.travel(),
                null,
                camera.datumPixel(),
                1,
                camera.sync(),
                Part.ALONE,
                ""));
        startLine(new LineSettings(
                right.model(),
                right.tta(),
                right.carrierPitchMm(),
                right.latchCarrier(),
                right.plc(),
                List.of(shifted),
                right.program()));
        Scoreboard.Score score = after(12);
        assertThat(score.wrongCarrier()).isEqualTo(score.fruit());
    }
}
