package pearsort.plc;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * One of the contract's tags. The table of them is written here once, for both sides.
 *
 * @param bits 1 for a BOOL, 16 for a UINT, 32 for a UDINT
 */
public record Tag(String name, int bits, boolean isWrittenByDaemon) {
    /** {@code Position} counts this many to a carrier. */
    public static final int TICKS_A_CARRIER = 256;

    public static final Tag EPOCH = new Tag("Epoch", 16, false);
    public static final Tag POSITION = new Tag("Position", 32, false);
    public static final Tag PLC_BEAT = new Tag("PlcBeat", 16, false);
    public static final Tag VISION_BEAT = new Tag("VisionBeat", 16, true);

    /** A lane's tags; lanes count from 1. */
    public record Lane(
            Tag state, Tag arm, Tag armed, Tag firstTrigger, Tag triggerCount, List<Tag> commands, List<Tag> echoes) {
        public static Lane of(int lane, int slots) {
            String prefix = "Lane" + lane + ".";
            return new Lane(
                    new Tag(prefix + "State", 16, true),
                    new Tag(prefix + "Arm", 16, true),
                    new Tag(prefix + "Armed", 16, false),
                    new Tag(prefix + "FirstTrigger", 32, false),
                    new Tag(prefix + "TriggerCount", 32, false),
                    IntStream.range(0, slots)
                            .mapToObj(slot -> new Tag(prefix + "Command[" + slot + "]", 32, true))
                            .toList(),
                    IntStream.range(0, slots)
                            .mapToObj(slot -> new Tag(prefix + "Echo[" + slot + "]", 32, false))
                            .toList());
        }

        public Tag command(long carrier) {
            return commands.get(Math.floorMod(carrier, commands.size()));
        }

        public Tag echo(long carrier) {
            return echoes.get(Math.floorMod(carrier, echoes.size()));
        }
    }

    /** What a lane shows in the plain view, in place of its two arrays. */
    public record Plain(Tag resultId, Tag cull, Tag fallback, Tag empty, Tag outlet, Tag turn, Tag valid, Tag ack) {
        public static Plain of(int lane) {
            String prefix = "Lane" + lane + ".";
            return new Plain(
                    new Tag(prefix + "ResultId", 32, true),
                    new Tag(prefix + "Cull", 1, true),
                    new Tag(prefix + "Fallback", 1, true),
                    new Tag(prefix + "Empty", 1, true),
                    new Tag(prefix + "Outlet", 16, true),
                    new Tag(prefix + "Turn", 16, true),
                    new Tag(prefix + "Valid", 1, true),
                    new Tag(prefix + "Ack", 32, false));
        }

        public List<Tag> all() {
            return List.of(resultId, cull, fallback, empty, outlet, turn, valid, ack);
        }
    }

    public static List<Tag> allPlain(int lanes) {
        List<Tag> tags = all(lanes, 0);
        IntStream.rangeClosed(1, lanes)
                .forEach(lane -> tags.addAll(Plain.of(lane).all()));
        return tags;
    }

    public static List<Tag> all(int lanes, int slots) {
        List<Tag> tags = new ArrayList<>(List.of(EPOCH, POSITION, PLC_BEAT, VISION_BEAT));
        for (int number = 1; number <= lanes; number++) {
            Lane lane = Lane.of(number, slots);
            tags.addAll(List.of(lane.state(), lane.arm(), lane.armed(), lane.firstTrigger(), lane.triggerCount()));
            tags.addAll(lane.commands());
            tags.addAll(lane.echoes());
        }
        return tags;
    }

    /** The value as the tag holds it, unsigned. */
    public long wrap(long value) {
        return value & ((1L << bits) - 1);
    }

    public String typeName() {
        return bits == 1 ? "BOOL" : bits == 16 ? "UINT" : "UDINT";
    }

    /** The name of the array, if this is an element of one. */
    public Optional<String> array() {
        return name.endsWith("]") ? Optional.of(name.substring(0, name.indexOf('['))) : Optional.empty();
    }

    /** An element's place in its array. */
    public int index() {
        return Integer.parseInt(name, name.indexOf('[') + 1, name.length() - 1, 10);
    }
}
