package pearsort.track;

import java.util.Optional;
import java.util.OptionalDouble;
import pearsort.camera.Frame;

/**
 * Chooses which of a camera's frames are worth looking at: all of a triggered camera's, and of a free-running one's
 * those that a trigger would have taken. It goes by a guess of the belt's position; the tie finds the true one later.
 */
public final class Shutter {
    private final Sync sync;
    private double lastStep = Double.NaN;
    private double lastPlace = Double.NEGATIVE_INFINITY;
    private long stopNanos;
    private long takenNanos;
    private int takenAtStop;

    public Shutter(Sync sync) {
        this.sync = sync;
    }

    public Optional<Exposure> admit(Frame frame, Motion motion) {
        long nanos = frame.nanos() - sync.latencyNanos();
        OptionalDouble step =
                switch (sync.mode()) {
                    case TRIGGER -> OptionalDouble.of((double) frame.number());
                    case CLOCK -> nearestToAPulse(motion.guessAt(nanos) * sync.framesPerCarrier());
                    case INDEX -> atAStop(nanos, motion);
                };
        return step.stream()
                .mapToObj(value -> new Exposure(frame.number(), nanos, value))
                .findFirst();
    }

    private OptionalDouble nearestToAPulse(double step) {
        double halfAFrame = Double.isNaN(lastStep) ? 0 : Math.max(0, Math.min(0.5, (step - lastStep) / 2));
        double place = Math.floor(step + halfAFrame);
        lastStep = step;
        if (place <= lastPlace) {
            return OptionalDouble.empty();
        }
        lastPlace = place;
        return OptionalDouble.of(step);
    }

    private OptionalDouble atAStop(long nanos, Motion motion) {
        if (motion.stillSinceNanos() != stopNanos) {
            stopNanos = motion.stillSinceNanos();
            takenAtStop = 0;
        }
        boolean isDue =
                takenAtStop == 0 ? nanos - stopNanos >= sync.settleNanos() : nanos - takenNanos >= sync.intervalNanos();
        if (!isDue || takenAtStop == sync.framesPerCarrier()) {
            return OptionalDouble.empty();
        }
        takenNanos = nanos;
        return OptionalDouble.of(Math.rint(motion.position()) * sync.framesPerCarrier() + takenAtStop++);
    }
}
