package pearsort.line;

import org.jspecify.annotations.Nullable;
import pearsort.track.Motion;

/**
 * What the controller wants of a camera now.
 *
 * @param take counts the armings; the camera is drained when it changes, and rests while it is 0
 * @param pulses fired so far in this take
 * @param motion null until the lane is armed
 * @param firstWantedStep earlier frames show only carriers that have had their word
 */
record CameraOrder(int take, long pulses, @Nullable Motion motion, double firstWantedStep) {
    static final CameraOrder REST = new CameraOrder(0, 0, null, 0);
}
