package pearsort.journal;

import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pearsort.line.Alarm;
import pearsort.line.LineObserver;
import pearsort.plc.LaneState;

/**
 * The alarms of now. They live in memory, so that they work on a full disk; the journal and the broker fetch what has
 * changed. One that comes again before it was acknowledged is counted, not listed twice.
 */
public final class AlarmBoard implements LineObserver {
    static final int MOST_KEPT = 1000;

    private static final Logger LOG = LoggerFactory.getLogger(AlarmBoard.class);
    private static final String LANE_FAULT = "lane_fault";
    /** An alarm that is repeated while it lasts has cleared after this much silence. */
    private static final long SILENCE_NANOS = TimeUnit.SECONDS.toNanos(5);

    /** @param revision to ask with next time */
    public record Changes(List<AlarmRecord> alarms, long revision) {}

    private record Key(int lane, String code) {}

    private record Entry(AlarmRecord alarm, long revision) {}

    private final LongSupplier clock;
    private final NavigableMap<Long, Entry> entries = new TreeMap<>();
    private final Map<Key, AlarmRecord> open = new HashMap<>();
    private final Map<Key, Long> repeatedNanos = new HashMap<>();
    private long lastId;
    private long revision;

    /** Of the last run's alarms, those that nobody acknowledged are shown again, as cleared. */
    AlarmBoard(List<AlarmRecord> stored, LongSupplier clock) {
        this.clock = clock;
        lastId = stored.stream().mapToLong(AlarmRecord::id).max().orElse(0);
        stored.stream()
                .filter(AlarmRecord::needsAttention)
                .forEach(alarm -> put(alarm.lasts() ? alarm.cleared(Instant.now()) : alarm));
    }

    @Override
    public synchronized void alarm(int lane, Alarm alarm) {
        Key key = new Key(lane, Json.word(alarm));
        expire();
        raise(key, AlarmRecord.Severity.WARNING, alarm.cause(), alarm.remedy());
        repeatedNanos.put(key, clock.getAsLong());
    }

    @Override
    public synchronized void stateChanged(int lane, LaneState state, String note) {
        Key key = new Key(lane, LANE_FAULT);
        if (state == LaneState.FAULT) {
            raise(
                    key,
                    AlarmRecord.Severity.FAULT,
                    "The lane does not sort: its fruit go to the fallback outlet.",
                    note);
        } else {
            clear(key);
        }
    }

    /** It lasts until it is cleared. */
    public synchronized void raise(Trouble trouble, @Nullable Object... details) {
        raise(keyOf(trouble), AlarmRecord.Severity.WARNING, trouble.cause(details), trouble.remedy);
    }

    private void raise(Key key, AlarmRecord.Severity severity, String cause, String remedy) {
        AlarmRecord known = open.get(key);
        AlarmRecord alarm = known != null
                ? known.again(cause, remedy)
                : new AlarmRecord(
                        ++lastId, key.lane(), key.code(), severity, cause, remedy, Instant.now(), 1, null, null, null);
        // A lane's own troubles are logged with its state.
        if (key.lane() == 0 && (known == null || !known.lasts())) {
            LOG.warn("{} {}", cause, remedy);
        }
        if (!alarm.equals(known)) {
            put(alarm);
        }
    }

    /** It lasts while it is repeated. */
    synchronized void repeat(Trouble trouble, @Nullable Object... details) {
        expire();
        raise(trouble, details);
        repeatedNanos.put(keyOf(trouble), clock.getAsLong());
    }

    private static Key keyOf(Trouble trouble) {
        return new Key(0, Json.word(trouble));
    }

    public synchronized void clear(Trouble trouble) {
        clear(keyOf(trouble));
    }

    private void clear(Key key) {
        AlarmRecord known = open.get(key);
        if (known != null && known.lasts()) {
            put(known.cleared(Instant.now()));
        }
    }

    private void expire() {
        long now = clock.getAsLong();
        for (Iterator<Map.Entry<Key, Long>> repeats = repeatedNanos.entrySet().iterator(); repeats.hasNext(); ) {
            Map.Entry<Key, Long> repeat = repeats.next();
            if (now - repeat.getValue() >= SILENCE_NANOS) {
                clear(repeat.getKey());
                repeats.remove();
            }
        }
    }

    private void put(AlarmRecord alarm) {
        Key key = new Key(alarm.lane(), alarm.code());
        if (alarm.needsAttention()) {
            open.put(key, alarm);
        } else {
            open.remove(key);
        }
        entries.put(alarm.id(), new Entry(alarm, ++revision));
        if (entries.size() > MOST_KEPT) {
            entries.values().stream()
                    .min(Comparator.comparingLong(Entry::revision))
                    .ifPresent(stalest -> entries.remove(stalest.alarm().id()));
        }
    }

    /** Acknowledges those of these that still wait for it. */
    public synchronized void acknowledge(Set<Long> ids, String user) {
        standing().stream()
                .filter(alarm -> ids.contains(alarm.id()) && alarm.acknowledgedAt() == null)
                .forEach(alarm -> put(alarm.acknowledged(Instant.now(), user)));
    }

    /** Those that last or wait to be acknowledged, the most pressing first. */
    public synchronized List<AlarmRecord> standing() {
        expire();
        return open.values().stream()
                .sorted(Comparator.comparing((AlarmRecord alarm) -> !alarm.lasts())
                        .thenComparing(AlarmRecord::severity)
                        .thenComparingLong(alarm -> -alarm.id()))
                .toList();
    }

    /** The present state of each alarm that has changed since that revision, oldest alarm first. */
    public synchronized Changes since(long seen) {
        expire();
        return new Changes(
                entries.values().stream()
                        .filter(entry -> entry.revision() > seen)
                        .map(Entry::alarm)
                        .toList(),
                revision);
    }
}
