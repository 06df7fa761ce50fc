package pearsort.cli;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import pearsort.detect.ClassMap;
import pearsort.detect.Device;
import pearsort.detect.ModelSettings;
import pearsort.detect.OnnxModel;
import pearsort.support.InputException;
import picocli.CommandLine.Option;

/** The options that name a model, and what runs it. */
final class ModelChoice {
    @Option(
            names = "--model",
            paramLabel = "FILE",
            description = "An ONNX model: ours, or a YOLO's (default: the shipped one).")
    private @Nullable Path file;

    @Option(
            names = "--classes",
            paramLabel = "OLD=NEW",
            split = ",",
            description = "Renames the model's classes, by name or number: 0=pear,spot=defect.")
    private Map<String, String> classes = new LinkedHashMap<>();

    @Option(names = "--device", paramLabel = "DEVICE", description = "auto, cpu or cuda (default: auto).")
    private Device device = Device.AUTO;

    @Option(
            names = "--tensorrt",
            paramLabel = "DIR",
            description = "Run on the GPU with TensorRT, and keep its engines here.")
    private @Nullable Path tensorRtCache;

    ModelSettings settings(int batch) {
        if (tensorRtCache != null && device == Device.CPU) {
            throw new InputException("--tensorrt: TensorRT needs a GPU; leave out --device cpu.");
        }
        return new ModelSettings(file, new ClassMap(classes), device, tensorRtCache, batch);
    }

    OnnxModel open() {
        return OnnxModel.of(settings(0));
    }
}
