package pearsort.track;

/**
 * A frame that will be looked at.
 *
 * @param nanos with the camera's latency taken off
 * @param step counts the frames by the belt's travel, since that is what turns a fruit
 */
public record Exposure(long number, long nanos, double step) {}
