package pearsort.journal;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import pearsort.grade.GradeRule;
import pearsort.grade.Grader;
import pearsort.grade.Program;
import pearsort.grade.Verdict;

/**
 * What a program would have done to the last fruit, beside what the active one does to them.
 *
 * @param replaces the active version
 * @param changed how many would get another grade or outlet
 * @param examples the latest of those; the ones that change grade come first
 */
public record Preview(
        long replaces, int fruit, int changed, List<Shift> grades, List<Shift> outlets, List<Example> examples) {
    private static final int FRUIT = 1000;
    private static final int MOST_EXAMPLES = 48;

    public record Shift(String key, long before, long after) {}

    public record Example(long id, Verdict before, Verdict after) {
        boolean keepsGrade() {
            return before.grade().equals(after.grade());
        }
    }

    public static Preview of(Program candidate, Programs programs, FruitTable journal) {
        ProgramVersion version = programs.active();
        Program active = programs.parse(version.program());
        List<Example> all = journal.lastMeasured(FRUIT).stream()
                .map(fruit -> new Example(
                        fruit.id(),
                        Grader.grade(requireNonNull(fruit.measures()), active),
                        Grader.grade(requireNonNull(fruit.measures()), candidate)))
                .toList();
        List<Example> changed = all.stream()
                .filter(example -> !example.keepsGrade()
                        || example.before().outlet() != example.after().outlet())
                .sorted(Comparator.comparing(Example::keepsGrade))
                .toList();
        Stream<String> grades = Stream.concat(
                Stream.of(candidate, active)
                        .flatMap(program -> program.grades().stream())
                        .map(GradeRule::name),
                Stream.of(Program.REJECT, Program.FALLBACK));
        Stream<String> outlets = all.stream()
                .flatMap(example -> Stream.of(example.before(), example.after()))
                .map(Verdict::outlet)
                .sorted()
                .map(String::valueOf);
        return new Preview(
                version.version(),
                all.size(),
                changed.size(),
                shifts(grades, all, Verdict::grade),
                shifts(outlets, all, verdict -> String.valueOf(verdict.outlet())),
                changed.stream().limit(MOST_EXAMPLES).toList());
    }

    private static List<Shift> shifts(Stream<String> keys, List<Example> all, Function<Verdict, String> keyOf) {
        return keys.distinct()
                .map(key -> new Shift(
                        key,
                        all.stream()
                                .map(Example::before)
                                .map(keyOf)
                                .filter(key::equals)
                                .count(),
                        all.stream()
                                .map(Example::after)
                                .map(keyOf)
                                .filter(key::equals)
                                .count()))
                .toList();
    }
}
