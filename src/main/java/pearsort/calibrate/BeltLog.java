package pearsort.calibrate;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.TimeUnit;

/** Where the belt was during a run, in carriers, and where fruit were seen. One thread may add each. */
public final class BeltLog {
    /** @param x of a fruit's centre, in the strip */
    public record Seen(long nanos, double x) {}

    private final NavigableMap<Long, Double> carriers = new ConcurrentSkipListMap<>();
    private final Queue<Seen> sightings = new ConcurrentLinkedQueue<>();

    public void position(long nanos, double position) {
        carriers.put(nanos, position);
    }

    public void fruit(long nanos, double x) {
        sightings.add(new Seen(nanos, x));
    }

    /** Those for which the belt's position is known from this long before. */
    List<Seen> sightings(long leadNanos) {
        return sightings.stream()
                .filter(seen -> carriers.floorKey(seen.nanos() - leadNanos) != null
                        && carriers.ceilingKey(seen.nanos()) != null)
                .toList();
    }

    double carriersAt(long nanos) {
        Map.Entry<Long, Double> before = Objects.requireNonNullElse(carriers.floorEntry(nanos), carriers.firstEntry());
        Map.Entry<Long, Double> after = carriers.higherEntry(before.getKey());
        return after == null
                ? before.getValue()
                : before.getValue()
                        + (after.getValue() - before.getValue())
                                * Math.max(0, nanos - before.getKey())
                                / (after.getKey() - before.getKey());
    }

    /** Over a span long enough to hide the steps of the PLC's scan. */
    double carriersASecond(long nanos) {
        long half = TimeUnit.MILLISECONDS.toNanos(50);
        return (carriersAt(nanos + half) - carriersAt(nanos - half)) / (2 * half / 1e9);
    }
}
