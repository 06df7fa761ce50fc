package pearsort.config;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import pearsort.detect.ClassMap;
import pearsort.detect.Device;
import pearsort.detect.ModelSettings;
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
        Optional<Section> model = root.section("model", "tta", "file", "classes", "device", "tensorRt", "batch");
        Section conveyor = root.required("conveyor").section("carrierPitchMm", "latchCarrier");
        int latchCarrier = conveyor.required("latchCarrier").integer(1, MOST_SLOTS - 1);
        return new LineSettings(
                model(key -> model.flatMap(section -> section.optional(key)), folder, dataDir),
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

    private static ModelSettings model(Function<String, Optional<Value>> keys, Path folder, Path dataDir) {
        Device device =
                keys.apply("device").map(value -> value.oneOf(Device.class)).orElse(Device.AUTO);
        Optional<Value> tensorRt = keys.apply("tensorRt").filter(Value::flag);
        if (tensorRt.isPresent() && device != Device.CUDA) {
            throw tensorRt.get().wrong("TensorRT needs a GPU; add device: cuda");
        }
        return new ModelSettings(
                keys.apply("file").map(value -> value.existingPath(folder)).orElse(null),
                keys.apply("classes").map(value -> new ClassMap(value.words())).orElse(ClassMap.NONE),
                device,
                tensorRt.isPresent() ? dataDir.resolve("tensorrt") : null,
                keys.apply("batch")
                        .map(value -> value.integer(1, ModelSettings.MOST_BATCH))
                        .orElse(0));
    }
}
