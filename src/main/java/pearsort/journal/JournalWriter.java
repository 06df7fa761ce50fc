package pearsort.journal;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import pearsort.detect.Role;
import pearsort.grade.Reason;
import pearsort.line.Decision;
import pearsort.line.LineObserver;
import pearsort.plc.CommandWord;
import pearsort.plc.LaneState;
import pearsort.track.Sight;

/** Takes what the line says into the ledger, and on its own thread writes that to the journal four times a second. */
final class JournalWriter implements LineObserver, AutoCloseable {
    private static final long FLUSH_MILLIS = 250;
    private static final long RETRY_NANOS = TimeUnit.SECONDS.toNanos(2);
    private static final long STALL_NANOS = TimeUnit.SECONDS.toNanos(5);
    private static final long PRUNE_NANOS = TimeUnit.SECONDS.toNanos(5);

    private final Database journal;
    private final Ledger ledger;
    private final AlarmBoard alarms;
    private final PictureKeeper pictures;
    private final @Nullable Duration keepFruit;
    private final Chore chore = new Chore("journal", FLUSH_MILLIS, this::flushUnlessResting);
    private volatile long triedNanos = System.nanoTime();
    private long prunedNanos = triedNanos - PRUNE_NANOS;
    private boolean hasFailed;
    private long alarmsStored;

    JournalWriter(
            Database journal, Ledger ledger, AlarmBoard alarms, PictureKeeper pictures, @Nullable Duration keepFruit) {
        this.journal = journal;
        this.ledger = ledger;
        this.alarms = alarms;
        this.pictures = pictures;
        this.keepFruit = keepFruit;
        chore.start();
    }

    /** Settles what a daemon that was killed left open. */
    static void recover(Sql sql) {
        List<FruitRecord> left = FruitTable.leftInFlight(sql).stream()
                .map(fruit -> fruit.settled(Outcome.UNCONFIRMED, null))
                .toList();
        Counts counts = new Counts();
        left.forEach(fruit -> counts.add(fruit.lot(), fruit));
        FruitTable.store(sql, left);
        counts.store(sql);
        Lots.unfrozen(sql).forEach(lot -> Reports.freeze(sql, lot));
    }

    @Override
    public void frameSeen(int lane, Sight sight) {
        ledger.setFruitInSight(
                lane,
                sight.detections().stream()
                        .anyMatch(found -> found.role() == Role.FRUIT && found.score() >= Drawing.LEAST_SCORE));
    }

    @Override
    public void written(Decision decision, long nanos) {
        long firstSeenNanos = decision.looks().stream()
                .mapToLong(look -> look.sight().nanos())
                .min()
                .orElse(nanos);
        FruitRecord fruit = ledger.written(decision, firstSeenNanos, Instant.now());
        if (fruit.id() != 0) {
            pictures.offer(fruit, decision.looks());
        } else if (decision.verdict().reason() != Reason.EMPTY) {
            alarms.repeat(Trouble.RECORDS_LOST, ledger.lost());
        }
        if (System.nanoTime() - triedNanos > STALL_NANOS) {
            alarms.repeat(Trouble.JOURNAL_STALLED, Ledger.MOST_WAITING);
        }
    }

    @Override
    public void echoed(Decision decision, CommandWord echo) {
        ledger.settle(decision, Outcome.of(decision, echo), echo);
    }

    @Override
    public void unconfirmed(Decision decision) {
        ledger.settle(decision, Outcome.UNCONFIRMED, null);
    }

    @Override
    public void unsorted(int lane, long carriers) {
        ledger.unsorted(lane, carriers);
    }

    @Override
    public void stateChanged(int lane, LaneState state, String note) {
        ledger.setSorting(lane, state.isSorting());
    }

    private synchronized void flushUnlessResting() {
        if (!hasFailed || System.nanoTime() - triedNanos >= RETRY_NANOS) {
            flush();
        }
    }

    synchronized void flush() {
        Ledger.Batch batch = ledger.take(System.nanoTime());
        AlarmBoard.Changes changes = alarms.since(alarmsStored);
        try {
            if (!batch.isEmpty() || !changes.alarms().isEmpty()) {
                journal.change(sql -> {
                    FruitTable.store(sql, batch.fruit().values());
                    batch.counts().store(sql);
                    batch.settledLots().forEach(lot -> Reports.freeze(sql, lot));
                    changes.alarms().forEach(alarm -> alarm.store(sql));
                    prune(sql);
                });
            }
            alarmsStored = changes.revision();
            hasFailed = false;
            alarms.clear(Trouble.JOURNAL_UNWRITABLE);
        } catch (RuntimeException e) {
            hasFailed = true;
            ledger.giveBack(batch);
            alarms.raise(Trouble.JOURNAL_UNWRITABLE, e.getMessage(), Ledger.MOST_WAITING);
        }
        triedNanos = System.nanoTime();
    }

    private void prune(Sql sql) {
        if (keepFruit != null && System.nanoTime() - prunedNanos >= PRUNE_NANOS) {
            prunedNanos = System.nanoTime();
            FruitTable.prune(sql, Instant.now().minus(keepFruit));
        }
    }

    @Override
    public void close() {
        chore.close();
        ledger.abandon();
        flush();
    }
}
