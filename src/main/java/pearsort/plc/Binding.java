package pearsort.plc;

import org.jspecify.annotations.Nullable;

/**
 * Where a tag was looked for, and what was found.
 *
 * @param node as the config spells it, with the index range if the tag is part of an array that is one node
 * @param fault why the tag cannot be used, with the mend
 */
public record Binding(
        Tag tag,
        String node,
        String type,
        String access,
        @Nullable String fault) {}
