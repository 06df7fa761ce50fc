package pearsort.line;

import java.util.OptionalInt;

/** The test that times an ejector: every Nth carrier goes to one outlet, whatever is on it. */
public record EveryNth(int lane, int outlet, int every) implements Diversion {
    @Override
    public OptionalInt outletFor(int onLane, long carrier, Judge.Ruling ruling) {
        return onLane == lane && Math.floorMod(carrier, every) == 0 ? OptionalInt.of(outlet) : OptionalInt.empty();
    }
}
