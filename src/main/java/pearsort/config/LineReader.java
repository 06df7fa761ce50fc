package pearsort.config;

import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import pearsort.camera.Travel;
import pearsort.detect.Tta;
import pearsort.line.CameraSettings;
import pearsort.line.LineSettings;
import pearsort.picture.Box;
import pearsort.yaml.Section;
import pearsort.yaml.Value;

/** Reads the sections that the sorting path needs. */
final class LineReader {
    static final int MOST_SLOTS = 1024;
    private static final int MOST_LANES = 32;
    private static final int MOST_PIXELS = 100_000;

    private LineReader() {}

    static LineSettings read(Section root, Path folder, Path dataDir) {
        Optional<Section> model = root.section("model", "tta", "file", "device");
        model.flatMap(section -> section.optional("device")).ifPresent(LineReader::requireCpu);
        Section conveyor = root.required("conveyor").section("carrierPitchMm", "latchCarrier");
        int latchCarrier = conveyor.required("latchCarrier").integer(1, MOST_SLOTS - 1);
        return new LineSettings(
                model.flatMap(section -> section.optional("file"))
                        .map(value -> value.existingPath(folder))
                        .orElse(null),
                model.flatMap(section -> section.optional("tta"))
                        .map(value -> value.oneOf(Tta.class))
                        .orElse(Tta.AUTO),
                conveyor.required("carrierPitchMm").number(20, 1000),
                latchCarrier,
                PlcReader.read(root.required("plc"), latchCarrier, folder, dataDir),
                root.required("lanes").list(1, MOST_LANES).stream()
                        .map(lane -> camera(lane, folder))
                        .toList(),
                ProgramReader.read(root.required("program")));
    }

    private static void requireCpu(Value device) {
        if (device.oneOf("auto", "cpu", "cuda").equals("cuda")) {
            throw device.wrong("this build runs its model on the CPU alone; use auto or cpu");
        }
    }

    private static CameraSettings camera(Value lane, Path folder) {
        Section camera = lane.section("cameras")
                .required("cameras")
                .list(1, 1)
                .get(0)
                .section(Stream.concat(
                                SourceReader.KEYS.stream(),
                                Stream.of("mmPerPixel", "travel", "datumPixel", "offsetCarriers", "roi", "sync"))
                        .toArray(String[]::new));
        Section sync = camera.required("sync").section("mode", "framesPerCarrier");
        sync.required("mode").oneOf("trigger");
        return new CameraSettings(
                SourceReader.read(camera, folder, true),
                camera.required("mmPerPixel").number(0.02, 3),
                camera.required("travel").oneOf(Travel.class),
                camera.optional("roi").map(LineReader::region).orElse(null),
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
