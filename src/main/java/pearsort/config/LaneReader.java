package pearsort.config;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pearsort.camera.Travel;
import pearsort.line.CameraSettings;
import pearsort.line.LaneSettings;
import pearsort.line.Part;
import pearsort.picture.Box;
import pearsort.track.Sync;
import pearsort.yaml.Section;
import pearsort.yaml.Value;

/** Reads one entry of {@code lanes}. */
final class LaneReader {
    private static final int MOST_CAMERAS = 6;
    private static final int MOST_PIXELS = 100_000;
    private static final int USUAL_RECORDED_CARRIERS = 1000;
    private static final String[] CAMERA_KEYS = Stream.concat(
                    SourceReader.KEYS.stream(),
                    Stream.of(
                            "mmPerPixel",
                            "travel",
                            "datumPixel",
                            "offsetCarriers",
                            "roi",
                            "sync",
                            "leads",
                            "mirrored",
                            "skin",
                            DepthReader.KEY))
            .toArray(String[]::new);

    private LaneReader() {}

    static LaneSettings read(Value value, Path folder) {
        Section lane = value.section("cameras", "record");
        List<Section> sections = lane.required("cameras").list(1, MOST_CAMERAS).stream()
                .map(camera -> camera.section(CAMERA_KEYS))
                .toList();
        List<Section> leaders =
                sections.stream().filter(camera -> camera.flag("leads")).toList();
        if (leaders.size() > 1) {
            throw leaders.get(1)
                    .required("leads")
                    .wrong("only one camera of a lane can give its size and angle; keep one");
        }
        int leader = leaders.isEmpty() ? 0 : sections.indexOf(leaders.get(0));
        List<CameraSettings> cameras = IntStream.range(0, sections.size())
                .mapToObj(i -> camera(sections.get(i), i == leader, folder))
                .toList();
        if (cameras.stream()
                        .map(CameraSettings::sync)
                        .filter(Sync::isTriggered)
                        .map(Sync::framesPerCarrier)
                        .distinct()
                        .count()
                > 1) {
            throw lane.required("cameras")
                    .wrong("the PLC fires a lane's cameras together; give them the same sync.framesPerCarrier");
        }
        return new LaneSettings(
                cameras,
                lane.section("record", "folder", "carriers")
                        .map(record -> new LaneSettings.Recording(
                                record.required("folder").path(folder),
                                record.optional("carriers")
                                        .map(count -> count.integer(1, 1_000_000))
                                        .orElse(USUAL_RECORDED_CARRIERS)))
                        .orElse(null));
    }

    private static CameraSettings camera(Section camera, boolean leads, Path folder) {
        Sync sync = sync(camera.required("sync"));
        return new CameraSettings(
                DepthReader.read(
                        camera, SourceReader.read(camera, folder, sync.isTriggered()), folder, sync.isTriggered()),
                camera.required("mmPerPixel").number(0.02, 3),
                camera.required("travel").oneOf(Travel.class),
                camera.optional("roi").map(LaneReader::region).orElse(null),
                camera.required("datumPixel").number(0, MOST_PIXELS),
                camera.optional("offsetCarriers")
                        .map(value -> value.number(-LineReader.MOST_SLOTS, LineReader.MOST_SLOTS))
                        .orElse(0.0),
                sync,
                new Part(
                        leads,
                        camera.flag("mirrored"),
                        camera.optional("skin")
                                .filter(skin -> skin.oneOf("same", "other").equals("other"))
                                .isPresent()),
                camera.place());
    }

    private static Sync sync(Value value) {
        Section sync = value.section("mode", "framesPerCarrier", "latencyMs", "settleMs", "intervalMs");
        Sync.Mode mode = sync.required("mode").oneOf(Sync.Mode.class);
        if (mode != Sync.Mode.INDEX) {
            List.of("settleMs", "intervalMs")
                    .forEach(key ->
                            sync.refuse(key, "this is for a machine that stops; remove it, or set mode to index"));
        }
        Optional<Value> frames = mode == Sync.Mode.TRIGGER
                ? Optional.of(sync.required("framesPerCarrier"))
                : sync.optional("framesPerCarrier");
        // A guessed latency would put a moving belt's frames on other carriers.
        Optional<Value> latency =
                mode == Sync.Mode.CLOCK ? Optional.of(sync.required("latencyMs")) : sync.optional("latencyMs");
        return new Sync(
                mode,
                frames.map(count -> count.integer(1, 32)).orElse(mode == Sync.Mode.CLOCK ? 2 : 1),
                nanos(latency, -1000, 0),
                mode == Sync.Mode.INDEX ? nanos(sync.optional("settleMs"), 0, 200) : 0,
                nanos(sync.optional("intervalMs"), 0, 0));
    }

    private static long nanos(Optional<Value> millis, double least, double usual) {
        return Math.round(1e6 * millis.map(value -> value.number(least, 5000)).orElse(usual));
    }

    private static Box region(Value value) {
        Section roi = value.section("x", "y", "width", "height");
        int x = roi.required("x").integer(0, MOST_PIXELS);
        int y = roi.required("y").integer(0, MOST_PIXELS);
        return new Box(
                x,
                y,
                x + roi.required("width").integer(32, MOST_PIXELS),
                y + roi.required("height").integer(32, MOST_PIXELS));
    }
}
