package pearsort.measure;

import java.util.List;
import pearsort.picture.DefectKind;

/**
 * A spot of one view, put on the turning fruit.
 *
 * @param turned how far the fruit had turned by that view
 * @param point where its centre lies with the turning taken out
 */
record PlacedSpot(int view, Spot spot, double turned, double[] point) {
    PlacedSpot(int view, Spot spot, double turned) {
        this(view, spot, turned, spot.centre().point(turned));
    }

    List<double[]> ends() {
        return spot.ends().stream().map(end -> end.point(turned)).toList();
    }

    /** From a point to its centre or, for a cut, to its line. */
    double distanceTo(double[] other) {
        double distance = Linear.distance(point, other);
        if (spot.is(DefectKind.CUT)) {
            for (Place end : spot.ends()) {
                distance = Math.min(distance, Linear.distanceToSegment(other, point, end.point(turned)));
            }
        }
        return distance;
    }
}
