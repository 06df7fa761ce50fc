package pearsort.line;

import java.util.OptionalInt;
import pearsort.grade.Reason;

/**
 * The test that proves the camera's carrier to be the ejector's: one fruit with empty carriers before it goes to one
 * outlet, on the camera's own verdict. If the two disagree, the ejector fires under an empty carrier.
 */
public final class LonePear implements Diversion {
    /** With a fruit nearer than this, an ejector that is off by a carrier or two could seem right. */
    private static final int EMPTIES_BEFORE = 3;

    private final int lane;
    private final int outlet;
    private int empties;

    public LonePear(int lane, int outlet) {
        this.lane = lane;
        this.outlet = outlet;
    }

    @Override
    public OptionalInt outletFor(int onLane, long carrier, Judge.Ruling ruling) {
        if (onLane != lane) {
            return OptionalInt.empty();
        }
        boolean isLone = ruling.measures() != null && empties >= EMPTIES_BEFORE;
        empties = ruling.verdict().reason() == Reason.EMPTY ? empties + 1 : 0;
        return isLone ? OptionalInt.of(outlet) : OptionalInt.empty();
    }
}
