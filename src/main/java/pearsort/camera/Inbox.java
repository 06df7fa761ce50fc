package pearsort.camera;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import pearsort.picture.Picture;

/**
 * The frames between a link's thread and the caller's. It numbers them from the restart and leaves no number out: a
 * frame that never came, or whose picture there is no room or time for, goes on without a picture.
 */
final class Inbox {
    private static final long STALE_NANOS = TimeUnit.MILLISECONDS.toNanos(500);
    private static final long MOST_BYTES = 128 << 20;
    private static final int FREE_PICTURES = 3;
    private static final int MOST_FRAMES = 1000;

    private final boolean isTriggered;
    /** Older than all of {@link #fresh}. */
    private final Deque<Frame> emptied = new ArrayDeque<>();

    private final Deque<Frame> fresh = new ArrayDeque<>();
    private boolean isWanted;
    private long sinceNanos;
    private long origin;
    private @Nullable Frame last;

    Inbox(boolean isTriggered) {
        this.isTriggered = isTriggered;
    }

    synchronized void restart(long nanos) {
        emptied.clear();
        fresh.clear();
        isWanted = true;
        sinceNanos = nanos;
        last = null;
    }

    synchronized void put(Frame frame) {
        // What was exposed before the restart may still be on its way.
        if (!isWanted || (last == null && frame.nanos() - sinceNanos < 0)) {
            return;
        }
        if (last == null) {
            origin = frame.number();
        } else {
            fillGap(last, frame);
        }
        last = new Frame(frame.number(), frame.nanos(), null);
        fresh.add(new Frame(frame.number() - origin, frame.nanos(), frame.picture()));
        Picture picture = frame.picture();
        long room = isTriggered
                ? Math.max(FREE_PICTURES, MOST_BYTES / (picture == null ? 1 : picture.bgr().length))
                : FREE_PICTURES;
        while (fresh.size() > Math.min(room, MOST_FRAMES)) {
            emptied.add(withoutPicture(fresh.remove()));
        }
        // Nobody polls while the lane rests. If somebody does, the skipped numbers show it.
        while (emptied.size() > MOST_FRAMES) {
            emptied.remove();
        }
    }

    private void fillGap(Frame before, Frame after) {
        long steps = after.number() - before.number();
        if (steps < 1 || steps > MOST_FRAMES) {
            throw new CameraException("its count of frames has jumped, as after a reset; check its power");
        }
        for (long step = 1; step < steps; step++) {
            long nanos = before.nanos() + (after.nanos() - before.nanos()) / steps * step;
            fresh.add(new Frame(before.number() + step - origin, nanos, null));
        }
    }

    synchronized Optional<Frame> take(long nanos) {
        return Optional.ofNullable(emptied.isEmpty() ? fresh.poll() : emptied.poll())
                .map(frame -> !isTriggered && nanos - frame.nanos() > STALE_NANOS ? withoutPicture(frame) : frame);
    }

    private static Frame withoutPicture(Frame frame) {
        return new Frame(frame.number(), frame.nanos(), null);
    }
}
