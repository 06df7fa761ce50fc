package pearsort.sim.plc;

import java.util.List;
import java.util.function.UnaryOperator;
import pearsort.plc.NodeNames;
import pearsort.plc.Tag;

/**
 * One instance of the tags: one PC's share of a PLC.
 *
 * @param folder the names that lead to it from Objects, with slashes between
 * @param nodeIds gives the node id of a tag's or an array's name
 */
public record TagBlock(TagMemory memory, List<Tag> tags, String folder, UnaryOperator<String> nodeIds) {
    public static TagBlock of(PlcProgram program) {
        return of(program, "Pearsort", PlcServer.TAGS);
    }

    /** @param pattern as in {@code plc.tags} */
    public static TagBlock of(PlcProgram program, String folder, String pattern) {
        NodeNames names = new NodeNames(pattern);
        return new TagBlock(
                program,
                Tag.all(program.layout().lanes(), program.layout().slots()),
                folder,
                name -> names.of(name).orElseThrow());
    }
}
