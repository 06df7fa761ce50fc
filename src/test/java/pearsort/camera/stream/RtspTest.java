package pearsort.camera.stream;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pearsort.camera.Camera;
import pearsort.camera.CameraException;
import pearsort.camera.Cameras;
import pearsort.camera.Frame;
import pearsort.camera.Link;
import pearsort.camera.RtspCable;
import pearsort.camera.RtspServer;
import pearsort.camera.Source;
import pearsort.picture.Picture;
import pearsort.support.Threads;

/** Against a real RTSP server, over loopback. Each picture shows the number of its own exposure. */
class RtspTest {
    /** No multiple of 16, so FFmpeg pads its rows. */
    private static final int WIDTH = 202;

    private static final int HEIGHT = 64;
    private static final int BITS = 12;
    private static final List<Long> EXPOSURES = new CopyOnWriteArrayList<>();

    @AutoClose
    private static RtspServer server;

    @AutoClose
    private RtspCable cable;

    @BeforeAll
    static void publish(@TempDir Path folder) throws IOException {
        server = new RtspServer(folder);
        server.publish(WIDTH, HEIGHT, 25, 10, nanos -> {
            Picture picture = Cameras.plain(WIDTH, HEIGHT, 200, 120, 40);
            for (int y = 0; y < 16; y++) {
                for (int bit = 0; bit < BITS; bit++) {
                    int from = 3 * (y * WIDTH + 16 * bit);
                    Arrays.fill(picture.bgr(), from, from + 48, (byte) ((EXPOSURES.size() >> bit) % 2 * 255));
                }
            }
            EXPOSURES.add(nanos);
            return picture;
        });
    }

    @BeforeEach
    void plugIn() throws IOException {
        cable = new RtspCable(server.port());
    }

    private static Source source(String url) {
        return Cameras.source(false, "source: '" + url + "'");
    }

    private static int shownIn(Frame frame) {
        return IntStream.range(0, BITS)
                .map(bit -> (frame.picture().at(16 * bit + 8, 8, 1) / 128) << bit)
                .sum();
    }

    @Test
    void picturesKeepTheirColoursAndRowsAndAreNotOverwritten() {
        try (Camera camera = Cameras.started(source(cable.url()))) {
            Frame first = Cameras.nextWhole(camera);
            int shown = shownIn(first);
            Frame second = Cameras.nextWhole(camera);
            assertThat(new Link.Size(camera.width(), camera.height())).isEqualTo(new Link.Size(WIDTH, HEIGHT));
            assertThat(shownIn(first)).isEqualTo(shown).isLessThan(shownIn(second));
            Cameras.assertColour(first.picture(), WIDTH - 3, HEIGHT - 2, 5, 200, 120, 40);
            Cameras.assertColour(first.picture(), 2, 30, 5, 200, 120, 40);
        }
    }

    @Test
    void framesAreDatedByTheCamerasClockAndNotByTheirArrival() {
        try (Camera camera = Cameras.started(source(cable.url()))) {
            await().atMost(Cameras.PATIENCE).untilAsserted(() -> {
                DoubleSummaryStatistics lateMs = Stream.generate(() -> Cameras.nextWhole(camera))
                        .limit(25)
                        .mapToDouble(frame -> (frame.nanos() - EXPOSURES.get(shownIn(frame))) / 1e6)
                        .summaryStatistics();
                System.out.println("FIGURE RTSP dating, ms late: " + lateMs);
                assertThat(lateMs.getMin()).isBetween(0.0, 15.0);
                assertThat(lateMs.getMax() - lateMs.getMin()).isLessThan(2);
            });
        }
    }

    @Test
    void aSlowReaderGetsNoOldPicturesAndTheCountHolds() {
        try (Camera camera = Cameras.started(source(cable.url()))) {
            Frame first = Cameras.nextWhole(camera);
            await().atMost(Cameras.PATIENCE).until(() -> EXPOSURES.size() > shownIn(first) + 40);
            Frame next = Cameras.nextWhole(camera);
            assertThat(shownIn(next) - shownIn(first)).isGreaterThan(25).isEqualTo((int)
                    (next.number() - first.number()));
        }
    }

    @Test
    void afterALostFrameNoPictureIsTrustedUntilAKeyFrame() {
        try (Camera camera = Cameras.started(source(cable.url()))) {
            Frame first = Cameras.nextWhole(camera);
            List<Frame> frames = new ArrayList<>();
            for (int i = 0; i < 60; i++) {
                if (i % 17 == 0) {
                    cable.loseFrames(1);
                }
                frames.add(Cameras.next(camera));
            }
            assertThat(frames.stream().filter(frame -> frame.picture() == null)).hasSizeGreaterThan(6);
            assertThat(frames.stream().filter(frame -> frame.picture() != null))
                    .isNotEmpty()
                    .allSatisfy(frame -> assertThat((long) shownIn(frame) - shownIn(first))
                            .isEqualTo(frame.number() - first.number()));
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aPulledCableOrAStalledEncoderIsNoticedAndTheCameraComesBack(boolean isPulled) {
        Consumer<Boolean> fault = isPulled ? cable::setPulled : cable::setVideoStopped;
        try (Camera camera = Cameras.started(source(cable.url()))) {
            fault.accept(true);
            assertThat(Cameras.failureOf(camera))
                    .contains("rtsp://127.0.0.1:", "cable")
                    .doesNotContain(RtspServer.PASSWORD);
            fault.accept(false);
            long back = System.nanoTime();
            Cameras.restartWhenItAnswers(camera);
            Cameras.nextWhole(camera);
            System.out.println("FIGURE RTSP back after ms: " + (System.nanoTime() - back) / 1_000_000);
        }
    }

    @Test
    void deadCamerasDoNotHoldUpALiveOne() {
        cable.setPulled(true);
        ExecutorService threads = Executors.newCachedThreadPool(Threads.named("dead-camera"));
        List<CompletableFuture<Void>> dead = IntStream.range(0, 12)
                .mapToObj(i -> CompletableFuture.runAsync(source(cable.url()).open()::restart, threads))
                .toList();
        // One after another they would take 24 s, and at most one would be connected at a time.
        await().atMost(Duration.ofSeconds(15)).until(() -> cable.connections() == dead.size());
        try (Camera camera = Cameras.started(source(RtspServer.url(server.port())))) {
            assertThat(Cameras.nextWhole(camera).picture().width()).isEqualTo(WIDTH);
        }
        assertThat(dead)
                .allSatisfy(attempt -> assertThatThrownBy(attempt::join).hasCauseInstanceOf(CameraException.class));
        threads.shutdown();
    }

    @Test
    void aWrongPasswordOrPathIsNamedWithoutThePassword() {
        Map.of(
                        cable.url().replace("pear:", "plum:"),
                        "refuses the user or the password",
                        cable.url() + "2",
                        "no stream at this path")
                .forEach((url, message) -> {
                    try (Camera camera = source(url).open()) {
                        await().atMost(Cameras.PATIENCE)
                                .untilAsserted(() -> assertThatThrownBy(camera::restart)
                                        .hasMessageContaining(message)
                                        .hasMessageNotContaining(RtspServer.PASSWORD));
                    }
                });
    }
}
