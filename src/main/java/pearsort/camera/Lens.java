package pearsort.camera;

/**
 * Radial distortion: what belongs at distance r from the centre is seen at r·(1 + k1·r² + k2·r⁴), so the scale at the
 * centre stays as it is.
 *
 * @param unitPixels the distance at which r is 1
 */
public record Lens(double k1, double k2, double centreX, double centreY, double unitPixels) {
    /** Where the camera sees a point of the corrected picture, as x and y. */
    public double[] distort(double x, double y) {
        double dx = x - centreX;
        double dy = y - centreY;
        double r2 = (dx * dx + dy * dy) / (unitPixels * unitPixels);
        double stretch = 1 + r2 * (k1 + r2 * k2);
        return new double[] {centreX + dx * stretch, centreY + dy * stretch};
    }
}
