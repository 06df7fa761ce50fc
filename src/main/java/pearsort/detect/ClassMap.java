package pearsort.detect;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import pearsort.picture.ClassList;
import pearsort.support.InputException;

/**
 * Gives a model's classes the names that pearsort knows, as in {@code apple=pear} or {@code 0=pear}.
 *
 * @param names the new name for an old name or a class number; classes that it leaves out keep theirs
 */
public record ClassMap(Map<String, String> names) {
    public static final ClassMap NONE = new ClassMap(Map.of());

    private static final Pattern NUMBER = Pattern.compile("\\d{1,4}");

    public ClassMap {
        Map<String, String> plain = new LinkedHashMap<>();
        names.forEach((from, to) -> plain.put(ClassList.plain(from), ClassList.plain(to)));
        names = Collections.unmodifiableMap(plain);
    }

    /** How many classes the numbers in the map imply. */
    int leastClasses() {
        return names.keySet().stream()
                        .filter(NUMBER.asMatchPredicate())
                        .mapToInt(Integer::parseInt)
                        .max()
                        .orElse(0)
                + 1;
    }

    List<String> apply(List<String> own, String modelName) {
        List<String> renamed = new ArrayList<>(own);
        names.forEach((from, to) -> {
            int index =
                    own.contains(from) || !NUMBER.matcher(from).matches() ? own.indexOf(from) : Integer.parseInt(from);
            if (index < 0 || index >= own.size() || to.isEmpty()) {
                throw new InputException(
                        modelName + ", class map " + from + "=" + to + ": this renames none of the model's classes "
                                + own + "; give one of those, or its number from 0, and a new name.");
            }
            renamed.set(index, to.equals(Stages.ROLE) ? Stages.classOf(own.get(index)) : to);
        });
        return List.copyOf(renamed);
    }
}
