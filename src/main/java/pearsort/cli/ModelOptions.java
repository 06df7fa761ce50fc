package pearsort.cli;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pearsort.detect.Detection;
import pearsort.detect.Detector;
import pearsort.detect.OnnxModel;
import pearsort.detect.Tta;
import pearsort.picture.Picture;
import picocli.CommandLine.Option;

/** The options of commands that run a model on pictures of unknown scale. */
final class ModelOptions {
    @Option(names = "--model", paramLabel = "FILE", description = "An ONNX model (default: the shipped one).")
    private @Nullable Path file;

    @Option(
            names = "--tta",
            paramLabel = "MODE",
            description = "off, or always: also a mirrored and a rescaled copy (default: always).")
    private Tta tta = Tta.ALWAYS;

    @Option(
            names = "--size",
            paramLabel = "PIXELS",
            description = "The long side at which to look (default: the picture's own, at most 640).")
    private @Nullable Integer size;

    OnnxModel open() {
        if (size != null) {
            Ranges.check("--size", size, 32, 4096);
        }
        return OnnxModel.open(file);
    }

    List<Detection> detect(Detector detector, Picture picture, long frameNumber, double leastScore) {
        return detector.detect(
                picture, size == null ? Detector.longSideFor(picture) : size, tta.passes(frameNumber), leastScore);
    }
}
