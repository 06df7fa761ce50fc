package pearsort.cli;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import pearsort.detect.Detection;
import pearsort.detect.DetectionJson;
import pearsort.detect.Detector;
import pearsort.detect.OnnxModel;
import pearsort.detect.Tuning;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code pearsort detect}. */
@Command(name = "detect", description = "Finds pears, stems, calyces and defects in photos, folders or videos.")
final class DetectCommand implements Callable<Integer> {
    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Found(String file, @Nullable Long frame, int width, int height, List<DetectionJson> detections) {}

    @Parameters(paramLabel = "PATH", arity = "1..*", description = "Pictures, videos, or folders of them.")
    private List<Path> paths;

    @Option(names = "--out", paramLabel = "DIR", description = "Draw the boxes into this folder.")
    private @Nullable Path out;

    @Option(names = "--score", description = "The least score to report (default: the model's own for each class).")
    private @Nullable Double score;

    @Mixin
    private ModelOptions model;

    @Mixin
    private Output output;

    @Override
    public Integer call() {
        if (score != null) {
            Ranges.check("--score", score, 0.0, 1.0);
        }
        Optional<Drawings> drawings = Optional.ofNullable(out).map(folder -> new Drawings(folder, paths));
        try (OnnxModel opened = model.open()) {
            Detector detector = new Detector(opened);
            return Inputs.forEach(paths, output.notes(), input -> {
                List<Detection> detections = detect(detector, input);
                drawings.ifPresent(folder -> folder.write(input, pen -> Drawings.boxes(pen, detections)));
                Found found = new Found(
                        input.file().toString(),
                        input.frame(),
                        input.picture().width(),
                        input.picture().height(),
                        detections.stream().map(DetectionJson::of).toList());
                return () -> output.result(found, () -> input.title() + ": " + summary(found));
            });
        }
    }

    private List<Detection> detect(Detector detector, Inputs.Input input) {
        if (score != null) {
            return model.detect(detector, input.picture(), input.frame(), score);
        }
        Tuning tuning = detector.tuning();
        return model.detect(detector, input.picture(), input.frame(), tuning.lowestThreshold()).stream()
                .filter(tuning::accepts)
                .toList();
    }

    private static String summary(Found found) {
        String counts = found.detections().stream()
                .collect(Collectors.groupingBy(
                        detection ->
                                detection.className() + (detection.kind() == null ? "" : " (" + detection.kind() + ")"),
                        TreeMap::new,
                        Collectors.counting()))
                .entrySet()
                .stream()
                .map(count -> count.getValue() + " " + count.getKey())
                .collect(Collectors.joining(", "));
        return counts.isEmpty() ? "nothing" : counts;
    }
}
