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

    /** The same fruit for a camera that leans this far toward the picture's top, and is aimed at this row. */
    public Pose seenAtLean(double radians, double aimY) {
        if (radians == 0) {
            return this;
        }
        Rotation upright = rotation();
        Vec axis = upright.z().seenAtLean(radians);
        Vec first = upright.x().seenAtLean(radians);
        double newHeading = Math.atan2(-axis.y(), axis.x());
        double newTilt = Math.asin(axis.z());
        Rotation unrolled = new Pose(0, 0, newHeading, newTilt, 0).rotation();
        return new Pose(
                x,
                aimY + (y - aimY) * Math.cos(radians),
                newHeading,
                newTilt,
                Math.atan2(first.dot(unrolled.y()), first.dot(unrolled.x())));
    }

    Rotation rotation() {
        Vec axis = new Vec(Math.cos(heading) * Math.cos(tilt), -Math.sin(heading) * Math.cos(tilt), Math.sin(tilt));
        Vec side = new Vec(Math.sin(heading), Math.cos(heading), 0);
        Vec first = side.times(Math.cos(roll)).plus(axis.cross(side).times(Math.sin(roll)));
        return new Rotation(first, axis.cross(first), axis);
    }
}
