package pearsort.sim.plc;

import pearsort.plc.Tag;

/** What a server shows of a PLC. Values are unsigned. Any thread may call; the scan holds this object's monitor. */
public interface TagMemory {
    long get(Tag tag);

    /** @throws IllegalStateException to make this one write of a call fail */
    void set(Tag tag, long value);
}
