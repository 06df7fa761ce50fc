package pearsort.cli;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import pearsort.dataset.Dataset;
import pearsort.dataset.YoloLayout;
import pearsort.detect.Detector;
import pearsort.detect.OnnxModel;
import pearsort.eval.CocoFiles;
import pearsort.eval.Evaluation;
import pearsort.eval.Scene;
import pearsort.picture.ClassList;
import pearsort.picture.LabelledPicture;
import pearsort.support.InputException;
import pearsort.support.Threads;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code pearsort eval}. */
@Command(
        name = "eval",
        description = "Scores a model on a YOLO dataset's val split, or a COCO results file against its truth.")
final class EvalCommand implements Runnable {
    /** Average precision counts even the least sure boxes. */
    private static final double LEAST_SCORE = 0.004;

    @Option(
            names = "--data",
            paramLabel = "D",
            required = true,
            description = "A YOLO dataset or, with --detections, a COCO annotations file.")
    private Path data;

    @Option(
            names = "--detections",
            paramLabel = "FILE",
            description = "Score this COCO results file instead of a model.")
    private @Nullable Path detections;

    @Mixin
    private ModelOptions model;

    @Mixin
    private Output output;

    @Override
    public void run() {
        boolean isCoco = data.toString().toLowerCase(Locale.ROOT).endsWith(".json");
        if (isCoco != (detections != null)) {
            throw new InputException(
                    data
                            + ": a COCO annotations file goes with --detections, and a YOLO dataset with a model; give such a pair.");
        }
        Evaluation evaluation = detections == null ? ofModel() : ofResults(CocoFiles.read(data, detections));
        if (evaluation.classes().isEmpty()) {
            throw new InputException(
                    data + ": there are no labelled objects to score; check that the labels lie beside the pictures.");
        }
        output.result(evaluation, () -> table(evaluation));
    }

    private static Evaluation ofResults(CocoFiles files) {
        return Evaluation.of(files.scenes(), files.classNames());
    }

    private Evaluation ofModel() {
        Dataset dataset = YoloLayout.open(data, Dataset.Split.VAL);
        try (OnnxModel opened = model.open()) {
            if (Collections.disjoint(
                    opened.classes().classes(), dataset.classes().classes())) {
                throw new InputException(
                        data + ": none of its classes " + dataset.classes().classes() + " is one of the model's "
                                + opened.classes().classes() + "; name the right model with --model.");
            }
            // Failures are carried out of the stream, so that no inference is still running when the model closes.
            Detector detector = new Detector(opened);
            List<CompletableFuture<Scene>> scenes = dataset.samples().parallelStream()
                    .map(sample -> CompletableFuture.supplyAsync(
                            () -> scene(sample, dataset.classes(), detector), Runnable::run))
                    .toList();
            return Evaluation.of(
                    scenes.stream().map(Threads::resultOf).toList(),
                    dataset.classes().classes());
        }
    }

    private Scene scene(Dataset.Sample sample, ClassList classes, Detector detector) {
        LabelledPicture truth = sample.load();
        return Scene.of(truth, classes, model.detect(detector, truth.picture(), null, LEAST_SCORE));
    }

    private static String table(Evaluation all) {
        StringBuilder table = new StringBuilder("class              objects      P      R   AP50  AP50-95\n");
        all.classes().forEach((name, figures) -> table.append(row(name, figures)));
        int objects = all.classes().values().stream()
                .mapToInt(Evaluation.OfClass::objects)
                .sum();
        return table.append(row(
                        "mean",
                        new Evaluation.OfClass(objects, all.map50(), all.map50To95(), all.precision(), all.recall())))
                .append(String.format(
                        Locale.ROOT, "P and R are at score %.2f, where F1 is best: %.3f.", all.score(), all.f1()))
                .toString();
    }

    private static String row(String name, Evaluation.OfClass figures) {
        return String.format(
                Locale.ROOT,
                "%-18s %7d %6.3f %6.3f %6.3f %8.3f%n",
                name,
                figures.objects(),
                figures.precision(),
                figures.recall(),
                figures.ap50(),
                figures.ap50To95());
    }
}
