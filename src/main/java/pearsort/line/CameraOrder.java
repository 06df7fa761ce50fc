package pearsort.line;

/**
 * What a lane's controller wants of its camera now.
 *
 * @param take counts the armings; the camera is drained when it changes, and rests while it is 0
 * @param pulses fired so far in this take
 * @param firstWantedFrame earlier frames show only carriers that have had their word
 */
record CameraOrder(int take, long pulses, long firstWantedFrame) {
    static final CameraOrder REST = new CameraOrder(0, 0, 0);
}
