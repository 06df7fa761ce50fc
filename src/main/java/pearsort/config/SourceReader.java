package pearsort.config;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import pearsort.camera.Recording;
import pearsort.camera.Source;
import pearsort.yaml.Section;
import pearsort.yaml.Value;

/** Reads the keys of a camera that say where its frames come from. */
final class SourceReader {
    static final List<String> KEYS = List.of("source", "loop");
    private static final Pattern LIVE_SOURCE = Pattern.compile("(?i)(\\w+://|genicam:|/dev/).*");

    private SourceReader() {}

    /** @param isTriggered whether the PLC fires the camera; if not, it runs free */
    static Source read(Section camera, Path folder, boolean isTriggered) {
        Value source = camera.required("source");
        if (LIVE_SOURCE.matcher(source.text()).matches()) {
            throw source.wrong("this build has no driver for live cameras; name a video file or a folder of pictures");
        }
        return new Recording.Settings(
                source.existingPath(folder),
                camera.optional("loop").map(Value::flag).orElse(false));
    }
}
