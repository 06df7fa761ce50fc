package pearsort.config;

import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pearsort.camera.Travel;
import pearsort.detect.Tta;
import pearsort.grade.Program;
import pearsort.line.CameraSettings;
import pearsort.line.LineSettings;
import pearsort.picture.Box;
import pearsort.plc.PlcSettings;
import pearsort.support.InputException;
import pearsort.support.TextFiles;

/** One config file, read and checked. */
public record Config(Path dataDir, String hmiHost, int hmiPort, LineSettings line) {
    private static final String[] SECTIONS = {"dataDir", "hmi", "model", "conveyor", "plc", "lanes", "program"};
    private static final int MOST_LANES = 32;
    private static final int MOST_SLOTS = 1024;
    private static final int MOST_PIXELS = 100_000;
    private static final Pattern LIVE_SOURCE = Pattern.compile("(?i)(\\w+://|genicam:|/dev/).*");

    /** @throws InputException naming the file, the line, the key and the mend */
    public static Config read(Path file) {
        return parse(TextFiles.read(file, "config"), file);
    }

    public static Config parse(String text, Path file) {
        Path folder = file.resolveSibling("");
        Section root = Section.parse(text, file.toString(), SECTIONS);
        Path dataDir = root.optional("dataDir").map(value -> value.path(folder)).orElse(folder.resolve("data"));
        Optional<Section> hmi = root.section("hmi", "host", "port");
        Optional<Section> model = root.section("model", "tta", "file", "device");
        model.flatMap(section -> section.optional("device")).ifPresent(Config::requireCpu);
        Section conveyor = root.required("conveyor").section("carrierPitchMm", "latchCarrier");
        int latchCarrier = conveyor.required("latchCarrier").integer(1, MOST_SLOTS - 1);
        LineSettings line = new LineSettings(
                model.flatMap(section -> section.optional("file"))
                        .map(value -> value.existingPath(folder))
                        .orElse(null),
                model.flatMap(section -> section.optional("tta"))
                        .map(value -> value.oneOf(Tta.class))
                        .orElse(Tta.AUTO),
                conveyor.required("carrierPitchMm").number(20, 1000),
                latchCarrier,
                plc(root.required("plc"), latchCarrier, dataDir),
                root.required("lanes").list(1, MOST_LANES).stream()
                        .map(lane -> camera(lane, folder))
                        .toList(),
                ProgramReader.read(root.required("program")));
        return new Config(
                dataDir,
                hmi.flatMap(section -> section.optional("host"))
                        .map(Value::text)
                        .orElse("127.0.0.1"),
                hmi.flatMap(section -> section.optional("port"))
                        .map(value -> value.integer(0, 65535))
                        .orElse(8080),
                line);
    }

    /** The {@code program} of a config whose other sections may be absent. */
    public static Program readProgram(Path file) {
        return parseProgram(TextFiles.read(file, "config"), file.toString());
    }

    public static Program parseProgram(String text, String fileName) {
        return ProgramReader.read(Section.parse(text, fileName, SECTIONS).required("program"));
    }

    /** The EU standard for large-fruited varieties, on outlets 1 to 4. */
    public static Program defaultProgram() {
        return parseProgram(TextFiles.resource("/default-program.yaml"), "The default program");
    }

    private static void requireCpu(Value device) {
        if (device.oneOf("auto", "cpu", "cuda").equals("cuda")) {
            throw device.wrong("this build runs its model on the CPU alone; use auto or cpu");
        }
    }

    private static PlcSettings plc(Value value, int latchCarrier, Path dataDir) {
        Section plc = value.section("endpoint", "security", "tags", "slots");
        Value slots = plc.required("slots");
        int count = slots.integer(2, MOST_SLOTS);
        if (Integer.bitCount(count) != 1 || count <= latchCarrier) {
            throw slots.wrong("this must be a power of two above conveyor.latchCarrier; use "
                    + 2 * Integer.highestOneBit(latchCarrier) + ", here and in the PLC");
        }
        boolean isSecure = plc.optional("security")
                .map(security -> security.oneOf("encrypted", "none").equals("encrypted"))
                .orElse(true);
        PlcSettings settings = new PlcSettings(
                endpoint(plc.required("endpoint")),
                plc.required("tags").text(),
                count,
                isSecure ? dataDir.resolve("pki") : null);
        if (!settings.hasValidNodeIds()) {
            throw plc.required("tags")
                    .wrong("this is no node id with {tag} in it; write one like \"nsu=urn:pearsort:plc;s={tag}\"");
        }
        return settings;
    }

    private static String endpoint(Value value) {
        Matcher address = Pattern.compile("(?i)opc\\.tcp://((?:[\\w.-]+|\\[[0-9a-f:]+\\])(?::(\\d{1,5}))?(?:/\\S*)?)")
                .matcher(value.text());
        if (!address.matches() || (address.group(2) != null && Integer.parseInt(address.group(2)) > 65535)) {
            throw value.wrong("this is no OPC UA address; write one like opc.tcp://192.168.0.10:4840");
        }
        return "opc.tcp://" + address.group(1);
    }

    private static CameraSettings camera(Value lane, Path folder) {
        Section camera = lane.section("cameras")
                .required("cameras")
                .list(1, 1)
                .get(0)
                .section("source", "loop", "mmPerPixel", "travel", "datumPixel", "offsetCarriers", "roi", "sync");
        Value source = camera.required("source");
        if (LIVE_SOURCE.matcher(source.text()).matches()) {
            throw source.wrong("this build has no driver for live cameras; name a video file or a folder of pictures");
        }
        Section sync = camera.required("sync").section("mode", "framesPerCarrier");
        sync.required("mode").oneOf("trigger");
        return new CameraSettings(
                source.existingPath(folder),
                camera.optional("loop").map(Value::flag).orElse(false),
                camera.required("mmPerPixel").number(0.02, 3),
                camera.required("travel").oneOf(Travel.class),
                camera.optional("roi").map(Config::region).orElse(null),
                camera.required("datumPixel").number(0, MOST_PIXELS),
                camera.optional("offsetCarriers")
                        .map(value -> value.number(-MOST_SLOTS, MOST_SLOTS))
                        .orElse(0.0),
                sync.required("framesPerCarrier").integer(1, 32),
                camera.place());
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
