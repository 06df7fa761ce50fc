package pearsort.config;

import java.nio.file.Path;
import java.util.Optional;
import pearsort.detect.ClassMap;
import pearsort.detect.Tta;
import pearsort.line.LineSettings;
import pearsort.yaml.Section;
import pearsort.yaml.Value;

/** Reads the sections that the sorting path needs. */
final class LineReader {
    static final int MOST_SLOTS = 1024;
    private static final int MOST_LANES = 32;

    private LineReader() {}

    static LineSettings read(Section root, Path folder, Path dataDir) {
        Optional<Section> model = root.section("model", "tta", "file", "classes", "device");
        model.flatMap(section -> section.optional("device")).ifPresent(LineReader::requireCpu);
        Section conveyor = root.required("conveyor").section("carrierPitchMm", "latchCarrier");
        int latchCarrier = conveyor.required("latchCarrier").integer(1, MOST_SLOTS - 1);
        return new LineSettings(
                model.flatMap(section -> section.optional("file"))
                        .map(value -> value.existingPath(folder))
                        .orElse(null),
                model.flatMap(section -> section.optional("classes"))
                        .map(value -> new ClassMap(value.words()))
                        .orElse(ClassMap.NONE),
                model.flatMap(section -> section.optional("tta"))
                        .map(value -> value.oneOf(Tta.class))
                        .orElse(Tta.AUTO),
                conveyor.required("carrierPitchMm").number(20, 1000),
                latchCarrier,
                PlcReader.read(root.required("plc"), latchCarrier, folder, dataDir),
                root.required("lanes").list(1, MOST_LANES).stream()
                        .map(lane -> LaneReader.read(lane, folder))
                        .toList(),
                ProgramReader.read(root.required("program")));
    }

    private static void requireCpu(Value device) {
        if (device.oneOf("auto", "cpu", "cuda").equals("cuda")) {
            throw device.wrong("this build runs its model on the CPU alone; use auto or cpu");
        }
    }
}
