package pearsort.measure;

/**
 * A place on a fruit's skin as one view shows it.
 *
 * @param along the axis, from the calyx end
 * @param azimuth round the axis in radians, 0 toward the camera
 * @param radius of the fruit there
 * @param facing the cosine between the skin's normal and the camera's direction: 1 head on, 0 at the rim
 */
public record Place(double along, double azimuth, double radius, double facing) {
    Place scaled(double factor) {
        return new Place(along * factor, azimuth, radius * factor, facing);
    }

    /** Along, across and toward the camera, once the fruit is turned back by this angle. */
    double[] point(double turnedBy) {
        return new double[] {along, radius * Math.sin(azimuth - turnedBy), radius * Math.cos(azimuth - turnedBy)};
    }
}
