package pearsort.sim.render;

/**
 * Where a fruit lies in a picture. Angles are in radians.
 *
 * @param x of its centre, in pixels
 * @param heading of the stem, counter-clockwise as displayed from the right
 * @param tilt of the stem toward the camera
 * @param roll about its own axis
 */
public record Pose(double x, double y, double heading, double tilt, double roll) {
    /** Where the fruit's own three axes point in the picture. */
    record Rotation(Vec x, Vec y, Vec z) {
        Vec apply(Vec point) {
            return x.times(point.x()).plus(y.times(point.y())).plus(z.times(point.z()));
        }
    }

    Rotation rotation() {
        Vec axis = new Vec(Math.cos(heading) * Math.cos(tilt), -Math.sin(heading) * Math.cos(tilt), Math.sin(tilt));
        Vec side = new Vec(Math.sin(heading), Math.cos(heading), 0);
        Vec first = side.times(Math.cos(roll)).plus(axis.cross(side).times(Math.sin(roll)));
        return new Rotation(first, axis.cross(first), axis);
    }
}
