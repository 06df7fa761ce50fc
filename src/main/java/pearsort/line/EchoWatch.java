package pearsort.line;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import pearsort.plc.CommandWord;
import pearsort.plc.Conveyor;
import pearsort.plc.Reading;
import pearsort.plc.Tag;

/**
 * Accounts for each of a lane's carriers once: by the PLC's echo of it, as unconfirmed, or as unsorted. Pack-out is
 * counted from that, and not from intentions.
 */
final class EchoWatch {
    /** A slow server shows the echo a little after the position. */
    private static final int CARRIERS_OF_PATIENCE = 3;
    /** {@code Position} wraps after this many carriers. */
    private static final long WRAP = (1L << 32) / Tag.TICKS_A_CARRIER;

    private final int lane;
    private final Tag.Lane tags;
    private final int latchCarrier;
    private final Conveyor conveyor;
    private final LineObserver observer;
    private final Deque<Decision> awaited = new ArrayDeque<>();
    /** The first carrier that has had no word and is not yet counted, in the epoch below. */
    private long next;

    private int epoch;
    /** Words before this carrier were cleared from their slots on purpose. */
    private long voidedBefore = Long.MIN_VALUE;

    EchoWatch(int lane, Tag.Lane tags, int latchCarrier, Conveyor conveyor, LineObserver observer) {
        this.lane = lane;
        this.tags = tags;
        this.latchCarrier = latchCarrier;
        this.conveyor = conveyor;
        this.observer = observer;
    }

    long firstUnworded() {
        return next;
    }

    /** The word is on its way to the PLC. */
    void worded(long carrier) {
        countUnsortedBefore(carrier);
        next = carrier + 1;
    }

    /** The PLC has taken the word. */
    void expect(Decision decision) {
        awaited.add(decision.withoutLooks());
    }

    boolean isAwaiting() {
        return !awaited.isEmpty();
    }

    void slotsCleared() {
        voidedBefore = next;
    }

    /** The link or the belt's numbering is lost, and with it the echoes. */
    void giveUp() {
        awaited.forEach(observer::unconfirmed);
        awaited.clear();
    }

    /** Finds the count's place again on the belt's new scale. Within one epoch, what passed meanwhile is then counted. */
    void renumber() {
        giveUp();
        long ahead = Math.floorMod(next - latched() + WRAP / 2, WRAP) - WRAP / 2;
        next = latched()
                + (conveyor.epoch() == epoch
                                && epoch != 0
                                && ahead <= tags.commands().size() + 1
                        ? ahead
                        : 1);
        epoch = conveyor.epoch();
        voidedBefore = Long.MIN_VALUE;
    }

    /** The echo tags of the carriers that have passed the latch. */
    List<Tag> due() {
        return awaited.stream()
                .takeWhile(decision -> decision.carrier() <= latched())
                .map(decision -> tags.echo(decision.carrier()))
                .distinct()
                .toList();
    }

    void observe(Reading reading, Consumer<Alarm> alarms) {
        countUnsortedBefore(latched() + 1);
        while (!awaited.isEmpty() && awaited.element().carrier() <= latched()) {
            Decision decision = awaited.element();
            Long bits = reading.values().get(tags.echo(decision.carrier()));
            if (bits == null) {
                return;
            }
            CommandWord echo = CommandWord.decode(bits);
            boolean isThere = echo.outlet() != 0 && echo.isFor(decision.carrier(), conveyor.epoch());
            if (!isThere && latched() - decision.carrier() < CARRIERS_OF_PATIENCE) {
                return;
            }
            awaited.remove();
            if (isThere) {
                observer.echoed(decision, echo);
            } else {
                observer.unconfirmed(decision);
            }
            if (!echo.equals(decision.word()) && decision.carrier() >= voidedBefore) {
                alarms.accept(Alarm.ECHO_DIFFERS);
            }
        }
    }

    private void countUnsortedBefore(long carrier) {
        if (carrier > next && epoch != 0) {
            observer.unsorted(lane, carrier - next);
        }
        next = Math.max(next, carrier);
    }

    private long latched() {
        return Math.floorDiv(conveyor.highWater(), Tag.TICKS_A_CARRIER) - latchCarrier;
    }
}
