package pearsort.track;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.LongStream;

/** Gathers one camera's looks by carrier, and hands the carriers over in order. Frames are settled in order too. */
public final class CarrierLedger<V> {
    private final LaneGeometry lane;
    private final int looksDue;
    private final Map<Long, List<Look<V>>> looks = new HashMap<>();
    private final Map<Long, String> flaws = new HashMap<>();
    private double through;
    private long next;

    /** @param through no frame will come from before this position */
    public CarrierLedger(LaneGeometry lane, int looksDue, long firstCarrier, double through) {
        this.lane = lane;
        this.looksDue = looksDue;
        this.through = through;
        next = firstCarrier;
    }

    public void settle(Placing placing, Sighting<V> sighting) {
        carriersAt(placing)
                .forEach(carrier -> looks.computeIfAbsent(carrier, unused -> new ArrayList<>())
                        .add(sighting.lookAt(carrier, placing.position(), lane)));
        skip(placing);
    }

    /** A frame that shows the camera to be at fault, so that its other frames of these carriers prove nothing. */
    public void spoil(Placing placing, String flaw) {
        carriersAt(placing).forEach(carrier -> flaws.put(carrier, flaw));
        skip(placing);
    }

    /** A frame that was lost or dropped. */
    public void skip(Placing placing) {
        through = Math.max(through, placing.through());
    }

    /** No frame will come any more. */
    public void end() {
        through = Double.POSITIVE_INFINITY;
    }

    private LongStream carriersAt(Placing placing) {
        return placing.counts()
                ? lane.carriersAt(placing.position()).filter(carrier -> carrier >= next)
                : LongStream.empty();
    }

    public boolean isNextComplete() {
        return lane.leaves(next) < through;
    }

    /** Hands over the next carrier, complete or not. Looks at it that come later are ignored. */
    public Passage<V> takeNext() {
        long carrier = next++;
        return new Passage<>(
                looksDue, Objects.requireNonNullElse(looks.remove(carrier), List.of()), flaws.remove(carrier));
    }
}
