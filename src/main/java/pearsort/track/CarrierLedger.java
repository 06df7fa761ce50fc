package pearsort.track;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Gathers looks by carrier, and hands the carriers over in order. Frames may be settled in any order. */
public final class CarrierLedger<V> {
    private final LaneGeometry lane;
    private final Map<Long, List<Look<V>>> looks = new HashMap<>();
    private final Set<Long> settledEarly = new HashSet<>();
    private long firstUnsettled;
    private long frameCount = Long.MAX_VALUE;
    private long next;

    public CarrierLedger(LaneGeometry lane, long firstCarrier) {
        this.lane = lane;
        next = firstCarrier;
    }

    /** A frame that was lost or dropped is settled with no looks. */
    public void settle(long frame, List<Look<V>> found) {
        for (Look<V> look : found) {
            if (look.carrier() >= next) {
                looks.computeIfAbsent(look.carrier(), carrier -> new ArrayList<>())
                        .add(look);
            }
        }
        settledEarly.add(frame);
        while (settledEarly.remove(firstUnsettled)) {
            firstUnsettled++;
        }
    }

    /** No frame will come after the first {@code frames}. */
    public void endAfter(long frames) {
        frameCount = frames;
    }

    public long nextCarrier() {
        return next;
    }

    /** The last frame that can add to the next carrier. */
    public long lastFrameOfNext() {
        return Math.min(lane.lastFrame(next), frameCount - 1);
    }

    public boolean isNextComplete() {
        return lastFrameOfNext() < firstUnsettled;
    }

    /** Hands over the next carrier, complete or not. Looks at it that come later are ignored. */
    public Passage<V> takeNext() {
        List<Look<V>> found = Objects.requireNonNullElse(looks.remove(next++), List.of());
        return new Passage<>(
                lane.looksAtEachCarrier(),
                found.stream().sorted(Comparator.comparingLong(Look::frame)).toList());
    }
}
