package pearsort.camera.stream;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import pearsort.camera.Camera;
import pearsort.camera.Link;
import pearsort.camera.Source;

/**
 * A Video4Linux camera, such as a USB webcam. What is null stays as the camera has it.
 *
 * @param pixelFormat FFmpeg's name, such as mjpeg or yuyv422
 */
public record V4l2(
        Path device,
        Link.@Nullable Size size,
        @Nullable Double frameRate,
        @Nullable String pixelFormat) implements Source {
    @Override
    public Camera open() {
        return StreamLink.camera(device.toString(), input(), size);
    }

    Input input() {
        Map<String, String> options = new HashMap<>();
        if (size != null) {
            options.put("video_size", size.width() + "x" + size.height());
        }
        if (frameRate != null) {
            options.put("framerate", frameRate.toString());
        }
        if (pixelFormat != null) {
            options.put("input_format", pixelFormat);
        }
        return new Input(
                "video4linux2",
                device.toString(),
                options,
                "check its plug, and its name, size and format with `v4l2-ctl --list-formats-ext`");
    }
}
