package pearsort.grade;

import com.google.errorprone.annotations.FormatMethod;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;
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
        Shortfall missed = Shortfall.NONE;
        Optional<String> stage = Ripeness.winner(fruit.stages());
        if (stage.isEmpty() && !program.stages().isEmpty()) {
            return program.fallback(Reason.NOT_SEEN, "The stage of ripeness was not seen");
        }
        List<GradeRule> open = program.grades().stream()
                .filter(rule -> rule.stages().isEmpty() || rule.stages().contains(stage.orElseThrow()))
                .toList();
        if (open.isEmpty()) {
            missed = new Shortfall(Reason.COLOUR, "no grade takes the stage", stage.orElseThrow());
        }
        for (GradeRule rule : open) {
            Optional<Shortfall> shortfall = shortfall(rule, rule.equals(open.get(open.size() - 1)));
            if (shortfall.isEmpty()) {
                return packed(rule, missed);
            }
            missed = shortfall.get();
        }
        // What was seen is enough to reject a fruit: the unseen side cannot make it better.
        return new Verdict(
                Program.REJECT, program.rejectOutlet(), missed.reason(), true, turnDeg(), missed.sentence("Reject"));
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
                missed.sentence(rule.title())
                        + Ripeness.winner(fruit.stages())
                                .map(stage -> "; stage " + stage)
                                .orElse("")
                        + bands);
    }

    private @Nullable Double turnDeg() {
        Double angle = fruit.stemAngleDeg();
        return angle == null ? null : ((program.stemAngleDeg() - angle) % 360 + 360) % 360;
    }

    private Optional<Shortfall> shortfall(GradeRule rule, boolean isLast) {
        if (defects(DefectKind.ROT).findAny().isPresent()) {
            return Optional.of(
                    new Shortfall(Reason.DEFECT, "rot", text("%.2f cm²", total(DefectKind.ROT, defect -> 1))));
        }
        if (fruit.form().diameterMm() < rule.leastDiameterMm()) {
            return Optional.of(new Shortfall(
                    Reason.SIZE,
                    "diameter",
                    text("%.1f mm, least %.1f", fruit.form().diameterMm(), rule.leastDiameterMm())));
        }
        return over(DefectKind.CUT, "elongated defects", rule.cutLengthMm(), isLast)
                .or(() -> over(DefectKind.OTHER, "skin defects", rule.otherSkinCm2(), isLast))
                .or(() -> over(DefectKind.SCAB, "scab", rule.scabCm2(), isLast))
                .or(() -> over(DefectKind.BRUISE, "bruising", rule.bruiseCm2(), isLast))
                .or(() -> rule.stem().allows(fruit.stem())
                        ? Optional.empty()
                        : Optional.of(new Shortfall(
                                Reason.STEM_OR_SHAPE,
                                "stalk " + fruit.stem().name().toLowerCase(Locale.ROOT),
                                "")));
    }

    @FormatMethod
    private static String text(String format, Object... values) {
        return String.format(Locale.ROOT, format, values);
    }

    /** A packed reject costs more than a good fruit lost, so a fruit must meet the last grade beyond its measures' doubt. */
    private Optional<Shortfall> over(DefectKind kind, String cause, double limit, boolean isLast) {
        double total = total(kind, defect -> 1);
        double doubt = isLast ? total(kind, Defect::doubt) : 0;
        if (total + doubt <= limit) {
            return Optional.empty();
        }
        DoubleFunction<String> number = value -> kind == DefectKind.CUT ? text("%.0f", value) : text("%.2f", value);
        String measure = number.apply(total) + (total > limit ? "" : " ± " + number.apply(doubt));
        return Optional.of(new Shortfall(
                Reason.DEFECT,
                cause,
                measure + (kind == DefectKind.CUT ? " mm" : " cm²") + ", limit " + number.apply(limit)));
    }

    /** Of cuts in millimetres, and of the rest in square centimetres. */
    private double total(DefectKind kind, ToDoubleFunction<Defect> share) {
        return defects(kind)
                .mapToDouble(defect -> share.applyAsDouble(defect)
                        * (kind == DefectKind.CUT ? defect.lengthMm() : defect.areaMm2() / MM2_A_CM2))
                .sum();
    }

    /** A defect of unknown kind that the program says nothing about is taken for the worst. */
    private Stream<Defect> defects(DefectKind kind) {
        DefectKind plain = Objects.requireNonNullElse(program.plainDefectsAre(), DefectKind.ROT);
        return fruit.defects().stream().filter(defect -> Objects.requireNonNullElse(defect.kind(), plain) == kind);
    }
}
