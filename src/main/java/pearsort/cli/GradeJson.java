package pearsort.cli;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import pearsort.detect.DetectionJson;
import pearsort.grade.Verdict;
import pearsort.line.PhotoGrader;
import pearsort.measure.Measures;

/** What {@code pearsort grade --json} prints for a picture. Boxes are in its own pixels. */
@JsonInclude(JsonInclude.Include.NON_NULL)
record GradeJson(String file, @Nullable Long frame, int width, int height, List<Fruit> fruit) {
    record Fruit(
            double[] box,
            String grade,
            int outlet,
            int reason,
            String why,
            @JsonUnwrapped @Nullable Measured measured) {}

    record Measured(
            double diameterMm,
            double lengthMm,
            double weightG,
            double bendPercent,
            double hueDeg,
            double blushPercent,
            String stem,
            @Nullable Double stemAngleDeg,
            @Nullable Double turnDeg,
            List<Blemish> defects) {}

    record Blemish(@Nullable String kind, double areaMm2, double lengthMm) {}

    static GradeJson of(Inputs.Input input, PhotoGrader.Result result) {
        List<Fruit> fruit = new ArrayList<>();
        for (PhotoGrader.Graded graded : result.fruit()) {
            Verdict verdict = graded.verdict();
            Measures measures = graded.measures();
            fruit.add(new Fruit(
                    DetectionJson.corners(graded.box().scale(1 / result.scale(), 1 / result.scale())),
                    verdict.grade(),
                    verdict.outlet(),
                    verdict.reason().code(),
                    verdict.why(),
                    measures == null ? null : measured(measures, verdict)));
        }
        return new GradeJson(
                input.file().toString(),
                input.frame(),
                input.picture().width(),
                input.picture().height(),
                fruit);
    }

    private static Measured measured(Measures measures, Verdict verdict) {
        return new Measured(
                tenths(measures.form().diameterMm()),
                tenths(measures.form().lengthMm()),
                tenths(measures.form().weightG()),
                tenths(measures.form().bendPercent()),
                tenths(measures.colour().hueDeg()),
                tenths(measures.colour().blushPercent()),
                measures.stem().name().toLowerCase(Locale.ROOT),
                measures.stemAngleDeg() == null ? null : tenths(measures.stemAngleDeg()),
                verdict.turnDeg() == null ? null : tenths(verdict.turnDeg()),
                measures.defects().stream()
                        .map(defect -> new Blemish(
                                defect.kind() == null ? null : defect.kind().label(),
                                tenths(defect.areaMm2()),
                                tenths(defect.lengthMm())))
                        .toList());
    }

    private static double tenths(double value) {
        return Math.round(value * 10) / 10.0;
    }
}
