package pearsort.measure;

/**
 * A place on a fruit's skin as one view shows it. Lengths are in millimetres, and angles in radians.
 *
 * @param along the axis toward the stem, from the middle of the bulb
 * @param azimuth round the axis, 0 toward the leading camera
 * @param radius of the fruit there
 * @param pitch of the skin's normal toward the stem
 * @param facing the cosine between that normal and the camera's direction: 1 head on, 0 at the rim
 */
public record Place(double along, double azimuth, double radius, double pitch, double facing) {
    /** Skin that is pitched this far belongs to an end of the fruit. */
    private static final double END_PITCH = 0.65;

    boolean isAtCalyxEnd() {
        return pitch < -END_PITCH;
    }

    boolean isAtStemEnd() {
        return pitch > END_PITCH;
    }

    /** Along, across and up, once the fruit is turned back by this angle. */
    double[] point(double turnedBy) {
        return new double[] {along, radius * Math.sin(azimuth - turnedBy), radius * Math.cos(azimuth - turnedBy)};
    }

    /** Along an arc that bends as the skin does between the two. */
    double overSkinTo(Place other) {
        double half = Math.acos(Math.max(-1, Math.min(1, Linear.dot(normal(0), other.normal(0))))) / 2 + 1e-9;
        return Linear.distance(point(0), other.point(0)) * half / Math.sin(half);
    }

    double[] normal(double turnedBy) {
        double level = Math.cos(pitch);
        return new double[] {Math.sin(pitch), level * Math.sin(azimuth - turnedBy), level * Math.cos(azimuth - turnedBy)
        };
    }
}
