package pearsort.camera.stream;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.bytedeco.javacpp.PointerPointer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pearsort.camera.Camera;
import pearsort.camera.CameraException;
import pearsort.camera.Cameras;
import pearsort.camera.Link;

/** No V4L2 device can be had in a test, so this covers what lies on either side of FFmpeg's driver. */
class V4l2Test {
    @Test
    void anAbsentDeviceOpensAndThenSaysWhatToCheck() {
        try (Camera camera =
                Cameras.source(false, "source: /dev/v4l/by-id/no-such-camera").open()) {
            assertThatThrownBy(camera::restart)
                    .isInstanceOf(CameraException.class)
                    .hasMessageContainingAll("no-such-camera", "No such file", "v4l2-ctl");
        }
    }

    @Test
    void ffmpegsDriverIsThereAndKnowsEveryOptionThatIsPassed(@TempDir Path folder) throws IOException {
        V4l2 source = new V4l2(Files.createFile(folder.resolve("video0")), new Link.Size(640, 480), 30.0, "mjpeg");
        // Only the driver itself would try an ioctl, and only after it has taken its options.
        assertThatThrownBy(() -> new Demuxer(source.input())).hasMessageContaining("Inappropriate ioctl");
        var driver = org.bytedeco.ffmpeg.global.avformat.av_find_input_format(
                source.input().format());
        try (var holder = new PointerPointer<>(1).put(driver.priv_class())) {
            assertThat(source.input().options().keySet())
                    .hasSize(3)
                    .allMatch(key -> org.bytedeco.ffmpeg.global.avutil.av_opt_find(holder, key, null, 0, 2) != null);
        }
    }

    @Test
    void aSizeOtherThanTheOneAskedForIsRefused() {
        Input pattern = new Input("lavfi", "color=s=70x48:r=50,realtime", Map.of(), "");
        try (Camera camera = StreamLink.camera("pattern", pattern, new Link.Size(64, 48))) {
            await().atMost(Cameras.PATIENCE)
                    .untilAsserted(
                            () -> assertThatThrownBy(camera::restart).hasMessageContaining("70 x 48 and not 64 x 48"));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"yuyv422", "nv12", "rgb24"})
    void aWebcamsRawFormatsGiveTheirColours(String format) {
        Input pattern =
                new Input("lavfi", "color=c=0xc87828:s=70x48:r=50,format=" + format + ",realtime", Map.of(), "");
        try (Camera camera = Cameras.started(() -> StreamLink.camera("pattern", pattern, new Link.Size(70, 48)))) {
            Cameras.assertColour(Cameras.nextWhole(camera).picture(), 66, 45, 4, 200, 120, 40);
        }
    }
}
