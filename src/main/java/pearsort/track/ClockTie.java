package pearsort.track;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** Places a free-running camera's frames by a line fitted through the positions that were read around each. */
public final class ClockTie implements Tie {
    private static final long BEFORE_NANOS = TimeUnit.MILLISECONDS.toNanos(80);
    private static final long AFTER_NANOS = TimeUnit.MILLISECONDS.toNanos(20);
    /** Over a longer gap between readings, the belt may have done anything. */
    private static final long LONGEST_GAP_NANOS = TimeUnit.MILLISECONDS.toNanos(350);
    /** In carriers. Together with a fruit's own offset, this stays well short of the next carrier. */
    private static final double MOST_ERROR = 0.15;

    private static final double MOST_ROLLBACK = 0.02;

    private final BeltHistory belt;

    public ClockTie(BeltHistory belt) {
        this.belt = belt;
    }

    @Override
    public Optional<Placing> place(Exposure exposure) {
        long nanos = exposure.nanos();
        if (belt.last().fromNanos() < nanos + AFTER_NANOS) {
            return Optional.empty();
        }
        List<BeltHistory.Sample> near = belt.around(nanos - BEFORE_NANOS, nanos + AFTER_NANOS);
        List<BeltHistory.Sample> beside = belt.around(nanos, nanos);
        BeltHistory.Sample before = beside.get(0);
        BeltHistory.Sample after = beside.get(beside.size() - 1);
        boolean isBridged = before.toNanos() <= nanos
                && (after.middleNanos() - before.middleNanos() <= LONGEST_GAP_NANOS
                        || after.position() == before.position());
        if (!isBridged
                || after.highWater() - after.position() > MOST_ROLLBACK
                || before.highWater() - before.position() > MOST_ROLLBACK) {
            return Optional.of(Placing.NOWHERE);
        }
        return Optional.of(fit(near, nanos));
    }

    /** Least squares, in which a reading that took long has little say. */
    private static Placing fit(List<BeltHistory.Sample> samples, long nanos) {
        double origin = samples.get(0).position();
        double weights = 0;
        double times = 0;
        double squares = 0;
        double positions = 0;
        double products = 0;
        for (BeltHistory.Sample sample : samples) {
            double seconds = (sample.middleNanos() - nanos) / 1e9;
            // The variance of a time that is anywhere in a span is a twelfth of the span's square.
            double weight = 12 / Math.pow((sample.toNanos() - sample.fromNanos()) / 1e9, 2);
            weights += weight;
            times += weight * seconds;
            squares += weight * seconds * seconds;
            positions += weight * (sample.position() - origin);
            products += weight * seconds * (sample.position() - origin);
        }
        double determinant = weights * squares - times * times;
        double speed = (weights * products - times * positions) / determinant;
        double position = origin + (positions - speed * times) / weights;
        double error = 2 * Math.abs(speed) * Math.sqrt(squares / determinant);
        return error <= MOST_ERROR ? new Placing(position, position, true) : Placing.NOWHERE;
    }
}
