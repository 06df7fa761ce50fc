package pearsort.plc;

import java.util.Map;
import java.util.Optional;
import org.eclipse.milo.opcua.stack.core.types.builtin.ExpandedNodeId;
import org.jspecify.annotations.Nullable;

/**
 * Where each tag is on the PLC.
 *
 * @param pattern a node id with {@code {tag}} where a tag's name goes, or {@code {"tag"}} for Siemens's quotes round
 *     each part of it; or {@code path=} and the names that lead from Objects to the tags
 * @param exceptions node ids by the name of a tag or of a whole array, which come before the pattern
 */
public record NodeNames(@Nullable String pattern, Map<String, String> exceptions) {
    public static final String PATH = "path=";

    private static final String PLAIN = "{tag}";
    private static final String QUOTED = "{\"tag\"}";

    public NodeNames(String pattern) {
        this(pattern, Map.of());
    }

    /** @param name of a tag, or of an array such as {@code Lane1.Command} */
    public Optional<String> of(String name) {
        return Optional.ofNullable(exceptions.get(name))
                .or(() -> Optional.ofNullable(pattern)
                        .map(text ->
                                text.replace(PLAIN, name).replace(QUOTED, name.replaceAll("[A-Za-z]\\w*", "\"$0\""))));
    }

    public static boolean isPattern(String text) {
        return (text.contains(PLAIN) || text.contains(QUOTED))
                && isNode(new NodeNames(text).of(Tag.EPOCH.name()).orElseThrow());
    }

    public static boolean isNode(String text) {
        try {
            return text.startsWith(PATH) || ExpandedNodeId.parse(text).isLocal();
        } catch (RuntimeException e) {
            return false;
        }
    }
}
