package pearsort.camera.genicam;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pearsort.Fixtures;
import pearsort.camera.Camera;
import pearsort.camera.CameraException;
import pearsort.camera.Cameras;
import pearsort.camera.Frame;
import pearsort.camera.SimulatedGigE;
import pearsort.picture.Picture;
import pearsort.support.InputException;
import pearsort.support.Threads;

/** Against Aravis's simulated GigE camera, over loopback. */
class GenICamTest {
    private static final String SMALL = "source: 'genicam:127.0.0.1', region: {width: 64, height: 48}";
    private static final String TRIGGERED = SMALL + ", triggerSource: Software";

    private SimulatedGigE gige;

    @BeforeEach
    void plugIn() {
        gige = new SimulatedGigE();
    }

    @AfterEach
    void unplug() {
        if (gige != null) {
            gige.close();
        }
    }

    private void pulse(int level) {
        gige.pulse(System.nanoTime(), () -> Fixtures.grey(64, 48, level));
    }

    @ParameterizedTest
    @ValueSource(strings = {"BayerRG8", "BayerGR8", "BayerGB8", "BayerBG8", "RGB8", "Mono8"})
    void everyPixelFormatGivesTheColourThatWasSent(String format) {
        gige.show(() -> Cameras.plain(64, 48, 200, 120, 40));
        try (Camera camera = Cameras.started(Cameras.source(false, SMALL + ", pixelFormat: " + format))) {
            int[] rgb = format.equals("Mono8") ? new int[] {120, 120, 120} : new int[] {200, 120, 40};
            Picture picture = Cameras.nextWhole(camera).picture();
            Cameras.assertColour(picture, 20, 20, 0, rgb);
            Cameras.assertColour(picture, 33, 21, 0, rgb);
        }
    }

    @Test
    void withNoKeysAColourCameraThatStartsInMonoIsTriggeredFromItsInputLineInColour() {
        gige.write(SimulatedGigE.TRIGGER_SOURCE_REGISTER, 1);
        try (Camera camera = Cameras.started(Cameras.source(true, "source: 'genicam:127.0.0.1'"))) {
            assertThat(camera.width()).isEqualTo(512);
            assertThat(gige.read(SimulatedGigE.FORMAT_REGISTER)).isEqualTo(PixelFormat.BAYER_RG.code);
            assertThat(gige.read(SimulatedGigE.TRIGGER_MODE_REGISTER)).isEqualTo(1);
            assertThat(gige.read(SimulatedGigE.TRIGGER_SOURCE_REGISTER)).isZero();
        }
    }

    @Test
    void aCameraThatWasLeftTriggeredRunsFreeAtTheRateThatIsAsked() {
        Cameras.started(Cameras.source(true, SMALL)).close();
        try (Camera camera = Cameras.started(Cameras.source(false, SMALL + ", frameRate: 20"))) {
            assertThat(Cameras.nextWhole(camera).picture().width()).isEqualTo(64);
            assertThat(gige.read(0x138)).as("the period in microseconds").isEqualTo(50_000);
        }
    }

    @Test
    void afterAReplugEverySettingIsAppliedAgain() {
        String keys = "source: 'genicam:127.0.0.1', triggerSource: software, exposureUs: 250, gain: 3,"
                + " region: {x: 16, y: 8, width: 64, height: 48}, features: {BinningHorizontal: 2}";
        try (Camera camera = Cameras.started(Cameras.source(true, keys))) {
            gige.unplug();
            assertThat(Cameras.failureOf(camera)).contains("genicam:127.0.0.1", "check its cable");
            assertThatThrownBy(camera::restart).hasMessageContaining("does not answer");
            gige.plugIn();
            long back = System.nanoTime();
            Cameras.restartWhenItAnswers(camera);
            System.out.println("FIGURE GigE back after ms: " + (System.nanoTime() - back) / 1_000_000);
            pulse(77);
            Frame frame = Cameras.next(camera);
            assertThat(frame.number()).isZero();
            Cameras.assertColour(frame.picture(), 9, 9, 0, 77, 77, 77);
            assertThat(IntStream.of(
                                    SimulatedGigE.EXPOSURE_REGISTER,
                                    SimulatedGigE.GAIN_REGISTER,
                                    SimulatedGigE.X_OFFSET_REGISTER,
                                    SimulatedGigE.BINNING_REGISTER)
                            .map(gige::read))
                    .containsExactly(250, 3, 16, 2);
        }
    }

    @Test
    void numbersHoldThroughLostPacketsAndTheWrapOfTheIds() {
        try (Camera camera = Cameras.started(Cameras.source(true, TRIGGERED + ", pixelFormat: RGB8"))) {
            List<Frame> frames = new ArrayList<>();
            pulse(0);
            frames.add(Cameras.next(camera));
            // With four packets a frame, this loses leaders, middles, trailers and whole frames. Ids wrap at 135.
            gige.losePackets(0.3);
            IntStream.range(1, 200).forEach(this::pulse);
            await().atMost(Cameras.PATIENCE).until(gige::isIdle);
            gige.losePackets(0);
            pulse(200);
            pulse(201);
            while (frames.size() < 202) {
                frames.add(Cameras.next(camera));
            }
            assertThat(frames)
                    .extracting(Frame::number)
                    .isEqualTo(LongStream.range(0, 202).boxed().toList());
            assertThat(frames.stream().filter(frame -> frame.picture() != null))
                    .hasSizeBetween(15, 120)
                    .allSatisfy(frame -> assertThat(frame.picture().bgr()).containsOnly((byte) frame.number()));
            assertThat(frames.get(201).picture()).isNotNull();
        }
    }

    @Test
    void aFrameIsDatedByItsExposureAndNotByItsReadout() {
        try (Camera camera = Cameras.started(Cameras.source(true, TRIGGERED))) {
            await().atMost(Cameras.PATIENCE).untilAsserted(() -> {
                long exposed = System.nanoTime();
                gige.pulse(exposed, () -> {
                    LockSupport.parkNanos(60_000_000);
                    return Fixtures.grey(64, 48, 9);
                });
                assertThat((Cameras.next(camera).nanos() - exposed) / 1e6).isBetween(0.0, 4.0);
            });
        }
    }

    @Test
    void aRestartDropsWhatWasExposedBeforeItAndSilenceIsNoFailure() {
        try (Camera camera = Cameras.started(Cameras.source(true, TRIGGERED))) {
            pulse(1);
            Cameras.next(camera);
            pulse(2);
            await().during(Duration.ofMillis(2500)).atMost(Cameras.PATIENCE).until(gige::isIdle);
            camera.restart();
            assertThat(camera.poll(0)).isEmpty();
            pulse(3);
            Frame frame = Cameras.next(camera);
            assertThat(frame.number()).isZero();
            assertThat(frame.picture().bgr()).containsOnly(3);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            features: {Gamut: 1}              | refuses features.Gamut
            features: {BinningHorizontal: x}  | refuses features.BinningHorizontal
            gain: 50                          | refuses gain
            triggerSource: Line7              | one of Line0, Software
            pixelFormat: BGR8                 | it offers only
            features: {PixelFormat: Mono16}   | set to send Mono16
            """)
    void aSettingThatTheCameraLacksIsNamed(String keys, String message) {
        try (Camera camera = Cameras.source(true, SMALL + ", " + keys).open()) {
            assertThatThrownBy(camera::restart)
                    .isInstanceOf(CameraException.class)
                    .hasMessageContaining(message);
        }
    }

    @Test
    void aCameraLeftLockedByAKilledProgramIsNamedAndTakenOnceItsHeartbeatExpires() throws IOException {
        gige.write(0x938, 600_000);
        try (DatagramSocket killed = new DatagramSocket(0, InetAddress.getLoopbackAddress());
                Camera camera = Cameras.source(false, SMALL).open()) {
            byte[] takeControl = HexFormat.of().parseHex("420100820008000100000a0000000002");
            killed.send(
                    new DatagramPacket(takeControl, 16, new InetSocketAddress(InetAddress.getLoopbackAddress(), 3956)));
            await().atMost(Cameras.PATIENCE)
                    .untilAsserted(() ->
                            assertThatThrownBy(camera::restart).hasMessageContaining("another program controls it"));
            gige.write(0x938, 2000);
            Cameras.restartWhenItAnswers(camera);
            assertThat(Cameras.nextWhole(camera).picture().width()).isEqualTo(64);
        }
    }

    @Test
    void camerasThatNeverAnswerDoNotHoldUpOneThatDoes() throws IOException {
        AtomicBoolean isOver = new AtomicBoolean();
        DatagramSocket silent = new DatagramSocket(new InetSocketAddress("127.0.0.2", 3956));
        ExecutorService threads = Executors.newCachedThreadPool(Threads.named("dead-camera"));
        IntStream.range(0, 50)
                .forEach(i -> threads.execute(() -> {
                    try (Camera dead =
                            Cameras.source(true, "source: 'genicam:127.0.0.2'").open()) {
                        while (!isOver.get()) {
                            assertThatThrownBy(dead::restart).isInstanceOf(CameraException.class);
                        }
                    }
                }));
        // Behind fifty others in a queue, its turn would not come in time.
        try (silent;
                Camera camera = Cameras.started(Cameras.source(false, SMALL))) {
            assertThat(Cameras.nextWhole(camera).picture().width()).isEqualTo(64);
        } finally {
            isOver.set(true);
            threads.shutdown();
            Threads.awaitEnd(threads);
        }
    }

    @Test
    void withoutAravisOnlyOpeningFailsAndSaysWhatToInstall() {
        GenICam source = (GenICam) Cameras.source(true, SMALL);
        assertThatThrownBy(() -> source.open("libaravis-absent.so.0"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("apt install libaravis-0.8-0");
    }

    @Test
    void longIdsAndShortOnesThatKeepZeroAreCountedToo() {
        FrameIds wide = new FrameIds();
        assertThat(LongStream.of(65534, 65535, 65536, 65539).map(wide::count)).containsExactly(0L, 1L, 2L, 5L);
        FrameIds withZero = new FrameIds();
        assertThat(LongStream.of(65534, 0, 1).map(withZero::count)).containsExactly(0L, 2L, 3L);
    }
}
