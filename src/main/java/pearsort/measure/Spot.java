package pearsort.measure;

import pearsort.detect.Detection;

/**
 * One blemish in one view.
 *
 * @param alongMm of its centre, from the calyx end
 * @param azimuth of its centre round the fruit's axis, in radians from the camera's direction
 * @param radiusMm of the fruit there
 * @param facing 1 where the skin faces the camera, 0 at the rim
 */
public record Spot(
        Detection detection,
        double areaMm2,
        double lengthMm,
        double alongMm,
        double azimuth,
        double radiusMm,
        double facing) {}
