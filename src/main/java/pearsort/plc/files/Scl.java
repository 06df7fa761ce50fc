package pearsort.plc.files;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Structured Text as an external source for Siemens's TIA Portal, which has data blocks and no programs. */
final class Scl {
    private static final String HEAD = "{ S7_Optimized_Access := 'TRUE' }\nVERSION : 0.1\n";
    /** A comment, a call's parameter or a member, which all stay as they are; or else a name. */
    private static final Pattern NAME = Pattern.compile("\\(\\*.*?\\*\\)|[(,]\\s*\\w+ :=|\\.\\w+|(\\w+)");

    private Scl() {}

    /** Everything must come before its first use, so the data blocks follow the types. */
    static String write(List<Declaration> declarations) {
        List<String> order = List.of("TYPE", "CONFIGURATION", "FUNCTION", "FUNCTION_BLOCK", "PROGRAM");
        return declarations.stream()
                .sorted(Comparator.comparing(declaration -> order.indexOf(declaration.kind())))
                .map(declaration -> switch (declaration.kind()) {
                    case "TYPE" -> type(declaration);
                    case "CONFIGURATION" -> dataBlocks(declaration);
                    default -> block(declaration);
                })
                .collect(Collectors.joining("\n"));
    }

    private static String type(Declaration type) {
        return "TYPE \"" + type.name() + "\"\nVERSION : 0.1\n// " + type.comment() + "\nSTRUCT\n"
                + variables(type.groups().get(0)) + "END_STRUCT;\nEND_TYPE\n";
    }

    private static String dataBlocks(Declaration configuration) {
        return configuration.groups().stream()
                .flatMap(group -> group.variables().stream()
                        .map(global -> "DATA_BLOCK \"" + global.name() + "\"\n" + HEAD
                                + (group.keyword().endsWith("RETAIN") ? "" : "NON_RETAIN\n") + quoted(global.type())
                                + "\nBEGIN\nEND_DATA_BLOCK\n"))
                .collect(Collectors.joining("\n"));
    }

    private static String block(Declaration block) {
        boolean isFunction = block.result() != null;
        String kind = isFunction ? "FUNCTION" : "FUNCTION_BLOCK";
        Set<String> locals = new HashSet<>(Set.of(block.name()));
        StringBuilder text = new StringBuilder(kind + " \"" + block.name() + "\""
                + (isFunction ? " : " + block.result() : "") + "\n" + HEAD + "// " + block.comment() + "\n");
        for (Declaration.Group group : block.groups()) {
            if (!group.keyword().equals("VAR_EXTERNAL")) {
                group.variables().forEach(variable -> locals.add(variable.name()));
                text.append(isFunction && group.keyword().equals("VAR") ? "VAR_TEMP" : group.keyword())
                        .append('\n')
                        .append(variables(group))
                        .append("END_VAR\n");
            }
        }
        String body = NAME.matcher(block.body()).replaceAll(found -> {
            String name = found.group(1);
            return name == null ? found.group() : locals.contains(name) ? "#" + name : quoted(name);
        });
        return text + "BEGIN\n" + body + "END_" + kind + "\n";
    }

    private static String variables(Declaration.Group group) {
        return group.variables().stream()
                .map(variable -> "    " + variable.name() + " : "
                        + (variable.lower() == null
                                ? ""
                                : "ARRAY[" + variable.lower() + ".." + variable.upper() + "] OF ")
                        + quoted(variable.type())
                        + (variable.initial() == null ? "" : " := " + variable.initial()) + ";"
                        + (variable.comment() == null ? "" : " // " + variable.comment()) + "\n")
                .collect(Collectors.joining());
    }

    private static String quoted(String name) {
        return Declaration.isOurs(name) ? '"' + name + '"' : name;
    }
}
