package pearsort.camera.stream;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Counts exposures from their times, since a stream has no frame ids. A rate that changes for good is followed. */
final class Cadence {
    private static final int KEPT = 7;
    private static final double GAP = 1.7;

    private final Deque<Long> intervals = new ArrayDeque<>();
    private @Nullable Long lastNanos;

    /** How many exposures on from the last this one is: 1 unless some were lost. */
    long stepsTo(long nanos) {
        Long before = lastNanos;
        lastNanos = nanos;
        if (before == null || nanos <= before) {
            return 1;
        }
        intervals.add(nanos - before);
        if (intervals.size() > KEPT) {
            intervals.remove();
        }
        long usual = intervals.stream().sorted().toList().get(intervals.size() / 2);
        double steps = (nanos - before) / (double) usual;
        return steps < GAP ? 1 : Math.round(steps);
    }
}
