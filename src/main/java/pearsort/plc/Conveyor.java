package pearsort.plc;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Follows the PLC's epoch, position and heartbeat, and says when fruit in flight can no longer be trusted. It has no
 * I/O and no clock of its own.
 */
public final class Conveyor {
    /** What each reading must hold. */
    public static final List<Tag> TAGS = List.of(Tag.EPOCH, Tag.POSITION, Tag.PLC_BEAT);

    private static final long BEAT_TIMEOUT_NANOS = TimeUnit.MILLISECONDS.toNanos(1500);
    /** Well above any real belt: a change of position faster than this is a jump. */
    private static final double MOST_CARRIERS_A_SECOND = 60;
    /** A slow OPC UA server shows a position this much late. */
    private static final double SAMPLING_SECONDS = 0.1;

    private static final double SPEED_SMOOTHING_SECONDS = 0.3;

    private @Nullable Reading last;
    private long position;
    private long highWater;
    private long beatNanos;
    private double carriersASecond;

    /** @return why everything in flight must be dropped, if it must */
    public Optional<String> observe(Reading reading) {
        Reading before = last;
        last = reading;
        if (before == null || before.of(Tag.PLC_BEAT) != reading.of(Tag.PLC_BEAT)) {
            beatNanos = reading.answeredNanos();
        }
        if (before == null) {
            return restart(reading, "the link to the PLC is new");
        }
        if (before.of(Tag.EPOCH) != reading.of(Tag.EPOCH)) {
            return restart(reading, "the PLC began epoch " + reading.of(Tag.EPOCH));
        }
        int ticks = (int) (reading.of(Tag.POSITION) - before.of(Tag.POSITION));
        double carriers = ticks / (double) Tag.TICKS_A_CARRIER;
        double seconds = (reading.answeredNanos() - before.askedNanos()) / 1e9;
        if (Math.abs(carriers) > MOST_CARRIERS_A_SECOND * (seconds + SAMPLING_SECONDS)) {
            return restart(reading, "Position jumped by " + Math.round(carriers) + " carriers");
        }
        position += ticks;
        highWater = Math.max(highWater, position);
        double interval = Math.max(1e-3, (reading.answeredNanos() - before.answeredNanos()) / 1e9);
        carriersASecond += (carriers / interval - carriersASecond) * Math.min(1, interval / SPEED_SMOOTHING_SECONDS);
        return Optional.empty();
    }

    private Optional<String> restart(Reading reading, String why) {
        position = reading.of(Tag.POSITION);
        highWater = position;
        carriersASecond = 0;
        return Optional.of(why);
    }

    public void linkLost() {
        last = null;
        carriersASecond = 0;
    }

    /** Why nothing can be sorted now, with the mend. */
    public Optional<String> obstacle() {
        if (last == null) {
            return Optional.of("There is no link to the PLC.");
        }
        if (last.answeredNanos() - beatNanos > BEAT_TIMEOUT_NANOS) {
            return Optional.of(
                    "PlcBeat has stopped; put the PLC in RUN, and check that its program calls the sorting block.");
        }
        return epoch() == 0 ? Optional.of("Epoch is 0; home the conveyor to a carrier.") : Optional.empty();
    }

    public int epoch() {
        return last == null ? 0 : (int) last.of(Tag.EPOCH);
    }

    /** The furthest that the belt has come, in ticks that do not wrap. The PLC fires and latches on this mark. */
    public long highWater() {
        return highWater;
    }

    /** A 32-bit position near the belt's, on the scale of {@link #highWater}. */
    public long unwrap(long wrapped) {
        return position + (int) (wrapped - position);
    }

    public double carriersASecond() {
        return Math.max(0, carriersASecond);
    }
}
