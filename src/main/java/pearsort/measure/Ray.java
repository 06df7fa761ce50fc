package pearsort.measure;

import java.util.List;
import pearsort.picture.Box;

/**
 * The evidence along one line from a box's centre to just beyond its edge, a sample at a time.
 *
 * @param merits how well the fruit would end at each sample
 * @param edges how sharply the colour changes there
 */
record Ray(double[] merits, double[] edges) {
    /** The model's box is good to about this many samples. */
    static final double BOX_SLACK = 2.5;

    /** Shading darkens the rim, so a colour counts as the fruit's well below halfway from the belt's. */
    private static final double FRUIT_LEVEL = 0.3;
    /** A change of colour of this many grey levels is a full edge, whichever way it goes. */
    private static final double EDGE_LEVELS = 80;

    private static final double REGION_WEIGHT = 0.2;
    /** This share of the way out is surely fruit, and is not looked at. */
    private static final double CORE = 0.15;

    /** @param blemishes boxes inside which colour says nothing of where the fruit ends */
    static Ray cast(ColourContrast contrast, Box box, List<Box> blemishes, double dx, double dy) {
        double slack = BOX_SLACK * Math.hypot(dx, dy);
        int length =
                (int) Math.min((box.width() / 2 + slack) / Math.abs(dx), (box.height() / 2 + slack) / Math.abs(dy)) + 1;
        int first = (int) (CORE * length) + 1;
        double[] likeness = new double[length + 1];
        for (int i = first - 1; i <= length; i++) {
            likeness[i] = contrast.at(box.centreX() + i * dx, box.centreY() + i * dy);
        }
        Ray ray = new Ray(new double[length], new double[length]);
        double region = 0;
        for (int i = first; i < length; i++) {
            double x = box.centreX() + i * dx;
            double y = box.centreY() + i * dy;
            double belonging = Math.max(-0.25, Math.min(0.25, likeness[i] - FRUIT_LEVEL));
            if (isInAny(blemishes, x, y)) {
                region += Math.max(0, belonging);
            } else {
                region += belonging;
                ray.edges[i] = likeness[i - 1]
                        - likeness[i + 1]
                        + Math.min(1, contrast.change(x - dx, y - dy, x + dx, y + dy) / EDGE_LEVELS);
            }
            ray.merits[i] = REGION_WEIGHT * region + Math.min(1, ray.edges[i]);
        }
        return ray;
    }

    private static boolean isInAny(List<Box> boxes, double x, double y) {
        for (int i = 0; i < boxes.size(); i++) {
            if (boxes.get(i).contains(x, y)) {
                return true;
            }
        }
        return false;
    }

    /** The centre of the edge near a sample, to a fraction of one. */
    double edgeNear(int sample) {
        double weights = 1e-9;
        double offset = 0;
        for (int i = Math.max(0, sample - 2); i <= Math.min(edges.length - 1, sample + 2); i++) {
            double weight = Math.pow(Math.max(0, edges[i]), 2);
            weights += weight;
            offset += weight * (i - sample);
        }
        return sample + offset / weights;
    }
}
