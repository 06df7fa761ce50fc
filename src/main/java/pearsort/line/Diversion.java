package pearsort.line;

import java.util.OptionalInt;

/** A commissioning test, which sends carriers elsewhere than their verdicts say. Only the PLC thread calls it. */
public interface Diversion {
    /** The outlet for this carrier; without one it goes to the fallback outlet, so that no other ejector fires. */
    OptionalInt outletFor(int lane, long carrier, Judge.Ruling ruling);
}
