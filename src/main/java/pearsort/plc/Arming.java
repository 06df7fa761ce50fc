package pearsort.plc;

/**
 * The handshake that starts a lane's pulses: disarm, see it echoed, drain the camera, arm with a new number, and see
 * that echoed. Only then is the camera's next frame known to be pulse 0's. It has no I/O.
 */
public final class Arming {
    public enum Step {
        DISARMING,
        DRAINING,
        ARMING,
        ARMED;

        public boolean awaitsThePlc() {
            return this == DISARMING || this == ARMING;
        }
    }

    /** Stays positive in a PLC that has only signed types. */
    private static final int MOST_ARM = Short.MAX_VALUE;

    private Step step = Step.DISARMING;
    private int last;

    public void disarm() {
        step = Step.DISARMING;
    }

    /**
     * Takes what {@code Arm} holds. A new epoch zeroes {@code Armed} and leaves an earlier daemon's number there, and a
     * PLC that does not scan between our 0 and that same number would see no change.
     */
    public void avoid(int arm) {
        if (step == Step.DISARMING && arm != 0) {
            last = arm;
        }
    }

    /** Takes the PLC's {@code Armed}. A PLC that drops its arming by itself sends the handshake back to its start. */
    public void observe(int armed) {
        if (step == Step.DISARMING && armed != 0) {
            last = armed;
        } else if (step == Step.DISARMING) {
            step = Step.DRAINING;
        } else if (step == Step.ARMING && armed == last) {
            step = Step.ARMED;
        } else if (step == Step.ARMED ? armed != last : armed != 0) {
            step = Step.DISARMING;
        }
    }

    public void cameraDrained() {
        if (step == Step.DRAINING) {
            last = last % MOST_ARM + 1;
            step = Step.ARMING;
        }
    }

    public Step step() {
        return step;
    }

    /** What the {@code Arm} tag should hold. */
    public int arm() {
        return step == Step.ARMING || step == Step.ARMED ? last : 0;
    }
}
