package pearsort.plc.files;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A type, function, block, program or configuration of our own Structured Text, which keeps to one variable a line.
 *
 * @param kind its keyword
 * @param result a function's type
 */
record Declaration(String kind, String name, @Nullable String result, String comment, List<Group> groups, String body) {
    private static final String COMMENT = "\\(\\* (.*) \\*\\)";
    private static final Pattern WHOLE = Pattern.compile(
            "(?m)(?:^" + COMMENT
                    + "\n)?^(TYPE|FUNCTION_BLOCK|FUNCTION|PROGRAM|CONFIGURATION) (\\w+)(?: :(?: (\\w+))?)?\n((?s:.*?))^END_\\2\n");
    private static final Pattern GROUP = Pattern.compile("(?m)^(STRUCT|VAR.*)\n((?s:.*?))^END_(?:STRUCT;|VAR)\n");
    private static final Pattern VARIABLE = Pattern.compile(
            " +(\\w+) : (?:ARRAY\\[(\\d+)\\.\\.(\\d+)] OF )?(\\w+)(?: := (\\w+))?;(?: " + COMMENT + ")?");

    /** @param keyword such as {@code VAR_INPUT} or {@code STRUCT} */
    record Group(String keyword, List<Variable> variables) {}

    /** @param type an array's is that of its elements */
    record Variable(
            String name,
            @Nullable String lower,
            @Nullable String upper,
            String type,
            @Nullable String initial,
            @Nullable String comment) {
        static Variable parse(String line) {
            Matcher parts = VARIABLE.matcher(line);
            if (!parts.matches()) {
                throw new IllegalStateException("Not one variable: " + line);
            }
            return new Variable(
                    parts.group(1), parts.group(2), parts.group(3), parts.group(4), parts.group(5), parts.group(6));
        }
    }

    static List<Declaration> parseAll(String text) {
        return WHOLE.matcher(text)
                .results()
                .map(whole -> new Declaration(
                        whole.group(2),
                        whole.group(3),
                        whole.group(4),
                        requireNonNullElse(whole.group(1), ""),
                        GROUP.matcher(whole.group(5))
                                .results()
                                .map(group -> new Group(
                                        group.group(1),
                                        group.group(2)
                                                .lines()
                                                .map(Variable::parse)
                                                .toList()))
                                .toList(),
                        GROUP.matcher(whole.group(5)).replaceAll("")))
                .toList();
    }

    /** The project's types and blocks all begin so; the rest are the standard's. */
    static boolean isOurs(String name) {
        return name.startsWith("Pearsort");
    }
}
