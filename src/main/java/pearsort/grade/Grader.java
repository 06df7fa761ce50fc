package pearsort.grade;

import com.google.errorprone.annotations.FormatMethod;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pearsort.measure.Defect;
import pearsort.measure.Measures;
import pearsort.measure.Ripeness;
import pearsort.picture.DefectKind;

/** Grades a fruit by a program. */
public final class Grader {
    private static final double MM2_A_CM2 = 100;

    private record Shortfall(Reason reason, String text) {}

    private final Measures fruit;
    private final Program program;

    private Grader(Measures fruit, Program program) {
        this.fruit = fruit;
        this.program = program;
    }

    public static Verdict grade(Measures fruit, Program program) {
        return new Grader(fruit, program).verdict();
    }

    private Verdict verdict() {
        Shortfall missed = new Shortfall(Reason.GRADED, "within every limit");
        Optional<String> stage = Ripeness.winner(fruit.stages());
        if (stage.isEmpty() && !program.stages().isEmpty()) {
            return program.fallback(Reason.NOT_SEEN, "The stage of ripeness was not seen");
        }
        List<GradeRule> open = program.grades().stream()
                .filter(rule -> rule.stages().isEmpty() || rule.stages().contains(stage.orElseThrow()))
                .toList();
        if (open.isEmpty()) {
            missed = new Shortfall(Reason.COLOUR, "no grade takes the stage " + stage.orElseThrow());
        }
        for (GradeRule rule : open) {
            Optional<Shortfall> shortfall = shortfall(rule);
            if (shortfall.isEmpty()) {
                return packed(rule, missed);
            }
            missed = shortfall.get();
        }
        // What was seen is enough to reject a fruit: the unseen side cannot make it better.
        return new Verdict(
                Program.REJECT, program.rejectOutlet(), missed.reason(), true, turnDeg(), "Reject: " + missed.text());
    }

    private Verdict packed(GradeRule rule, Shortfall missed) {
        if (fruit.skinSeen() < program.leastSkinSeen()) {
            return program.fallback(
                    Reason.NOT_SEEN,
                    text(
                            "Only %.0f%% of the skin was seen, least %.0f%%",
                            100 * fruit.skinSeen(), 100 * program.leastSkinSeen()));
        }
        if (program.requireAngle() && fruit.stemAngleDeg() == null) {
            return program.fallback(Reason.NOT_SEEN, "The stem's direction was not seen");
        }
        Route route = program.routeOf(rule, fruit);
        boolean isCulled = route.outlet() == program.rejectOutlet();
        Reason culledFor = route.bands().keySet().stream()
                .map(trait -> trait.reason)
                .max(Comparator.naturalOrder())
                .orElse(missed.reason());
        String bands = route.bands().entrySet().stream()
                .map(band -> text(
                        "; %s %.1f,%s",
                        band.getKey().key(),
                        band.getKey().of(fruit),
                        band.getValue().text()))
                .collect(Collectors.joining());
        return new Verdict(
                rule.name(),
                route.outlet(),
                isCulled ? culledFor : Reason.GRADED,
                isCulled,
                turnDeg(),
                rule.title() + ": " + missed.text()
                        + Ripeness.winner(fruit.stages())
                                .map(stage -> "; stage " + stage)
                                .orElse("") + bands);
    }

    private @Nullable Double turnDeg() {
        Double angle = fruit.stemAngleDeg();
        return angle == null ? null : ((program.stemAngleDeg() - angle) % 360 + 360) % 360;
    }

    private Optional<Shortfall> shortfall(GradeRule rule) {
        if (defects(DefectKind.ROT).findAny().isPresent()) {
            return Optional.of(new Shortfall(Reason.DEFECT, text("rot %.2f cm²", areaCm2(DefectKind.ROT))));
        }
        if (fruit.form().diameterMm() < rule.leastDiameterMm()) {
            return Optional.of(new Shortfall(
                    Reason.SIZE,
                    text("diameter %.1f mm, least %.1f", fruit.form().diameterMm(), rule.leastDiameterMm())));
        }
        return over(
                        "elongated defects %.0f mm, limit %.0f",
                        defects(DefectKind.CUT).mapToDouble(Defect::lengthMm).sum(), rule.cutLengthMm())
                .or(() -> over("skin defects %.2f cm², limit %.2f", areaCm2(DefectKind.OTHER), rule.otherSkinCm2()))
                .or(() -> over("scab %.2f cm², limit %.2f", areaCm2(DefectKind.SCAB), rule.scabCm2()))
                .or(() -> over("bruising %.2f cm², limit %.2f", areaCm2(DefectKind.BRUISE), rule.bruiseCm2()))
                .or(() -> rule.stem().allows(fruit.stem())
                        ? Optional.empty()
                        : Optional.of(new Shortfall(
                                Reason.STEM_OR_SHAPE,
                                "stalk " + fruit.stem().name().toLowerCase(Locale.ROOT))));
    }

    @FormatMethod
    private static String text(String format, Object... values) {
        return String.format(Locale.ROOT, format, values);
    }

    private static Optional<Shortfall> over(String format, double value, double limit) {
        return value > limit
                ? Optional.of(new Shortfall(Reason.DEFECT, String.format(Locale.ROOT, format, value, limit)))
                : Optional.empty();
    }

    private double areaCm2(DefectKind kind) {
        return defects(kind).mapToDouble(Defect::areaMm2).sum() / MM2_A_CM2;
    }

    /** A defect of unknown kind that the program says nothing about is taken for the worst. */
    private Stream<Defect> defects(DefectKind kind) {
        DefectKind plain = Objects.requireNonNullElse(program.plainDefectsAre(), DefectKind.ROT);
        return fruit.defects().stream().filter(defect -> Objects.requireNonNullElse(defect.kind(), plain) == kind);
    }
}
