package pearsort.sim.render;

/** A point or direction. In a picture, x runs right, y down and z toward the camera. */
record Vec(double x, double y, double z) {
    Vec plus(Vec other) {
        return new Vec(x + other.x, y + other.y, z + other.z);
    }

    Vec minus(Vec other) {
        return new Vec(x - other.x, y - other.y, z - other.z);
    }

    Vec times(double factor) {
        return new Vec(x * factor, y * factor, z * factor);
    }

    Vec toward(Vec other, double share) {
        return plus(other.minus(this).times(share));
    }

    double dot(Vec other) {
        return x * other.x + y * other.y + z * other.z;
    }

    Vec cross(Vec other) {
        return new Vec(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
    }

    /** As a camera has it that leans this far from above toward the picture's top. */
    Vec seenAtLean(double radians) {
        double cos = Math.cos(radians);
        double sin = Math.sin(radians);
        return new Vec(x, y * cos + z * sin, z * cos - y * sin);
    }

    double length() {
        return Math.sqrt(dot(this));
    }

    Vec unit() {
        return times(1 / Math.max(1e-12, length()));
    }
}
