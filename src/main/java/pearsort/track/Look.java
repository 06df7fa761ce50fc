package pearsort.track;

import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import pearsort.picture.Box;

/**
 * What one frame shows of one carrier.
 *
 * @param centreX where the carrier was taken to be in the strip
 * @param fruit how many fruit lie on it, wholly or in part, or over its fruit
 * @param offCentre whether a lone fruit lies so far from its centre that it may belong to a neighbour
 * @param view the measures of a lone fruit that is whole in the picture
 * @param <V> what is kept of a view
 */
public record Look<V>(
        long carrier,
        long frame,
        long frameNanos,
        double centreX,
        int fruit,
        boolean offCentre,
        @Nullable V view) {
    /** In carriers. A fruit near the line between two carriers counts for both, so neither is packed. */
    private static final double REACH = 0.6;

    private static final double REACH_CUT_OFF = 0.45;
    private static final double MOST_OFF_CENTRE = 0.36;

    public static <V> List<Look<V>> allIn(
            long frame, long frameNanos, List<SeenFruit> seen, LaneGeometry lane, Function<SeenFruit, V> measure) {
        Box strip = new Box(0, 0, lane.width(), lane.height());
        return lane.carriersIn(frame)
                .mapToObj(carrier -> {
                    double centreX = lane.centreX(carrier, frame);
                    ToDoubleFunction<SeenFruit> offset =
                            one -> Math.abs(one.body().box().centreX() - centreX) / lane.pitchPixels();
                    // A neighbour cut off by the picture's edge has its box's centre too close.
                    List<SeenFruit> on = seen.stream()
                            .filter(one -> offset.applyAsDouble(one) < (one.isWhole(strip) ? REACH : REACH_CUT_OFF))
                            .toList();
                    int fruit = on.size() == 1
                            ? (int) seen.stream().filter(on.get(0)::touches).count()
                            : on.size();
                    boolean offCentre = fruit == 1 && offset.applyAsDouble(on.get(0)) > MOST_OFF_CENTRE;
                    V view = fruit == 1 && !offCentre && on.get(0).isWhole(strip) ? measure.apply(on.get(0)) : null;
                    return new Look<V>(carrier, frame, frameNanos, centreX, fruit, offCentre, view);
                })
                .toList();
    }
}
