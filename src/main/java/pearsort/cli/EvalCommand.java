package pearsort.cli;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import pearsort.dataset.Dataset;
import pearsort.dataset.Datasets;
import pearsort.detect.Detection;
import pearsort.detect.Detector;
import pearsort.detect.OnnxModel;
import pearsort.detect.Tuning;
import pearsort.eval.Assessment;
import pearsort.eval.CocoFiles;
import pearsort.eval.Evaluation;
import pearsort.eval.Report;
import pearsort.eval.Scene;
import pearsort.eval.Scorer;
import pearsort.picture.ClassList;
import pearsort.picture.Picture;
import pearsort.picture.Spoiling;
import pearsort.support.InputException;
import pearsort.support.SafeFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code pearsort eval}. */
@Command(
        name = "eval",
        description = "Scores a model on a dataset's val split, or a COCO results file against its truth.")
final class EvalCommand implements Runnable {
    @Option(
            names = "--data",
            paramLabel = "D",
            required = true,
            description = "A YOLO, VOC or COCO dataset; with --detections, a COCO annotations file.")
    private Path data;

    @Option(
            names = "--split",
            description = "val, test, train or all (default: val; a set with no split is taken whole).")
    private Dataset.Split split = Dataset.Split.VAL;

    @Option(
            names = "--detections",
            paramLabel = "FILE",
            description = "Score this COCO results file instead of a model.")
    private @Nullable Path detections;

    @Option(
            names = "--robustness",
            description = "Also score the pictures dark, over-exposed, blurred, noisy and patched.")
    private boolean robustness;

    @Option(
            names = "--report",
            paramLabel = "FILE.html",
            description = "Write a page with the tables, the PR curves and the worst mistakes.")
    private @Nullable Path report;

    @Mixin
    private ModelOptions model;

    @Mixin
    private Output output;

    @Override
    public void run() {
        if (report != null && !report.toString().endsWith(".html")) {
            throw new InputException("--report: " + report + " is not named as a page; end its name with .html.");
        }
        if (detections == null) {
            scoreModel(Datasets.open(data, split));
            return;
        }
        if (robustness) {
            throw new InputException("--robustness: this needs a model to run; leave out --detections.");
        }
        CocoFiles files = CocoFiles.read(data, detections);
        Assessment assessment = Assessment.of(files.scenes(), files.classNames(), Tuning.NONE, Map.of());
        show(new Report(detections + " on " + data, assessment, files.scenes(), Tuning.NONE), List.of());
    }

    private void scoreModel(Dataset dataset) {
        List<String> classes = dataset.classes().classes();
        try (OnnxModel opened = model.open()) {
            noteUnknownClasses(dataset, opened.classes());
            Detector detector = new Detector(opened);
            Function<Picture, List<Detection>> find =
                    picture -> model.detect(detector, picture, null, Scorer.LEAST_SCORE);
            List<Scene> scenes = Scorer.scenes(dataset, (picture, seed) -> find.apply(picture));
            Map<String, Evaluation> spoilt = new LinkedHashMap<>();
            for (Spoiling way : robustness ? Spoiling.values() : new Spoiling[0]) {
                spoilt.put(
                        way.label(),
                        Evaluation.of(
                                Scorer.scenes(
                                        dataset,
                                        (picture, seed) ->
                                                find.apply(way.apply(picture, 1, new SplittableRandom(seed)))),
                                classes));
            }
            Assessment assessment = Assessment.of(scenes, classes, opened.tuning(), spoilt);
            show(new Report(opened.name() + " on " + data, assessment, scenes, opened.tuning()), dataset.samples());
        }
    }

    private void noteUnknownClasses(Dataset dataset, ClassList known) {
        List<String> unknown = dataset.classes().classes().stream()
                .filter(name -> !known.names().contains(name))
                .toList();
        if (unknown.size() == dataset.classes().classes().size()) {
            throw new InputException(data + ": none of its classes " + unknown + " is one of the model's "
                    + known.classes() + "; name the right model with --model, or rename its classes with --classes.");
        }
        if (!unknown.isEmpty()) {
            output.notes()
                    .println("The model has no class " + String.join(" or ", unknown) + "; --classes renames its own.");
        }
    }

    private void show(Report result, List<Dataset.Sample> samples) {
        if (result.assessment().figures().classes().isEmpty()) {
            throw new InputException(
                    data + ": there are no labelled objects to score; check that the labels lie beside the pictures.");
        }
        output.result(result.assessment(), result.assessment()::text);
        if (report != null) {
            SafeFiles.write(report, result.page(samples));
        }
    }
}
