package pearsort.cli;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import pearsort.detect.ClassMap;
import pearsort.detect.OnnxModel;
import picocli.CommandLine.Option;

/** The options that name a model. */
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

    @Nullable
    Path file() {
        return file;
    }

    ClassMap classMap() {
        return new ClassMap(classes);
    }

    OnnxModel open() {
        return OnnxModel.open(file, classMap());
    }
}
