package pearsort.config;

import java.nio.file.Path;
import pearsort.camera.Source;
import pearsort.yaml.Section;

/** Reads a camera's own keys without the rest of a config. */
public final class Sources {
    private Sources() {}

    public static Source read(boolean isTriggered, String keys) {
        Section camera = Section.parse("{" + keys + "}", "line.yaml", SourceReader.KEYS.toArray(String[]::new));
        return SourceReader.read(camera, Path.of(""), isTriggered);
    }
}
