package pearsort.line;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import pearsort.grade.Grader;
import pearsort.grade.Program;
import pearsort.grade.Reason;
import pearsort.grade.Verdict;
import pearsort.measure.Measures;
import pearsort.measure.View;
import pearsort.track.Passage;

/** Turns a carrier's passages into its verdict. Whatever is not one well-seen fruit goes to the fallback outlet. */
public final class Judge {
    /** {@code measures} is null unless a single fruit was measured. */
    public record Ruling(Verdict verdict, @Nullable Measures measures) {}

    /** What one of the lane's cameras saw of the carrier. */
    public record Testimony(Part part, Passage<View> passage) {}

    private static final Set<Passage.Load> DISAGREEMENT = Set.of(Passage.Load.EMPTY, Passage.Load.ONE_FRUIT);

    private Judge() {}

    /** For a lane with one camera. */
    public static Ruling rule(Passage<View> passage, Program program) {
        return rule(List.of(new Testimony(Part.ALONE, passage)), program);
    }

    public static Ruling rule(List<Testimony> cameras, Program program) {
        Optional<String> flaw = cameras.stream()
                .map(camera -> camera.passage().flaw())
                .filter(Objects::nonNull)
                .findFirst();
        if (flaw.isPresent()) {
            return fallback(program, Reason.FAULT, flaw.get());
        }
        Set<Passage.Load> loads = loads(cameras);
        if (loads.contains(Passage.Load.SEVERAL_FRUIT)) {
            return fallback(program, Reason.SEVERAL_FRUIT, "More than one fruit");
        } else if (loads.contains(Passage.Load.BETWEEN_CARRIERS)) {
            return fallback(program, Reason.NOT_SEEN, "The fruit lies between two carriers");
        } else if (loads.contains(Passage.Load.UNCLEAR)) {
            return fallback(program, Reason.NOT_SEEN, "No whole view of the carrier's fruit");
        } else if (loads.containsAll(DISAGREEMENT)) {
            return fallback(program, Reason.NOT_SEEN, "One camera saw a fruit, and another an empty carrier");
        } else if (loads.contains(Passage.Load.EMPTY)) {
            return fallback(program, Reason.EMPTY, "Empty carrier");
        }
        Measures measures = Pooling.of(cameras);
        return new Ruling(Grader.grade(measures, program), measures);
    }

    static boolean disagree(List<Testimony> cameras) {
        return loads(cameras).containsAll(DISAGREEMENT);
    }

    private static Set<Passage.Load> loads(List<Testimony> cameras) {
        return cameras.stream().map(camera -> camera.passage().load()).collect(Collectors.toSet());
    }

    static Ruling fallback(Program program, Reason reason, String why) {
        return new Ruling(program.fallback(reason, why), null);
    }
}
