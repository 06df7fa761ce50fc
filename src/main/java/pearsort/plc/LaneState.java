package pearsort.plc;

/** The values of a lane's {@code State} tag. The PLC accepts words only while it is ready or degraded. */
public enum LaneState {
    STOPPED(0),
    READY(1),
    DEGRADED(2),
    FAULT(3);

    private final int code;

    LaneState(int code) {
        this.code = code;
    }

    public int code() {
        return code;
    }

    public boolean isSorting() {
        return this == READY || this == DEGRADED;
    }
}
