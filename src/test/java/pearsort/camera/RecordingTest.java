package pearsort.camera;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pearsort.Fixtures;
import pearsort.picture.Box;
import pearsort.picture.Picture;
import pearsort.support.InputException;

class RecordingTest {
    @TempDir
    Path folder;

    /** The width makes FFmpeg pad its rows. */
    private static List<Picture> greyRamp(int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> Fixtures.grey(202, 66, 20 + 20 * i))
                .toList();
    }

    private static int levelOf(Optional<Frame> frame) {
        return frame.orElseThrow().picture().at(180, 65, 1);
    }

    @Test
    void frameKComesAtPulseKAndFromTheStartAtEachArming() throws IOException {
        try (Recording camera = new Recording(Fixtures.video(folder.resolve("a b:é.mp4"), greyRamp(4)), false)) {
            for (int arming = 0; arming < 2; arming++) {
                camera.restart();
                assertThat(camera.poll(0)).isEmpty();
                for (int k = 0; k < 4; k++) {
                    Optional<Frame> frame = camera.poll(k + 1);
                    assertThat(frame.orElseThrow().number()).isEqualTo(k);
                    assertThat(levelOf(frame)).isCloseTo(20 + 20 * k, within(6));
                    assertThat(camera.poll(k + 1)).isEmpty();
                }
                assertThat(camera.hasEnded()).isFalse();
                assertThat(camera.poll(5)).isEmpty();
                assertThat(camera.hasEnded()).isTrue();
            }
        }
    }

    @Test
    void aLoopKeepsCounting() throws IOException {
        try (Recording camera = new Recording(Fixtures.video(folder.resolve("a.mp4"), greyRamp(2)), true)) {
            List<Frame> frames = Stream.generate(() -> camera.poll(100).orElseThrow())
                    .limit(5)
                    .toList();
            assertThat(frames).extracting(Frame::number).containsExactly(0L, 1L, 2L, 3L, 4L);
            assertThat(levelOf(Optional.of(frames.get(4)))).isCloseTo(20, within(6));
        }
    }

    @Test
    void anUnreadableOrOddPictureInAFolderKeepsItsPulse() throws IOException {
        Files.writeString(folder.resolve("0.png"), "broken");
        Fixtures.png(folder.resolve("1.png"), Fixtures.grey(202, 66, 40));
        Fixtures.png(folder.resolve("2.png"), Fixtures.grey(50, 50, 60));
        Fixtures.png(folder.resolve("10.png"), Fixtures.grey(202, 66, 80));
        try (Recording camera = new Recording(folder, false)) {
            assertThat(camera.poll(9).orElseThrow().picture()).isNull();
            assertThat(levelOf(camera.poll(9))).isEqualTo(40);
            assertThat(camera.poll(9).orElseThrow().picture()).isNull();
            assertThat(camera.poll(9).orElseThrow().number()).isEqualTo(3);
        }
    }

    @Test
    void aVideoThatIsCutShortIsAFaultAndNoEnd() throws IOException {
        Path file = Fixtures.video(folder.resolve("cut.mp4"), Fixtures.laneFrames(24, carrier -> List.of()));
        byte[] whole = Files.readAllBytes(file);
        Files.write(file, Arrays.copyOf(whole, whole.length / 2));
        try (Recording camera = new Recording(file, false)) {
            assertThatThrownBy(() -> IntStream.range(0, 30).forEach(i -> camera.poll(99)))
                    .isInstanceOf(InputException.class)
                    .hasMessageContaining("cut.mp4, frame ");
        }
    }

    @ParameterizedTest
    @CsvSource({"RIGHT, 30, 21", "LEFT, 70, 38", "DOWN, 21, 69", "UP, 39, 30"})
    void theStripTurnsFruitToTheRightWithoutMirroring(Travel travel, double expectedX, int expectedRow) {
        Picture frame = Picture.black(120, 80);
        frame.bgr()[(31 * 120 + 40) * 3] = (byte) 255;
        Strip strip = new Strip(new Box(10, 10, 110, 70), travel, 0.625);
        boolean isSideways = travel == Travel.RIGHT || travel == Travel.LEFT;
        assertThat(strip.xOf(isSideways ? 40 : 31)).isEqualTo(expectedX);
        assertThat(strip.cut(frame).at((int) strip.xOf(isSideways ? 40.5 : 31.5), expectedRow, 0))
                .isEqualTo(255);
    }

    @Test
    void aFineCameraIsBroughtToTheModelsScale() {
        Strip strip = new Strip(new Box(0, 0, 2000, 800), Travel.RIGHT, 0.2);
        assertThat(List.of(strip.width(), strip.height())).containsExactly(640, 256);
        assertThat(strip.xOf(1000)).isCloseTo(320, within(1e-9));
        assertThat(strip.mmPerPixel()).isCloseTo(0.625, within(1e-9));
    }
}
