package pearsort.track;

import java.time.Duration;

/**
 * How a camera's frames are tied to the belt.
 *
 * @param framesPerCarrier the pulses that the PLC fires, or the frames that are used, for each carrier of travel
 * @param latencyNanos how much later than the belt's position a frame's time is
 * @param settleNanos how long an indexed machine must have stood before a frame counts
 * @param intervalNanos the least time between two frames of one stop
 */
public record Sync(Mode mode, int framesPerCarrier, long latencyNanos, long settleNanos, long intervalNanos) {
    public enum Mode {
        /** The PLC fires the camera. */
        TRIGGER,
        /** The camera runs free over a moving belt. */
        CLOCK,
        /** The camera runs free over a machine that stops at each carrier. */
        INDEX
    }

    public static Sync trigger(int framesPerCarrier) {
        return new Sync(Mode.TRIGGER, framesPerCarrier, 0, 0, 0);
    }

    public static Sync clock(int framesPerCarrier, Duration latency) {
        return new Sync(Mode.CLOCK, framesPerCarrier, latency.toNanos(), 0, 0);
    }

    public boolean isTriggered() {
        return mode == Mode.TRIGGER;
    }

    /** The belt's travel at a step, from wherever the steps are counted. */
    public double carriersAt(double step) {
        return mode == Mode.INDEX ? Math.floor(step / framesPerCarrier) : step / framesPerCarrier;
    }

    /** At how many places in each carrier of travel frames are taken. */
    public int placesPerCarrier() {
        return mode == Mode.INDEX ? 1 : framesPerCarrier;
    }
}
