package pearsort.camera;

/**
 * Maps a camera's clock onto ours. Delay on the way is never negative, so the quickest arrival says most. That best
 * offset may creep up no faster than two crystals drift, so that a backlog is never taken for the clock.
 */
public final class ClockFit {
    private static final double MOST_DRIFT = 300e-6;

    private boolean isSet;
    private long offsetNanos;
    private long lastLocalNanos;

    /** The camera's clock showed this at the local time or before it. */
    public void add(long deviceNanos, long localNanos) {
        long seen = localNanos - deviceNanos;
        long crept = offsetNanos + (long) (MOST_DRIFT * Math.max(0, localNanos - lastLocalNanos));
        offsetNanos = isSet && crept - seen < 0 ? crept : seen;
        lastLocalNanos = isSet && localNanos - lastLocalNanos < 0 ? lastLocalNanos : localNanos;
        isSet = true;
    }

    public long local(long deviceNanos) {
        return deviceNanos + offsetNanos;
    }
}
