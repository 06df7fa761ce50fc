package pearsort.picture;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The names that a model or a dataset uses. Beside a class {@code defect}, the names of {@link DefectKind} are no
 * classes of their own: they say what kind a defect is.
 */
public record ClassList(List<String> classes, List<String> kinds) {
    public static final String PEAR = "pear";
    public static final String STEM = "stem";
    public static final String CALYX = "calyx";
    public static final String DEFECT = "defect";

    /** The paper's four classes in its order, and every kind of defect. */
    public static final ClassList PEARS = new ClassList(
            List.of(PEAR, STEM, CALYX, DEFECT),
            Arrays.stream(DefectKind.values()).map(DefectKind::label).toList());

    /** Names are matched whatever their letter case. */
    public static String plain(String name) {
        return name.strip().toLowerCase(Locale.ROOT);
    }

    public static ClassList of(List<String> names) {
        Predicate<String> isKind =
                name -> names.contains(DEFECT) && DefectKind.named(name).isPresent();
        return new ClassList(
                names.stream().distinct().filter(isKind.negate()).toList(),
                names.stream().distinct().filter(isKind).toList());
    }

    /** Classes, then kinds: the order of a model's scores. */
    public List<String> names() {
        return Stream.concat(classes.stream(), kinds.stream()).toList();
    }

    /** The class that a name stands for: {@code defect} for a kind, else the name itself. */
    public String classOf(String name) {
        return kinds.contains(name) ? DEFECT : name;
    }
}
