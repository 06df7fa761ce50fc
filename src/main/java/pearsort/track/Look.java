package pearsort.track;

import org.jspecify.annotations.Nullable;

/**
 * What one frame shows of one carrier.
 *
 * @param position of the belt, in carriers
 * @param centreX where the carrier was taken to be in the strip
 * @param fruit how many fruit lie on it, wholly or in part, or over its fruit
 * @param offset how far the nearest fruit lies ahead of the carrier's centre, in carriers
 * @param view the measures of a lone fruit that is whole in the picture, and on its carrier
 * @param <V> what is kept of a view
 */
public record Look<V>(
        Sight sight,
        double position,
        double centreX,
        int fruit,
        double offset,
        @Nullable V view) {
    /** A fruit that lies further from the centre may belong to a neighbour. */
    static final double MOST_OFFSET = 0.36;

    boolean isOffCentre() {
        return fruit == 1 && Math.abs(offset) > MOST_OFFSET;
    }
}
