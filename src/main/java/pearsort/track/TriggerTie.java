package pearsort.track;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Proves that frame k is pulse k's. A camera that misses a pulse does not skip a number, so its later frames would all
 * be one pulse off with nothing in the pictures to show it. Each {@code TriggerCount} was true at some time within a
 * known span. If it is no more than the frames from before the span, no pulse was missed; if it is no less than the
 * frames up to the span's end, no frame came without a pulse. A frame counts once both have been shown.
 */
public final class TriggerTie implements Tie {
    /** How far a frame's time may be from its pulse's. */
    private static final long EXPOSURE_SLACK_NANOS = TimeUnit.MILLISECONDS.toNanos(5);

    private static final long SILENCE_NANOS = TimeUnit.SECONDS.toNanos(2);
    /** Tags are not read in one instant, so the count may be off the position, by this long, for a reading or two. */
    private static final double SKEW_SECONDS = 0.12;

    private static final int ODD_COUNTS_ALLOWED = 3;
    private static final int KEPT = 512;
    /** Each holds its picture while it waits. */
    private static final int MOST_UNPROVEN_FRAMES = 128;

    private record Count(long fromNanos, long toNanos, long pulses) {}

    private final BeltHistory belt;
    private final double firstPulse;
    private final int framesPerCarrier;
    private final boolean isRecording;
    /** Those that a frame still on its way could change the meaning of. */
    private final Deque<Count> open = new ArrayDeque<>();

    private final Deque<Exposure> recent = new ArrayDeque<>();
    private long pulses;
    private long frames;
    private long noneMissedIn;
    private long noneAddedIn;
    private long caughtUpNanos;
    private int oddCounts;
    private @Nullable String doubt;

    /**
     * @param firstPulse {@code FirstTrigger}, in carriers
     * @param isRecording whether frame k is pulse k's by definition
     */
    public TriggerTie(BeltHistory belt, double firstPulse, int framesPerCarrier, boolean isRecording) {
        this.belt = belt;
        this.firstPulse = firstPulse;
        this.framesPerCarrier = framesPerCarrier;
        this.isRecording = isRecording;
        caughtUpNanos = belt.nanos();
        if (firstPulse != Math.rint(firstPulse)) {
            doubt = "FirstTrigger is no multiple of 256; mend the PLC's program";
        }
    }

    @Override
    public void exposed(Exposure exposure) {
        frames = exposure.number() + 1;
        caughtUpNanos = belt.nanos();
        recent.add(exposure);
        if (recent.size() > KEPT) {
            recent.remove();
        }
    }

    @Override
    public void counted(long fired) {
        pulses = fired;
        checkAgainstPosition();
        if (isRecording) {
            return;
        }
        if (frames >= pulses) {
            caughtUpNanos = belt.nanos();
        } else if (belt.nanos() - caughtUpNanos > SILENCE_NANOS) {
            doubt = "the PLC fires pulses and the camera sends no frames; check its cable, power and trigger wire";
        }
        if (belt.isFresh()) {
            open.add(new Count(belt.last().fromNanos(), belt.last().toNanos() + EXPOSURE_SLACK_NANOS, pulses));
        }
        if (open.size() > KEPT) {
            open.remove();
        }
        open.removeIf(this::judge);
        if (doubt == null && frames - provenFrames() > MOST_UNPROVEN_FRAMES) {
            doubt =
                    "the pulses come too fast for TriggerCount to be read between them; lower sync.framesPerCarrier, here and in the PLC";
        }
    }

    private long provenFrames() {
        return Math.min(noneMissedIn, noneAddedIn);
    }

    private void checkAgainstPosition() {
        double due = Math.max(0, Math.floor((belt.last().highWater() - firstPulse) * framesPerCarrier) + 1);
        double slack = 1 + framesPerCarrier * belt.motion().carriersASecond() * SKEW_SECONDS;
        oddCounts = Math.abs(pulses - due) > slack ? oddCounts + 1 : 0;
        if (oddCounts > ODD_COUNTS_ALLOWED) {
            doubt = "TriggerCount does not match Position; set sync.framesPerCarrier to what the PLC fires";
        }
    }

    /** Returns whether the count has told all that it can. */
    private boolean judge(Count count) {
        long before = framesUntil(count.fromNanos());
        long untilEnd = framesUntil(count.toNanos());
        boolean isClosed = untilEnd < frames;
        if (count.pulses() < before) {
            doubt =
                    "the camera sent more frames than the PLC fired pulses; check that it is in trigger mode, and the wire's screen";
        } else if (isClosed && count.pulses() > untilEnd) {
            doubt =
                    "the camera missed a pulse; check the trigger wire, and that exposure and readout fit between pulses";
        }
        if (count.pulses() == before) {
            noneMissedIn = Math.max(noneMissedIn, before);
        }
        if (isClosed && count.pulses() == untilEnd) {
            // The frame after the span is then the first that the next pulse could have made.
            noneAddedIn = Math.max(noneAddedIn, untilEnd + 1);
        }
        return isClosed;
    }

    private long framesUntil(long nanos) {
        long count = frames;
        for (Iterator<Exposure> newestFirst = recent.descendingIterator(); newestFirst.hasNext(); ) {
            Exposure exposure = newestFirst.next();
            if (exposure.nanos() <= nanos) {
                break;
            }
            count = exposure.number();
        }
        return count;
    }

    @Override
    public Optional<Placing> place(Exposure exposure) {
        long frame = exposure.number();
        boolean isProven = doubt == null && (isRecording || frame < provenFrames());
        return isProven ? Optional.of(new Placing(positionOf(frame), positionOf(frame + 1), true)) : Optional.empty();
    }

    private double positionOf(long pulse) {
        return firstPulse + pulse / (double) framesPerCarrier;
    }

    @Override
    public Optional<String> doubt() {
        return Optional.ofNullable(doubt);
    }
}
