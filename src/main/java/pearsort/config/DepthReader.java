package pearsort.config;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import pearsort.camera.DepthFolder;
import pearsort.camera.DepthPair;
import pearsort.camera.Recording;
import pearsort.camera.Source;
import pearsort.picture.PictureFiles;
import pearsort.yaml.Section;
import pearsort.yaml.Value;

/** Reads a camera's {@code depth}. */
final class DepthReader {
    static final String KEY = "depth";
    private static final String SOURCE = "source";
    private static final String UNIT = "mmPerUnit";

    private DepthReader() {}

    /** The colour source as it is, if the camera has no depth. */
    static Source read(Section camera, Source colour, Path folder, boolean isTriggered) {
        Optional<Section> given = camera.section(
                KEY,
                Stream.concat(Stream.of(SOURCE, UNIT), GenICamReader.KEYS.stream())
                        .toArray(String[]::new));
        if (given.isEmpty()) {
            return colour;
        }
        camera.refuse(
                "lens",
                "this would move the colour picture off its depth; let the sensor straighten both, and remove it");
        Section depth = given.get();
        Value source = depth.required(SOURCE);
        Source read;
        if (colour.raw() instanceof Recording.Settings recording) {
            read = folder(source, source.existingPath(folder), recording);
        } else if (source.text().toLowerCase(Locale.ROOT).startsWith("genicam:")) {
            read = GenICamReader.read(depth, source, isTriggered);
        } else {
            throw source.wrong("a live camera's depth must be live too; write genicam:ADDRESS");
        }
        return new DepthPair(
                colour,
                read,
                depth.optional(UNIT).map(unit -> unit.number(0.001, 100)).orElse(1.0));
    }

    private static Source folder(Value source, Path path, Recording.Settings colour) {
        if (!Files.isDirectory(path) || !Files.isDirectory(colour.path())) {
            throw source.wrong(
                    "recorded depth is a folder of 16-bit pictures beside a folder of colour ones; name two folders");
        }
        // One file too few would give every later picture its neighbour's depth.
        int pictures = PictureFiles.list(colour.path()).size();
        int maps = PictureFiles.list(path).size();
        if (pictures != maps) {
            throw source.wrong("there are " + maps + " depth maps for " + pictures
                    + " pictures; give each picture one, in a folder outside the pictures' own");
        }
        return new DepthFolder(path, colour.loops());
    }
}
