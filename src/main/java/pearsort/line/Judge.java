package pearsort.line;

import org.jspecify.annotations.Nullable;
import pearsort.grade.Grader;
import pearsort.grade.Program;
import pearsort.grade.Reason;
import pearsort.grade.Verdict;
import pearsort.measure.FruitMeasurer;
import pearsort.measure.Measures;
import pearsort.measure.View;
import pearsort.track.Passage;

/** Turns a carrier's passage into its verdict. Whatever is not one well-seen fruit goes to the fallback outlet. */
public final class Judge {
    /** {@code measures} is null unless a single fruit was measured. */
    public record Ruling(Verdict verdict, @Nullable Measures measures) {}

    private Judge() {}

    public static Ruling rule(Passage<View> passage, Program program) {
        return switch (passage.load()) {
            case EMPTY -> fallback(program, Reason.EMPTY, "Empty carrier");
            case SEVERAL_FRUIT -> fallback(program, Reason.SEVERAL_FRUIT, "More than one fruit");
            case BETWEEN_CARRIERS -> fallback(program, Reason.NOT_SEEN, "The fruit lies between two carriers");
            case UNCLEAR -> fallback(program, Reason.NOT_SEEN, "No whole view of the carrier's fruit");
            case ONE_FRUIT -> {
                Measures measures = FruitMeasurer.measure(passage.views(), passage.due());
                yield new Ruling(Grader.grade(measures, program), measures);
            }
        };
    }

    static Ruling fallback(Program program, Reason reason, String why) {
        return new Ruling(program.fallback(reason, why), null);
    }
}
