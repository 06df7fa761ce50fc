package pearsort.yaml;

import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import pearsort.support.InputException;

/** One value of the config, which knows where it stands. Words may be in any letter case. */
public record Value(String fileName, String path, Node node) {
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d++\\.?\\d*|\\.\\d+)([eE][-+]?\\d{1,3})?");
    private static final int MOST_CHARACTERS = 4096;

    Value child(String key, Node child) {
        return new Value(fileName, path.isEmpty() ? key : path + "." + key, child);
    }

    public String place() {
        return fileName + ", line " + (node.getStartMark().getLine() + 1) + (path.isEmpty() ? "" : ", " + path);
    }

    public InputException wrong(String problemAndMend) {
        return new InputException(place() + ": " + problemAndMend + ".");
    }

    boolean isEmpty() {
        return node.getTag().equals(org.yaml.snakeyaml.nodes.Tag.NULL);
    }

    public boolean isList() {
        return node instanceof SequenceNode;
    }

    boolean isWholeNumber() {
        return node.getTag().equals(org.yaml.snakeyaml.nodes.Tag.INT);
    }

    public Section section(String... keys) {
        if (!(node instanceof MappingNode mapping)) {
            throw wrong("this must be keys with values; use " + String.join(", ", keys));
        }
        return new Section(this, mapping, new LinkedHashSet<>(List.of(keys)));
    }

    /** The keys, as written, of a mapping whose keys are the user's own; {@code example} shows such a mapping. */
    public List<Value> keys(String example) {
        if (!(node instanceof MappingNode mapping)) {
            throw wrong("this must be names with values; write them like " + example);
        }
        return mapping.getValue().stream()
                .map(entry -> new Value(fileName, path, entry.getKeyNode()))
                .toList();
    }

    /** The values of such a mapping, in their order. */
    public Map<String, Value> entries(String example) {
        String[] keys = keys(example).stream().map(Value::text).toArray(String[]::new);
        Section section = section(keys);
        Map<String, Value> entries = new LinkedHashMap<>();
        Stream.of(keys).forEach(key -> entries.put(key, section.required(key)));
        return entries;
    }

    public Map<String, String> words() {
        return entries("{apple: pear}").entrySet().stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, entry -> entry.getValue().text()));
    }

    public List<Value> list(int least, int most) {
        if (!(node instanceof SequenceNode sequence)) {
            throw wrong("this must be a list; begin each entry with \"- \"");
        }
        List<Node> entries = sequence.getValue();
        if (entries.size() < least || entries.size() > most) {
            throw wrong("this list has " + entries.size() + " entries; give "
                    + (least == most ? least : least + " to " + most));
        }
        return IntStream.range(0, entries.size())
                .mapToObj(i -> new Value(fileName, path + "[" + (i + 1) + "]", entries.get(i)))
                .toList();
    }

    public String text() {
        if (!(node instanceof ScalarNode scalar)) {
            throw wrong("this must be a single value; put it in quotes if it has brackets or a colon");
        }
        if (scalar.getValue().length() > MOST_CHARACTERS) {
            throw wrong(
                    "this is over the limit of " + MOST_CHARACTERS + " characters; check its quotes and indentation");
        }
        return scalar.getValue().strip();
    }

    public double number(double least, double most) {
        String text = text();
        if (!NUMBER.matcher(text).matches()) {
            throw wrong("\"" + text + "\" is not a number; write digits with a decimal point and no unit");
        }
        double number = Double.parseDouble(text);
        if (number < least || number > most) {
            throw wrong(text + " is out of range; give a value from " + plain(least) + " to " + plain(most));
        }
        return number;
    }

    private static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }

    public int integer(int least, int most) {
        double number = number(least, most);
        if (number != Math.rint(number)) {
            throw wrong(text() + " is not a whole number; give one from " + least + " to " + most);
        }
        return (int) number;
    }

    public boolean flag() {
        return Set.of("true", "yes", "on").contains(oneOf("true", "false", "yes", "no", "on", "off"));
    }

    public String oneOf(String... words) {
        String word = text().toLowerCase(Locale.ROOT);
        if (!List.of(words).contains(word)) {
            throw wrong("\"" + text() + "\" is not offered; use one of " + String.join(", ", words));
        }
        return word;
    }

    public <E extends Enum<E>> E oneOf(Class<E> type) {
        String[] words = Arrays.stream(type.getEnumConstants())
                .map(constant -> constant.name().toLowerCase(Locale.ROOT))
                .toArray(String[]::new);
        return Enum.valueOf(type, oneOf(words).toUpperCase(Locale.ROOT));
    }

    /** Relative paths start at the config's folder. */
    public Path path(Path folder) {
        try {
            return folder.resolve(text()).normalize();
        } catch (InvalidPathException e) {
            throw wrong("this is not a usable path; remove its special characters, or run in a UTF-8 locale");
        }
    }

    public Path existingPath(Path folder) {
        Path file = path(folder);
        if (!Files.exists(file)) {
            throw wrong(file + " does not exist; check the path, which starts at the config's folder");
        }
        return file;
    }
}
