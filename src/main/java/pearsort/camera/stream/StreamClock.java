package pearsort.camera.stream;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import pearsort.camera.CameraException;
import pearsort.camera.ClockFit;

/**
 * Dates a stream's frames, and says when that cannot be trusted. A sender that works off a backlog, or falls behind,
 * does not keep pace with its own timestamps; fitted then, the backlog would pass for latency and shift every frame.
 */
final class StreamClock {
    private static final long SETTLING_NANOS = TimeUnit.MILLISECONDS.toNanos(500);
    private static final long SETTLED_SLACK_NANOS = TimeUnit.MILLISECONDS.toNanos(20);
    private static final long WATCH_NANOS = TimeUnit.SECONDS.toNanos(2);
    private static final long SLACK_NANOS = TimeUnit.MILLISECONDS.toNanos(40);

    /** A backlog that turns from growing to shrinking keeps pace for a moment, so a sender that has had one waits longer. */
    private static final long PROBATION_NANOS = TimeUnit.SECONDS.toNanos(3);

    private final AtomicBoolean hasLostPace;
    private ClockFit fit = new ClockFit();
    private boolean isStarted;
    private boolean isSettled;
    private long anchorOffsetNanos;
    private long anchorNanos;
    private long punctualNanos;

    /** @param hasLostPace the camera's, which outlasts a connection */
    StreamClock(AtomicBoolean hasLostPace) {
        this.hasLostPace = hasLostPace;
    }

    /** @throws CameraException if it was settled, and the stream has lost its pace */
    void add(long deviceNanos, long arrivalNanos) {
        fit.add(deviceNanos, arrivalNanos);
        long slack = isSettled ? SLACK_NANOS : SETTLED_SLACK_NANOS;
        boolean isPunctual = arrivalNanos - fit.local(deviceNanos) <= slack;
        punctualNanos = isPunctual ? arrivalNanos : punctualNanos;
        boolean hasCaughtUp = anchorOffsetNanos - fit.local(0) > slack;
        long spanNanos = isSettled ? WATCH_NANOS : hasLostPace.get() ? PROBATION_NANOS : SETTLING_NANOS;
        boolean isBehind = arrivalNanos - punctualNanos > Math.min(spanNanos, WATCH_NANOS);
        if (isSettled && (hasCaughtUp || isBehind)) {
            hasLostPace.set(true);
            throw new CameraException(
                    "its pictures do not keep pace with their timestamps; lower its size, frame rate or bit rate");
        }
        if (!isStarted || hasCaughtUp || isBehind) {
            fit = new ClockFit();
            fit.add(deviceNanos, arrivalNanos);
            isStarted = true;
            anchorAt(arrivalNanos);
        } else if (isPunctual && arrivalNanos - anchorNanos >= spanNanos) {
            hasLostPace.set(false);
            isSettled = true;
            anchorAt(arrivalNanos);
        }
    }

    private void anchorAt(long nanos) {
        anchorOffsetNanos = fit.local(0);
        anchorNanos = nanos;
        punctualNanos = nanos;
    }

    boolean isSettled() {
        return isSettled;
    }

    long local(long deviceNanos) {
        return fit.local(deviceNanos);
    }
}
