package pearsort.camera;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pearsort.grade.Reason;
import pearsort.sim.Packhouse;
import pearsort.sim.render.Variety;

/** Lane 1's camera fails in every way in turn, beside a lane whose camera is sound. */
@Tag("long")
class LiveFaultsTest {
    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final Set<Reason> NOT_GRADED = Set.of(Reason.NOT_SEEN, Reason.FAULT);

    @TempDir
    Path folder;

    private LiveLine line;

    private void start(LiveLine.Way way) throws IOException {
        line = new LiveLine(way, 8, new Packhouse.Setup(2, 3, OptionalLong.empty(), Variety.WILLIAMS, 2), folder);
        await().atMost(PATIENCE).until(() -> line.reasons(1).stream().anyMatch(LiveFaultsTest::isGraded));
    }

    private static boolean isGraded(Reason reason) {
        return reason.code() < Reason.EMPTY.code();
    }

    private List<Reason> since(int words) {
        List<Reason> all = line.reasons(1);
        return all.subList(words, all.size());
    }

    /** The fault lasts until the line shows it. The mend has worked when fruit are graded again. */
    private void survive(String name, boolean stopsLane, Runnable fault, Runnable mend) {
        int before = line.reasons(1).size();
        fault.run();
        await(name)
                .atMost(PATIENCE)
                .pollInterval(Duration.ofMillis(10))
                .until(() -> !line.isSorting(1)
                        || (!stopsLane && since(before).stream().anyMatch(NOT_GRADED::contains)));
        mend.run();
        long mended = System.nanoTime();
        await(name).atMost(PATIENCE).pollInterval(Duration.ofMillis(10)).until(() -> line.isSorting(1));
        long ready = System.nanoTime();
        int after = line.reasons(1).size();
        await(name)
                .atMost(PATIENCE)
                .until(() ->
                        since(after).stream().filter(LiveFaultsTest::isGraded).count() >= 2);
        System.out.printf(
                "FIGURE %s: ready after %d ms, two fruit graded after %d ms%n",
                name, (ready - mended) / 1_000_000, (System.nanoTime() - mended) / 1_000_000);
    }

    private void assertNoHarm() {
        int recovered = line.reasons(1).size();
        await().atMost(PATIENCE).until(() -> since(recovered).size() >= 20);
        assertThat(line.packhouse.scoreboard().score().wrongCarrier()).isZero();
        assertThat(since(recovered).subList(0, 20).stream().filter(NOT_GRADED::contains))
                .hasSizeLessThanOrEqualTo(1);
        assertThat(line.otherLaneUpsets()).isZero();
        List<Reason> other =
                line.reasons(2).stream().dropWhile(reason -> !isGraded(reason)).toList();
        assertThat(other.stream().filter(NOT_GRADED::contains)).hasSizeLessThanOrEqualTo(other.size() / 20);
    }

    @AfterEach
    void stop() throws Exception {
        if (line != null) {
            line.close();
        }
    }

    @Test
    void aGigECameraThatFailsShiftsNoVerdictAndDisturbsNoOtherLane() throws IOException {
        start(LiveLine.Way.GIGE);
        survive("GigE misses a trigger", true, () -> line.pulsesToMiss.set(1), () -> {});
        survive("GigE loses packets", false, () -> line.gige.losePackets(0.1), () -> line.gige.losePackets(0));
        survive("GigE stalls", true, () -> line.pulsesToMiss.set(Integer.MAX_VALUE), () -> line.pulsesToMiss.set(0));
        survive("GigE is unplugged", true, line.gige::unplug, line.gige::plugIn);
        assertNoHarm();
    }

    @Test
    void anRtspCameraThatFailsShiftsNoVerdictAndDisturbsNoOtherLane() throws IOException {
        start(LiveLine.Way.RTSP);
        survive("RTSP loses frames", false, () -> line.cable.loseFrames(7), () -> {});
        survive("RTSP stalls", true, () -> line.cable.setVideoStopped(true), () -> line.cable.setVideoStopped(false));
        survive("RTSP is unplugged", true, () -> line.cable.setPulled(true), () -> line.cable.setPulled(false));
        assertNoHarm();
    }
}
