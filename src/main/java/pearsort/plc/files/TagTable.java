package pearsort.plc.files;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import pearsort.plc.Tag;

/** The tags as IEC structures and as a list, with what each one means. */
final class TagTable {
    private static final Map<String, String> MEANINGS = Map.ofEntries(
            Map.entry("Epoch", "0 until homed; its low three bits change whenever the belt's load is in doubt"),
            Map.entry("Position", "Travel in 1/256 carrier; wraps"),
            Map.entry("PlcBeat", "Counts while the PLC's program runs"),
            Map.entry("VisionBeat", "Counts while the daemon sorts"),
            Map.entry("State", "0 starting or stopped; 1 ready; 2 degraded; 3 fault"),
            Map.entry("Arm", "A change clears the slots; any but 0 starts the camera's pulses"),
            Map.entry("Armed", "The Arm that the PLC has acted on"),
            Map.entry("FirstTrigger", "Position of pulse 0"),
            Map.entry("TriggerCount", "Pulses since arming"),
            Map.entry("Command", "Carrier n's word in slot n modulo the array's length"),
            Map.entry("Echo", "The word that the PLC acted on"),
            Map.entry("ResultId", "10000 * (Epoch MOD 8 + 1) + carrier MOD 4096"),
            Map.entry("Cull", "Do not pack: a reject or a fallback"),
            Map.entry("Fallback", "Not graded: recirculate it or check it by hand"),
            Map.entry("Empty", "The carrier holds nothing"),
            Map.entry("Outlet", "1 to 31"),
            Map.entry("Turn", "Degrees counter-clockwise; 999 if unknown"),
            Map.entry("Valid", "The result's fields are complete and stand still"),
            Map.entry("Ack", "The ResultId that the PLC has taken"));

    private TagTable() {}

    /** A tag's or its array's own name, without its lane. */
    static String member(Tag tag) {
        return tag.array().orElse(tag.name()).replaceFirst(".*\\.", "");
    }

    static String meaning(Tag tag) {
        return requireNonNull(MEANINGS.get(member(tag)), tag.name());
    }

    private static String writer(Tag tag) {
        return tag.isWrittenByDaemon() ? "daemon" : "PLC";
    }

    /** As a template, with {n} for the lanes. */
    static String structures(int slots, boolean isPlain) {
        List<Tag> shared = Tag.all(0, slots);
        return String.join(
                "\n",
                structure("A lane's tags.", "PearsortLaneTags", members(Tag.all(1, slots), shared, slots)),
                structure(
                        "A lane's tags in the plain view.",
                        "PearsortPlainTags",
                        members(Tag.allPlain(1), shared, slots)),
                structure(
                        "The tag block: one for each PC.",
                        "PearsortTags",
                        members(shared, List.of(), slots) + "    Lane{n} : Pearsort" + (isPlain ? "Plain" : "Lane")
                                + "Tags;\n"));
    }

    private static String structure(String comment, String name, String members) {
        return "(* " + comment + " *)\nTYPE " + name + " :\nSTRUCT\n" + members + "END_STRUCT;\nEND_TYPE\n";
    }

    private static String members(List<Tag> tags, List<Tag> except, int slots) {
        return tags.stream()
                .filter(tag -> !except.contains(tag))
                .map(tag -> "    " + member(tag) + " : "
                        + (tag.array().isPresent() ? "ARRAY[0.." + (slots - 1) + "] OF " : "") + tag.typeName()
                        + "; (* From the " + writer(tag) + ". " + meaning(tag) + " *)\n")
                .distinct()
                .collect(Collectors.joining());
    }

    /** No field holds a comma or a quote. */
    static String csv(List<Tag> tags) {
        return tags.stream()
                .map(tag -> String.join(",", tag.name(), tag.typeName(), writer(tag), meaning(tag)) + "\n")
                .collect(Collectors.joining("", "Tag,Type,Written by,Meaning\n", ""));
    }
}
