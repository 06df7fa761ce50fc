package pearsort.plc;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Hands one lane's words to the PLC one at a time: the fields, then {@code Valid}, and on its {@code Ack} no {@code
 * Valid}. Each is a call of its own, since one call's writes land in any order. So fields never change under {@code
 * Valid}, and a result cannot be read with the id of another. It has no I/O.
 */
final class Handshake {

    private static final int CARRIERS_GIVEN_UP = 2;

    private enum Step {
        LOWER_VALID,
        FILL,
        RAISE_VALID,
        AWAIT_ACK
    }

    private final Tag.Plain tags;
    private final Tag.Lane lane;
    private final int latchCarrier;
    private final List<CommandWord> waiting = new ArrayList<>();
    private final Map<Tag, Long> echoes = new HashMap<>();
    private Step step = Step.LOWER_VALID;
    private @Nullable CommandWord filled;
    private @Nullable CommandWord offered;
    private long nextLatched;
    private int epoch;

    Handshake(int number, int slots, int latchCarrier) {
        tags = Tag.Plain.of(number);
        lane = Tag.Lane.of(number, slots);
        this.latchCarrier = latchCarrier;
    }

    Tag.Plain tags() {
        return tags;
    }

    Tag.Lane lane() {
        return lane;
    }

    void queue(CommandWord word) {
        waiting.add(word);
    }

    /** As a change of {@code Arm} clears the slots. */
    void clear() {
        waiting.clear();
        echoes.clear();
        offered = null;
        step = Step.LOWER_VALID;
    }

    /** The last word in this slot that the PLC acknowledged. */
    long echo(Tag slot) {
        return echoes.getOrDefault(slot, 0L);
    }

    void observe(Reading reading) {
        epoch = (int) reading.of(Tag.EPOCH);
        nextLatched = reading.of(Tag.POSITION) / Tag.TICKS_A_CARRIER - latchCarrier + 1;
        waiting.removeIf(this::isMissed);
        if (offered == null) {
            return;
        }
        // An acknowledge given at the latch may show a little after the position, when the result is withdrawn.
        boolean isTaken = reading.of(tags.ack()) == PlainResult.idOf(offered);
        if (isTaken) {
            echoes.put(lane.echo(offered.carrier()), offered.encode());
        }
        if (step == Step.AWAIT_ACK && (isTaken || isMissed(offered))) {
            step = Step.LOWER_VALID;
            // After a miss the next in line is as close to its latch, and serving it would make all the rest late.
            waiting.removeIf(word -> !isTaken && carriersToLatch(word) < CARRIERS_GIVEN_UP);
        }
    }

    private int carriersToLatch(CommandWord word) {
        return Math.floorMod(word.carrier() - nextLatched, CommandWord.CARRIERS);
    }

    private boolean isMissed(CommandWord word) {
        return carriersToLatch(word) >= CommandWord.CARRIERS / 2 || !word.isFor(word.carrier(), epoch);
    }

    /** What to write now, in one call that must have ended before this is asked again. */
    Map<Tag, Long> next() {
        if (step == Step.LOWER_VALID) {
            step = Step.FILL;
            return Map.of(tags.valid(), 0L);
        }
        if (step == Step.FILL && !waiting.isEmpty()) {
            CommandWord word = Collections.min(waiting, Comparator.comparingInt(this::carriersToLatch));
            waiting.remove(word);
            filled = word;
            step = Step.RAISE_VALID;
            return PlainResult.fields(tags, word);
        }
        if (step == Step.RAISE_VALID) {
            offered = filled;
            step = Step.AWAIT_ACK;
            return Map.of(tags.valid(), 1L);
        }
        return Map.of();
    }
}
