package pearsort.line;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Random;
import java.util.TreeMap;
import pearsort.plc.CommandWord;
import pearsort.plc.Reading;
import pearsort.plc.Tag;
import pearsort.sim.plc.PlcProgram;

/** Stands in for OPC UA between the controller and a PLC program, under a fake clock. */
final class FakeWire {
    /** The PLC's rules that keep a stale word from being acted on. A test breaks each, to see the check fail. */
    enum Rule {
        CARRIER(0xfff00000L),
        EPOCH(0xe0000L);

        final long bits;

        Rule(long bits) {
            this.bits = bits;
        }
    }

    boolean isUp = true;
    long writeNanos;
    long samplingNanos;
    /** Of writes that fail, and say so. */
    double failingShare;
    /** Of writes that are called done, and never land. */
    double vanishingShare;
    /** Of calls that time out, and land all the same, up to this long after, in any order. */
    double strayShare;

    long mostStrayNanos = 6_000_000_000L;

    private record Write(Tag tag, long value) {}

    private final PlcProgram plc;
    private final List<Tag> tags;
    private final Random random;
    private final NavigableMap<Long, List<Write>> strays = new TreeMap<>();
    private final Map<Tag, Long> sampled = new HashMap<>();
    private Controller.Output waiting = empty();
    private Controller.Output underWay = empty();
    private long doneNanos;
    private long sampledNanos;

    FakeWire(PlcProgram plc, long seed) {
        this.plc = plc;
        tags = Tag.all(plc.layout().lanes(), plc.layout().slots());
        random = new Random(seed);
    }

    private static Controller.Output empty() {
        return new Controller.Output(new LinkedHashMap<>(), new ArrayList<>());
    }

    void tick(long nanos) {
        if (samplingNanos > 0 && nanos - sampledNanos >= samplingNanos) {
            sampledNanos = nanos;
            tags.forEach(tag -> sampled.put(tag, plc.get(tag)));
        }
        while (!strays.isEmpty() && strays.firstKey() <= nanos) {
            strays.pollFirstEntry().getValue().forEach(write -> plc.set(write.tag(), write.value()));
        }
    }

    Reading read(List<Tag> wanted, long nanos) {
        Map<Tag, Long> values = new HashMap<>();
        wanted.forEach(tag -> values.put(tag, samplingNanos > 0 ? sampled.getOrDefault(tag, 0L) : plc.get(tag)));
        return new Reading(values, nanos + 1000, nanos + 2000);
    }

    /** As {@link PlcWriter} does. Returns false if the session is lost. */
    boolean write(Controller controller, Controller.Output output, long nanos) {
        waiting.writes().putAll(output.writes());
        waiting.decisions().addAll(output.decisions());
        if (underWay.writes().isEmpty()) {
            underWay = waiting;
            waiting = empty();
            doneNanos = nanos + writeNanos;
        }
        if (underWay.writes().isEmpty() || nanos < doneNanos) {
            return true;
        }
        boolean strays = random.nextDouble() < strayShare;
        boolean isWhole = !strays;
        for (Map.Entry<Tag, Long> write : underWay.writes().entrySet()) {
            if (strays) {
                this.strays
                        .computeIfAbsent(nanos + random.nextLong(mostStrayNanos), at -> new ArrayList<>())
                        .add(new Write(write.getKey(), write.getValue()));
            } else if (random.nextDouble() < failingShare) {
                isWhole = false;
            } else if (random.nextDouble() >= vanishingShare) {
                plc.set(write.getKey(), write.getValue());
            }
        }
        if (isWhole) {
            controller.written(underWay.decisions(), nanos);
        }
        underWay = empty();
        return isWhole;
    }

    void dropSession() {
        waiting = empty();
        underWay = empty();
    }

    /** Makes the word that is about to be latched pass this rule, as a PLC without the rule would let it. */
    void waive(Rule rule, Tag slot, long carrier) {
        long fitting = new CommandWord((int) (carrier & 4095), (int) plc.get(Tag.EPOCH) % 8, 0, 0, 0, false).encode();
        plc.set(slot, (plc.get(slot) & ~rule.bits) | (fitting & rule.bits));
    }
}
