package pearsort.track;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Proves that frame k is pulse k's. A camera that misses a pulse does not skip a number, so its later frames would all
 * be one pulse off with nothing in the pictures to show it. The proof is a pair of readings of {@code TriggerCount}
 * that say k before frame k was exposed and k + 1 after: then the frames and the pulses so far are as many.
 */
public final class TriggerTie {
    /** How stale the PLC's count may be, and how far a frame's time may be from its pulse's. */
    private static final long COUNT_LAG_NANOS = TimeUnit.MILLISECONDS.toNanos(8);

    private static final long EXPOSURE_SLACK_NANOS = TimeUnit.MILLISECONDS.toNanos(5);
    private static final int READINGS_KEPT = 512;

    private record Reading(long askedNanos, long answeredNanos, long pulses) {}

    private record Exposure(long frame, long nanos) {}

    private final boolean isRecording;
    private final Deque<Reading> readings = new ArrayDeque<>();
    private final Deque<Exposure> unproven = new ArrayDeque<>();
    private long provenFrames;
    private @Nullable String doubt;

    public TriggerTie(boolean isRecording) {
        this.isRecording = isRecording;
    }

    public void exposed(long frame, long nanos) {
        if (isRecording) {
            provenFrames = frame + 1;
        } else {
            unproven.add(new Exposure(frame, nanos));
        }
    }

    public void counted(long askedNanos, long answeredNanos, long pulses) {
        readings.add(new Reading(askedNanos, answeredNanos, pulses));
        if (readings.size() > READINGS_KEPT) {
            readings.remove();
        }
        unproven.removeIf(this::isJudged);
    }

    private boolean isJudged(Exposure exposure) {
        long frame = exposure.frame();
        long before = -1;
        for (Reading reading : readings) {
            if (reading.answeredNanos() < exposure.nanos() - EXPOSURE_SLACK_NANOS) {
                before = reading.pulses();
            } else if (reading.answeredNanos() < exposure.nanos()) {
                before = Math.max(before, Math.min(frame, reading.pulses()));
            } else if (reading.askedNanos() >= exposure.nanos() + COUNT_LAG_NANOS) {
                judge(frame, before, reading.pulses());
                return true;
            }
        }
        return false;
    }

    /** With several pulses between the two readings a frame proves nothing; a later one will, and covers this one. */
    private void judge(long frame, long pulsesBefore, long pulsesAfter) {
        if (pulsesBefore > frame) {
            doubt =
                    "the camera missed a pulse; check the trigger wire, and that exposure and readout fit between pulses";
        } else if (pulsesAfter <= frame) {
            doubt =
                    "the camera sent more frames than the PLC fired pulses; check that it is in trigger mode, and the wire's screen";
        } else if (pulsesBefore == frame && pulsesAfter == frame + 1 && doubt == null) {
            provenFrames = frame + 1;
        }
    }

    public boolean isProven(long frame) {
        return frame < provenFrames;
    }

    /** Why the tie cannot be trusted, with the mend. Once there, it stays. */
    public Optional<String> doubt() {
        return Optional.ofNullable(doubt);
    }
}
