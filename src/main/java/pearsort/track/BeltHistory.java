package pearsort.track;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * The last seconds of the belt's position, against our own clock. Positions are in carriers, and do not wrap.
 *
 * <p>A small PLC's server copies its tags only every so often. That shows as a position that is held and then leaps,
 * and from then on a reading is known only to be newer than the last one that differed from it.
 */
public final class BeltHistory {
    /** How old a value may be when the server gets it: about a scan. */
    private static final long SCAN_NANOS = TimeUnit.MILLISECONDS.toNanos(8);

    private static final double LEAP = 8 / 256.0;
    private static final int READINGS_TO_SEEM_LIVE = 30;
    /** An encoder at rest may flicker by this much. */
    private static final double FLICKER = 2.5 / 256;

    private static final int SAMPLES_KEPT = 1024;

    /**
     * The PLC's tags as they were at some time from one instant to another.
     *
     * @param highWater the furthest that the belt had come
     * @param stillSinceNanos since when it had stood here
     */
    record Sample(long fromNanos, long toNanos, double position, double highWater, long stillSinceNanos) {
        long middleNanos() {
            return fromNanos + (toNanos - fromNanos) / 2;
        }
    }

    private final Deque<Sample> samples = new ArrayDeque<>();
    private long lastAskedNanos;
    private long lastBeat;
    private boolean isFresh;
    private boolean wasHeld;
    private int liveReadings;
    private double restingAt;
    private double carriersASecond;
    private long nanos;

    /** For when positions from before mean nothing any more. */
    public void clear() {
        samples.clear();
        liveReadings = 0;
    }

    public void add(long askedNanos, long answeredNanos, double position, long plcBeat, double speed) {
        Sample last = samples.peekLast();
        double moved = last == null ? 0 : Math.abs(position - last.position());
        liveReadings =
                wasHeld && moved >= LEAP ? 0 : Math.min(READINGS_TO_SEEM_LIVE, liveReadings + (moved > 0 ? 1 : 0));
        wasHeld = last != null && moved == 0;
        isFresh = last == null || moved > 0 || plcBeat != lastBeat;
        if (isFresh) {
            boolean isStill = last != null && Math.abs(position - restingAt) <= FLICKER;
            restingAt = isStill ? restingAt : position;
            boolean isLive = last == null || liveReadings >= READINGS_TO_SEEM_LIVE;
            samples.add(new Sample(
                    (isLive ? askedNanos : lastAskedNanos) - SCAN_NANOS,
                    answeredNanos,
                    position,
                    last == null ? position : Math.max(position, last.highWater()),
                    last != null && isStill ? last.stillSinceNanos() : answeredNanos));
            if (samples.size() > SAMPLES_KEPT) {
                samples.remove();
            }
        }
        lastAskedNanos = askedNanos;
        lastBeat = plcBeat;
        carriersASecond = speed;
        nanos = answeredNanos;
    }

    public Motion motion() {
        Sample last = samples.peekLast();
        return last == null
                ? new Motion(nanos, 0, 0, nanos)
                : new Motion(last.middleNanos(), last.position(), carriersASecond, last.stillSinceNanos());
    }

    /** When the last reading came. */
    long nanos() {
        return nanos;
    }

    /** Whether the last reading showed anything new, and so is {@link #last}. */
    boolean isFresh() {
        return isFresh;
    }

    Sample last() {
        return samples.getLast();
    }

    /** In order, the samples from one time to another, with the nearest on either side where there is one. */
    List<Sample> around(long fromNanos, long toNanos) {
        Deque<Sample> found = new ArrayDeque<>();
        for (Iterator<Sample> newestFirst = samples.descendingIterator(); newestFirst.hasNext(); ) {
            Sample sample = newestFirst.next();
            if (sample.fromNanos() >= toNanos) {
                found.clear();
            }
            found.addFirst(sample);
            if (sample.toNanos() <= fromNanos) {
                break;
            }
        }
        return List.copyOf(found);
    }
}
