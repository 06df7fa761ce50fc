package pearsort.config;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pearsort.camera.Correction;
import pearsort.camera.Lens;
import pearsort.camera.Link;
import pearsort.camera.Recording;
import pearsort.camera.Source;
import pearsort.camera.stream.Rtsp;
import pearsort.camera.stream.V4l2;
import pearsort.yaml.Section;
import pearsort.yaml.Value;

/** Reads the keys of a camera that say where its frames come from. */
public final class SourceReader {
    private static final List<String> RECORDING = List.of("loop");
    private static final List<String> V4L2 = List.of("size", "frameRate", "pixelFormat");
    private static final List<String> DRIVER_KEYS = Stream.of(RECORDING, GenICamReader.KEYS, V4L2)
            .flatMap(List::stream)
            .distinct()
            .toList();
    static final List<String> KEYS = Stream.concat(Stream.of("source", "lens", "whiteBalance"), DRIVER_KEYS.stream())
            .toList();

    static final int MOST_PIXELS = 20_000;

    private SourceReader() {}

    /** A source as it is typed on the command line: a camera runs free, and a recording loops. */
    public static Source bare(String source) {
        Section camera = Section.parse("source: '" + source.replace("'", "''") + "'", "The command", "source");
        return isLive(source)
                ? driver(camera, Path.of(""), false)
                : new Recording.Settings(camera.required("source").existingPath(Path.of("")), true);
    }

    private static boolean isLive(String source) {
        return source.strip().matches("(?is)(\\w+://|genicam:|/dev/(video|v4l/)).*");
    }

    /** @param isTriggered whether the PLC fires the camera; if not, it runs free */
    static Source read(Section camera, Path folder, boolean isTriggered) {
        Optional<Section> balance = camera.section("whiteBalance", "red", "blue");
        return new Correction(
                        camera.optional("lens").map(SourceReader::lens).orElse(null),
                        balance.map(gains -> gains.required("red").number(0.25, 4))
                                .orElse(1.0),
                        balance.map(gains -> gains.required("blue").number(0.25, 4))
                                .orElse(1.0))
                .on(driver(camera, folder, isTriggered));
    }

    private static Lens lens(Value value) {
        Section lens = value.section("k1", "k2", "centreX", "centreY", "unitPixels");
        return new Lens(
                lens.required("k1").number(-1, 1),
                lens.optional("k2").map(k2 -> k2.number(-1, 1)).orElse(0.0),
                lens.required("centreX").number(-MOST_PIXELS, MOST_PIXELS),
                lens.required("centreY").number(-MOST_PIXELS, MOST_PIXELS),
                lens.required("unitPixels").number(16, MOST_PIXELS));
    }

    private static Source driver(Section camera, Path folder, boolean isTriggered) {
        Value source = camera.required("source");
        String text = source.text();
        if (!isLive(text)) {
            allowOnly(camera, RECORDING, "a recording");
            if (!isTriggered) {
                throw source.wrong("a recording plays one frame a pulse, and cannot run free; use sync mode trigger");
            }
            return new Recording.Settings(source.existingPath(folder), camera.flag("loop"));
        }
        if (text.toLowerCase(Locale.ROOT).startsWith("genicam:")) {
            allowOnly(camera, GenICamReader.KEYS, "a GenICam camera");
            return GenICamReader.read(camera, source, isTriggered);
        }
        Source free = text.startsWith("/") ? v4l2(camera, source.path(folder)) : rtsp(camera, source);
        if (isTriggered) {
            throw source.wrong("the PLC cannot fire this kind of camera; use sync mode clock or index");
        }
        return free;
    }

    private static void allowOnly(Section camera, List<String> keys, String kind) {
        for (String key : DRIVER_KEYS) {
            if (!keys.contains(key)) {
                camera.refuse(key, "this key has no meaning for " + kind + "; remove it");
            }
        }
    }

    /** No message quotes the address, which may hold a password. */
    private static Source rtsp(Section camera, Value source) {
        allowOnly(camera, List.of(), "an RTSP camera, which is set up on its own web page");
        return Rtsp.parse(source.text())
                .orElseThrow(
                        () -> source.wrong("this is no camera's address; write rtsp://USER:PASSWORD@HOST:PORT/PATH,"
                                + " with / ? # and space in a password as %2F %3F %23 and %20"));
    }

    private static Source v4l2(Section camera, Path device) {
        allowOnly(camera, V4L2, "a V4L2 camera");
        return new V4l2(
                device,
                camera.section("size", "width", "height")
                        .map(SourceReader::size)
                        .orElse(null),
                number(camera, "frameRate", 2, 1000),
                camera.optional("pixelFormat")
                        .map(format -> format.oneOf(
                                "mjpeg", "h264", "yuyv422", "uyvy422", "nv12", "yuv420p", "rgb24", "bgr24", "gray"))
                        .orElse(null));
    }

    static Link.Size size(Section size) {
        return new Link.Size(
                size.required("width").integer(32, MOST_PIXELS),
                size.required("height").integer(32, MOST_PIXELS));
    }

    static @Nullable Double number(Section camera, String key, double least, double most) {
        return camera.optional(key).map(value -> value.number(least, most)).orElse(null);
    }
}
