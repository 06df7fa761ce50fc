package pearsort.yaml;

import java.io.StringReader;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import pearsort.support.InputException;

/** A YAML mapping with a known set of keys. It works on YAML's nodes because only they remember their lines. */
public final class Section {
    private static final int MOST_NESTING = 16;
    private static final Pattern KEY_OF_LINE = Pattern.compile("[\\s-]*+(\\w[\\w.]{0,63})\\s*+:");

    private final Value self;
    private final Map<String, Value> values = new LinkedHashMap<>();

    public static Section parse(String text, String fileName, String... keys) {
        LoaderOptions limits = new LoaderOptions();
        limits.setNestingDepthLimit(MOST_NESTING);
        Node root;
        try {
            root = new Yaml(limits).compose(new StringReader(text));
        } catch (MarkedYAMLException e) {
            throw new InputException(malformed(text, fileName, e), e);
        } catch (YAMLException e) {
            throw new InputException(
                    fileName + ": this is not a usable YAML file (" + e.getMessage()
                            + "); start again from the example.",
                    e);
        }
        if (root == null) {
            throw new InputException(fileName + ": this file is empty; start from the example in the manual.");
        }
        return new Value(fileName, "", root).section(keys);
    }

    /** There are no nodes yet, so the key is taken from the line's own text. */
    private static String malformed(String text, String fileName, MarkedYAMLException failure) {
        int line = failure.getProblemMark().getLine();
        Matcher key = KEY_OF_LINE.matcher(text.lines().skip(line).findFirst().orElse(""));
        return fileName + ", line " + (line + 1) + (key.lookingAt() ? ", " + key.group(1) : "")
                + ": this is not valid YAML ("
                + (String.valueOf(failure.getProblem()).contains("\\t")
                        ? "a tab); write spaces instead."
                        : failure.getProblem() + "); check indentation, brackets and quotes up to here.");
    }

    Section(Value self, MappingNode node, Set<String> keys) {
        this.self = self;
        Value previous = self;
        for (NodeTuple entry : node.getValue()) {
            String key = entry.getKeyNode() instanceof ScalarNode scalar
                    ? scalar.getValue().strip()
                    : "?";
            Value atKey = self.child(key, entry.getKeyNode());
            if (!keys.contains(key)) {
                // Between braces, the comma of "0,625" starts a new entry.
                throw key.matches("\\d+") && previous.isWholeNumber()
                        ? previous.wrong("a comma is no decimal sign here; write a point")
                        : atKey.wrong("this key is unknown; " + suggestion(key, keys));
            }
            previous = self.child(key, entry.getValueNode());
            if (values.put(key, previous) != null) {
                throw atKey.wrong("this key is given twice; keep one");
            }
        }
    }

    private static String suggestion(String key, Set<String> keys) {
        return keys.stream()
                .filter(known -> known.equalsIgnoreCase(key.replaceAll("[_-]", "")))
                .findFirst()
                .map(known -> "write " + known)
                .orElse("use one of " + String.join(", ", keys));
    }

    public Optional<Value> optional(String key) {
        return Optional.ofNullable(values.get(key)).filter(value -> !value.isEmpty());
    }

    public Value required(String key) {
        return optional(key).orElseThrow(() -> self.wrong(key + " is missing; add it"));
    }

    /** For a key that has no meaning beside the others. */
    public void refuse(String key, String problemAndMend) {
        optional(key).ifPresent(value -> {
            throw value.wrong(problemAndMend);
        });
    }

    /** False unless it is given. */
    public boolean flag(String key) {
        return optional(key).map(Value::flag).orElse(false);
    }

    /** An optional mapping. */
    public Optional<Section> section(String key, String... keys) {
        return optional(key).map(value -> value.section(keys));
    }

    public String place() {
        return self.place();
    }
}
