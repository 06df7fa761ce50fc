package pearsort.track;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/**
 * The fruit in one sight, each measured if it is whole in the picture. Which carriers they lie on is settled later.
 *
 * @param <V> what is kept of a view
 */
public record Sighting<V>(Sight sight, List<SeenFruit> fruit, Map<SeenFruit, V> views) {
    /** In carriers. A fruit near the line between two carriers counts for both, so neither is packed. */
    private static final double REACH = 0.6;

    private static final double REACH_CUT_OFF = 0.45;

    public static <V> Sighting<V> of(Sight sight, Function<SeenFruit, V> measure) {
        List<SeenFruit> fruit = SeenFruit.group(sight.detections());
        Map<SeenFruit, V> views = new HashMap<>();
        fruit.stream()
                .filter(one -> one.isWhole(sight.strip().bounds()))
                .filter(one -> fruit.stream().filter(one::touches).count() == 1)
                .forEach(one -> views.put(one, measure.apply(one)));
        return new Sighting<>(sight, fruit, views);
    }

    public Look<V> lookAt(long carrier, double position, LaneGeometry lane) {
        double centreX = lane.centreX(carrier, position);
        ToDoubleFunction<SeenFruit> offset = one -> (one.body().box().centreX() - centreX) / lane.pitchPixels();
        // A neighbour cut off by the picture's edge has its box's centre too close.
        List<SeenFruit> on = fruit.stream()
                .filter(one -> Math.abs(offset.applyAsDouble(one))
                        < (one.isWhole(sight.strip().bounds()) ? REACH : REACH_CUT_OFF))
                .toList();
        int count =
                on.size() == 1 ? (int) fruit.stream().filter(on.get(0)::touches).count() : on.size();
        double offCentre = on.stream()
                .map(offset::applyAsDouble)
                .min(Comparator.comparingDouble(Math::abs))
                .orElse(0.0);
        V view = count == 1 && Math.abs(offCentre) <= Look.MOST_OFFSET ? views.get(on.get(0)) : null;
        return new Look<>(sight, position, centreX, count, offCentre, view);
    }
}
