package pearsort.track;

/**
 * Where the belt was for a frame, in carriers.
 *
 * @param through no later frame will be taken before this position
 * @param counts false if the belt was rolling back or moving when it should not, or its position is too uncertain
 */
public record Placing(double position, double through, boolean counts) {
    static final Placing NOWHERE = new Placing(Double.NEGATIVE_INFINITY, Double.NEGATIVE_INFINITY, false);
}
