package pearsort.cli;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import pearsort.detect.Detection;
import pearsort.detect.Detector;
import pearsort.detect.OnnxModel;
import pearsort.detect.Pass;
import pearsort.detect.Tta;
import pearsort.picture.Picture;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of commands that run a model on pictures of unknown scale. */
final class ModelOptions {
    @Mixin
    private ModelChoice choice;

    @Option(
            names = "--tta",
            paramLabel = "MODE",
            description = "off, or always: also a mirrored and a rescaled copy (default: always).")
    private Tta tta = Tta.ALWAYS;

    @Option(
            names = "--size",
            paramLabel = "PIXELS",
            description = "The long side at which to look (default: what suits the picture and the model).")
    private @Nullable Integer size;

    OnnxModel open() {
        if (size != null) {
            Ranges.check("--size", size, 32, 4096);
        }
        return choice.open();
    }

    /** @param frame null for a photograph; a video's frames are all looked at once and at one size, to keep its pace */
    List<Detection> detect(Detector detector, Picture picture, @Nullable Long frame, double leastScore) {
        List<Pass> passes = tta.passes(Objects.requireNonNullElse(frame, 0L));
        return size == null && frame == null
                ? detector.search(picture, passes, leastScore)
                : detector.look(picture, size == null ? detector.longSideFor(picture) : size, passes, leastScore);
    }
}
