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
    private static final int MOST_LEAN_DEG = 60;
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
                            "leanDeg",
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
        IntStream.range(0, cameras.size())
                .forEach(i -> checkLean(sections.get(i), cameras.get(i), cameras.get(leader)));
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

    /** A leaning camera's views are put on the fruit as the leading camera has it at that moment. */
    private static void checkLean(Section section, CameraSettings camera, CameraSettings leader) {
        Part part = camera.part();
        if (!part.leans()) {
            return;
        }
        Value lean = section.required("leanDeg");
        if (part.leads()) {
            throw lean.wrong(
                    "the leading camera must look straight down; list such a camera first, or set leads on it");
        } else if (part.seesOtherSkin() || part.isMirrored() || leader.part().isMirrored()) {
            throw lean.wrong(
                    "a leaning camera sees the leading one's skin, and neither may be mirrored; remove skin and mirrored");
        } else if (camera.sync().mode() != leader.sync().mode()
                || camera.sync().framesPerCarrier() != leader.sync().framesPerCarrier()
                || Math.abs(camera.offsetCarriers() - leader.offsetCarriers()) > 1) {
            throw lean.wrong(
                    "a leaning camera must watch the same carriers as the leading one; give both the same sync.mode and sync.framesPerCarrier, and offsetCarriers within 1");
        }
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
                                .isPresent(),
                        camera.optional("leanDeg")
                                .map(lean -> lean.number(-MOST_LEAN_DEG, MOST_LEAN_DEG))
                                .orElse(0.0)),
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
