package pearsort.plc;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How to reach the PLC.
 *
 * @param security null for none
 * @param plain null unless results go one at a time through the plain view, in place of command words
 */
public record PlcSettings(
        String endpoint,
        NodeNames nodes,
        int slots,
        @Nullable Security security,
        @Nullable Plain plain) {
    /** @param latchCarrier where a result that has not been taken is withdrawn */
    public record Plain(int latchCarrier) {}

    /** Command words, as an anonymous user, with certificates in {@code pkiFolder} or with no security. */
    public PlcSettings(String endpoint, String tags, int slots, @Nullable Path pkiFolder) {
        this(endpoint, new NodeNames(tags), slots, pkiFolder == null ? null : new Security(pkiFolder, null), null);
    }

    /** The tags that the PLC must show. */
    public List<Tag> tags(int lanes) {
        return plain == null ? Tag.all(lanes, slots) : Tag.allPlain(lanes);
    }
}
