package pearsort.plc;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * How to reach the PLC.
 *
 * @param tags a node id with {@code {tag}} where a tag's name goes
 * @param pkiFolder where certificates are kept; null for no security
 */
public record PlcSettings(
        String endpoint, String tags, int slots, @Nullable Path pkiFolder) {
    public static final String PLACEHOLDER = "{tag}";

    public String nodeIdOf(Tag tag) {
        return tags.replace(PLACEHOLDER, tag.name());
    }

    public boolean hasValidNodeIds() {
        try {
            org.eclipse.milo.opcua.stack.core.types.builtin.ExpandedNodeId.parse(nodeIdOf(Tag.EPOCH));
            return tags.contains(PLACEHOLDER);
        } catch (RuntimeException e) {
            return false;
        }
    }
}
