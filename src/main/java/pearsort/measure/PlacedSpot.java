package pearsort.measure;

import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * A spot of one view, put on the turning fruit.
 *
 * @param point where its centre lies with the turning taken out
 */
record PlacedSpot(int view, Spot spot, double[] point) {
    static double mean(List<PlacedSpot> sightings, ToDoubleFunction<Spot> value) {
        return sightings.stream()
                        .mapToDouble(sighting -> sighting.weight() * value.applyAsDouble(sighting.spot()))
                        .sum()
                / sightings.stream().mapToDouble(PlacedSpot::weight).sum();
    }

    /** The view that looks straight at a blemish has most of the say. */
    double weight() {
        return Math.pow(spot.facing(), 4) * Math.pow(spot.detection().score(), 2) + 1e-12;
    }
}
