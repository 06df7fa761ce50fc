package pearsort.track;

/**
 * The belt as it was last read. Positions are in carriers, and do not wrap.
 *
 * @param stillSinceNanos when it last moved
 */
public record Motion(long nanos, double position, double carriersASecond, long stillSinceNanos) {
    double guessAt(long when) {
        return position + carriersASecond * (when - nanos) / 1e9;
    }
}
