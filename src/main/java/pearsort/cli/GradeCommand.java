package pearsort.cli;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import pearsort.config.Config;
import pearsort.detect.Detector;
import pearsort.detect.OnnxModel;
import pearsort.grade.Program;
import pearsort.line.ModelFit;
import pearsort.line.PhotoGrader;
import pearsort.measure.Spot;
import pearsort.measure.View;
import pearsort.picture.Box;
import pearsort.picture.ClassList;
import pearsort.picture.DefectKind;
import pearsort.picture.Pen;
import pearsort.support.InputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code pearsort grade}. */
@Command(name = "grade", description = "Grades the pears in photos, from the one side that each shows, with no PLC.")
final class GradeCommand implements Callable<Integer> {
    private static final int OUTLINE_COLOUR = 0xffffff;
    private static final int STEM_COLOUR = 0x7fe3ff;
    private static final int DEFECT_COLOUR = 0xff6a50;

    @Parameters(paramLabel = "PATH", arity = "1..*", description = "Pictures, videos, or folders of them.")
    private List<Path> paths;

    @Option(names = "--mm-per-pixel", paramLabel = "MM", description = "The pictures' scale at the fruit's middle.")
    private @Nullable Double mmPerPixel;

    @Option(
            names = "--diameter",
            paramLabel = "MM",
            description = "Instead of a scale: the diameter of each picture's largest pear.")
    private @Nullable Double diameterMm;

    @Option(
            names = "--config",
            paramLabel = "FILE",
            description = "Use this file's program (default: the EU standard, large-fruited sizes).")
    private @Nullable Path config;

    @Mixin
    private ModelChoice model;

    @Option(names = "--out", paramLabel = "DIR", description = "Draw what was measured into this folder.")
    private @Nullable Path out;

    @Mixin
    private Output output;

    @Override
    public Integer call() {
        if ((mmPerPixel == null) == (diameterMm == null)) {
            throw new InputException(
                    "Grades are in millimetres, so the pictures need a scale; give either --mm-per-pixel or --diameter.");
        }
        Optional.ofNullable(mmPerPixel).ifPresent(scale -> Ranges.check("--mm-per-pixel", scale, 0.005, 3.0));
        Optional.ofNullable(diameterMm).ifPresent(size -> Ranges.check("--diameter", size, 20.0, 200.0));
        Program program = config == null ? Config.defaultProgram() : Config.readProgram(config);
        Optional<Drawings> drawings = Optional.ofNullable(out).map(folder -> new Drawings(folder, paths));
        try (OnnxModel opened = model.open()) {
            ModelFit.require(opened, program);
            PhotoGrader grader = new PhotoGrader(new Detector(opened), program);
            return Inputs.forEach(paths, output.notes(), input -> {
                PhotoGrader.Result result = grade(grader, input);
                drawings.ifPresent(folder -> folder.write(input, pen -> draw(pen, result)));
                GradeJson json = GradeJson.of(input, result);
                return () -> output.result(json, () -> text(input, json));
            });
        }
    }

    private PhotoGrader.Result grade(PhotoGrader grader, Inputs.Input input) {
        Optional<PhotoGrader.Result> result = diameterMm == null
                ? grader.atScale(input.picture(), requireNonNull(mmPerPixel))
                : grader.byDiameter(input.picture(), diameterMm);
        return result.orElseThrow(() -> new InputException(input.file()
                + ": at this scale the picture shows less than a pear or more than 2.5 m; check --mm-per-pixel."));
    }

    private static String text(Inputs.Input input, GradeJson json) {
        StringBuilder text =
                new StringBuilder(input.title() + ":" + (json.fruit().isEmpty() ? " no pear" : ""));
        for (GradeJson.Fruit fruit : json.fruit()) {
            text.append("\n  ").append(fruit.why());
            GradeJson.Measured size = fruit.measured();
            if (size != null) {
                String angle = size.stemAngleDeg() == null ? "not seen" : "at " + Math.round(size.stemAngleDeg()) + "°";
                text.append(String.format(
                        Locale.ROOT,
                        " (%.1f x %.0f mm, %.0f g, stem %s)",
                        size.diameterMm(),
                        size.lengthMm(),
                        size.weightG(),
                        angle));
            }
        }
        return text.toString();
    }

    private static void draw(Pen pen, PhotoGrader.Result result) {
        double toPhoto = 1 / result.scale();
        for (PhotoGrader.Graded graded : result.fruit()) {
            Box box = graded.box().scale(toPhoto, toPhoto);
            View view = graded.view();
            if (view == null) {
                pen.text("cut off", box.x0(), box.y0(), OUTLINE_COLOUR);
                continue;
            }
            pen.polygon(view.outline().xs(), view.outline().ys(), toPhoto, OUTLINE_COLOUR);
            view.stemAngleDeg()
                    .ifPresent(
                            angle -> pen.arrow(box.centreX(), box.centreY(), angle, box.longSide() / 2, STEM_COLOUR));
            for (Spot spot : view.spots().stream().filter(Spot::isConvincing).toList()) {
                Box marked = spot.detection().box().scale(toPhoto, toPhoto);
                String kind = spot.detection().kind().map(DefectKind::label).orElse(ClassList.DEFECT);
                pen.box(marked, DEFECT_COLOUR);
                pen.text(
                        String.format(Locale.ROOT, "%s %.2f cm2", kind, spot.areaMm2() / 100),
                        marked.x0(),
                        marked.y0(),
                        DEFECT_COLOUR);
            }
            pen.text(
                    String.format(Locale.ROOT, "%s %.1f mm", graded.verdict().grade(), view.diameterMm()),
                    box.x0(),
                    box.y0(),
                    OUTLINE_COLOUR);
        }
    }
}
