package pearsort.measure;

import java.util.List;
import pearsort.detect.Detection;

/**
 * One blemish in one view. Places are in millimetres.
 *
 * @param ends its two points that lie furthest apart; none if only its box could be measured
 */
public record Spot(Detection detection, double areaMm2, double lengthMm, Place centre, List<Place> ends) {
    double facing() {
        return centre.facing();
    }
}
