package pearsort.track;

import java.util.List;
import java.util.Optional;

/** Places the frames of a stop-and-go machine: one counts if the belt had settled before it, and still stood after it. */
public final class IndexTie implements Tie {
    /** In carriers. An indexing drive overshoots a little, and that is no rolling back. */
    private static final double MOST_OVERSHOOT = 0.125;
    /** The next stop is a carrier on, or a hair less. */
    private static final double TO_NEXT_STOP = 0.95;

    private final BeltHistory belt;
    private final Sync sync;

    public IndexTie(BeltHistory belt, Sync sync) {
        this.belt = belt;
        this.sync = sync;
    }

    @Override
    public Optional<Placing> place(Exposure exposure) {
        if (belt.last().fromNanos() < exposure.nanos()) {
            return Optional.empty();
        }
        List<BeltHistory.Sample> beside = belt.around(exposure.nanos(), exposure.nanos());
        BeltHistory.Sample after = beside.get(beside.size() - 1);
        if (exposure.nanos() - after.stillSinceNanos() < sync.settleNanos()
                || after.highWater() - after.position() > MOST_OVERSHOOT) {
            return Optional.of(Placing.NOWHERE);
        }
        boolean isLastOfStop = Math.floorMod((long) exposure.step() + 1, sync.framesPerCarrier()) == 0;
        return Optional.of(new Placing(after.position(), after.position() + (isLastOfStop ? TO_NEXT_STOP : 0), true));
    }
}
