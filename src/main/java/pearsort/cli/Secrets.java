package pearsort.cli;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.IOException;
import java.util.regex.Pattern;

/** Takes secrets out of what is sent away. */
final class Secrets {
    private static final String MASK = "***";
    /** Up to the last @, since a password may hold one, or a slash. */
    private static final Pattern LOGIN = Pattern.compile("(?<=://)[^\\n\"]*@");
    /** Some cameras take a password in the path or the query. */
    private static final Pattern STREAM_PATH = Pattern.compile("(?i)(rtsps?://[^/\\s\"]*/)[^\\s\"]+");

    private static final Pattern SECRET_KEY = Pattern.compile("(?i).*(pass|secret|token).*(?<!file)");

    private Secrets() {}

    static String outOfText(String text) {
        return STREAM_PATH.matcher(LOGIN.matcher(text).replaceAll(MASK + "@")).replaceAll("$1" + MASK);
    }

    /** As JSON, which leaves the comments behind. */
    static String outOfYaml(String text) throws IOException {
        JsonNode root;
        try {
            root = new YAMLMapper().readTree(text);
        } catch (JsonProcessingException e) {
            // Its message quotes the line.
            throw new IOException("the config is not valid YAML", e);
        }
        mask(root);
        return root.toPrettyString();
    }

    private static void mask(JsonNode node) {
        if (node instanceof ObjectNode section) {
            section.properties().stream()
                    .filter(entry -> SECRET_KEY.matcher(entry.getKey()).matches())
                    .forEach(entry -> entry.setValue(section.textNode(MASK)));
            section.properties().stream()
                    .filter(entry -> entry.getValue().isTextual())
                    .forEach(entry -> entry.setValue(
                            section.textNode(outOfText(entry.getValue().asText().replace('"', '\'')))));
        }
        node.forEach(Secrets::mask);
    }
}
