package pearsort.journal;

import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import pearsort.grade.Reason;
import pearsort.line.Decision;
import pearsort.plc.CommandWord;

/**
 * What the journal has yet to write, and which lot each fruit belongs to. It has no I/O, and is handed the time.
 *
 * <p>A fruit belongs to the lot that was open when the camera first saw it. An ended lot is settled once no lane can
 * still hold one of its fruit, which on a stopped belt may take until the morning.
 */
final class Ledger {
    /** Beyond this many waiting fruit, new ones are only counted. */
    static final int MOST_WAITING = 20_000;

    /** A fruit that has just left the picture is decided within this time. */
    private static final long DECIDING_NANOS = TimeUnit.SECONDS.toNanos(2);

    /** @param settledLots those whose last counts are in this batch or an earlier one */
    record Batch(Map<Long, FruitRecord> fruit, Counts counts, List<Long> settledLots) {
        Batch() {
            this(new LinkedHashMap<>(), new Counts(), new ArrayList<>());
        }

        boolean isEmpty() {
            return fruit.isEmpty() && counts.isEmpty() && settledLots.isEmpty();
        }
    }

    private record Start(long lot, long nanos) {}

    private record Carrier(int lane, long number) {}

    private static final class Lane {
        boolean isSorting;
        boolean hasFruitInSight;
        long lotLastWritten;
    }

    private final Deque<Start> unsettled = new ArrayDeque<>();
    private final Map<Carrier, FruitRecord> inFlight = new HashMap<>();
    private final Map<Integer, Lane> lanes = new HashMap<>();
    private Batch waiting = new Batch();
    private int beingWritten;
    private long lastId;
    private long lost;

    Ledger(long lot, long lastId) {
        this.lastId = lastId;
        unsettled.add(new Start(lot, 0));
    }

    private Lane lane(int number) {
        return lanes.computeIfAbsent(number, unused -> new Lane());
    }

    synchronized void startLot(long lot, long nanos) {
        unsettled.add(new Start(lot, nanos));
    }

    synchronized void setSorting(int lane, boolean isSorting) {
        lane(lane).isSorting = isSorting;
    }

    synchronized void setFruitInSight(int lane, boolean hasFruit) {
        lane(lane).hasFruitInSight = hasFruit;
    }

    synchronized FruitRecord written(Decision decision, long firstSeenNanos, Instant now) {
        long lot = unsettled.getFirst().lot();
        for (Start start : unsettled) {
            lot = firstSeenNanos - start.nanos() >= 0 ? start.lot() : lot;
        }
        lane(decision.lane()).lotLastWritten = lot;
        boolean isLoaded = decision.verdict().reason() != Reason.EMPTY;
        boolean hasRoom = waiting.fruit().size() + beingWritten < MOST_WAITING;
        FruitRecord fruit = FruitRecord.inFlight(isLoaded && hasRoom ? ++lastId : 0, now, lot, decision);
        lost += isLoaded && !hasRoom ? 1 : 0;
        keep(fruit);
        inFlight.put(new Carrier(decision.lane(), decision.carrier()), fruit);
        return fruit;
    }

    synchronized void settle(Decision decision, Outcome outcome, @Nullable CommandWord echo) {
        FruitRecord fruit = inFlight.remove(new Carrier(decision.lane(), decision.carrier()));
        if (fruit != null) {
            count(fruit.settled(outcome, echo));
        }
    }

    /** No echo will come any more. */
    synchronized void abandon() {
        inFlight.values().forEach(fruit -> count(fruit.settled(Outcome.UNCONFIRMED, null)));
        inFlight.clear();
        lanes.clear();
    }

    private void count(FruitRecord fruit) {
        keep(fruit);
        // No lot waits for an empty carrier, so its own may be frozen by now.
        waiting.counts().add(Math.max(fruit.lot(), unsettled.getFirst().lot()), fruit);
    }

    private void keep(FruitRecord fruit) {
        if (fruit.id() != 0) {
            waiting.fruit().put(fruit.id(), fruit);
        }
    }

    synchronized void unsorted(int lane, long carriers) {
        waiting.counts().addUnsorted(unsettled.getLast().lot(), lane, carriers);
    }

    /** Fruit that are counted but have no record of their own. */
    synchronized long lost() {
        return lost;
    }

    /** The caller must write it, or give it back. */
    synchronized Batch take(long nanos) {
        while (unsettled.size() > 1 && isSettled(unsettled.getFirst().lot(), nanos)) {
            waiting.settledLots().add(unsettled.removeFirst().lot());
        }
        Batch taken = waiting;
        waiting = new Batch();
        beingWritten = taken.fruit().size();
        return taken;
    }

    private boolean isSettled(long lot, long nanos) {
        long endNanos = unsettled.stream().skip(1).findFirst().orElseThrow().nanos();
        boolean hadTimeToDecide = nanos - endNanos >= DECIDING_NANOS;
        return inFlight.values().stream()
                        .noneMatch(
                                fruit -> fruit.lot() == lot && fruit.verdict().reason() != Reason.EMPTY)
                && lanes.values().stream()
                        .allMatch(lane -> lane.lotLastWritten > lot
                                || !lane.isSorting
                                || (hadTimeToDecide && !lane.hasFruitInSight));
    }

    synchronized void giveBack(Batch unwritten) {
        unwritten.fruit().putAll(waiting.fruit());
        unwritten.counts().addAll(waiting.counts());
        unwritten.settledLots().addAll(waiting.settledLots());
        waiting = unwritten;
        beingWritten = 0;
    }
}
