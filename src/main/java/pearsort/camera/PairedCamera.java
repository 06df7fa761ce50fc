package pearsort.camera;

import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import pearsort.picture.Depth;
import pearsort.picture.DepthFiles;
import pearsort.picture.Picture;

/**
 * Gives each colour frame the depth frame of the same moment. A frame with none is lost: another moment's depth would
 * show other fruit.
 */
final class PairedCamera implements Camera {
    /** Two exposures this close are of one pulse. */
    private static final long SAME_NANOS = TimeUnit.MILLISECONDS.toNanos(8);

    /** How long a colour frame is held for its depth, which takes a sensor longer to work out. */
    private static final long PATIENCE_NANOS = TimeUnit.MILLISECONDS.toNanos(150);

    private final Camera colour;
    private final Camera depth;
    private final double mmPerUnit;
    private final LongSupplier clock;
    private Optional<Frame> held = Optional.empty();
    private Optional<Frame> heldDepth = Optional.empty();

    PairedCamera(Camera colour, Camera depth, double mmPerUnit, LongSupplier clock) {
        this.colour = colour;
        this.depth = depth;
        this.mmPerUnit = mmPerUnit;
        this.clock = clock;
        if (isRecording()) {
            requireSameField();
        }
    }

    private void requireSameField() {
        var unused = DepthFiles.join(
                Picture.black(width(), height()),
                Depth.unknown(depth.width(), depth.height()),
                "A camera's depth source");
    }

    @Override
    public void restart() {
        held = Optional.empty();
        heldDepth = Optional.empty();
        colour.restart();
        depth.restart();
        requireSameField();
    }

    @Override
    public Optional<Frame> poll(long pulses) {
        if (isRecording()) {
            return colour.poll(pulses).map(frame -> joined(frame, depth.poll(pulses)));
        }
        held = held.or(() -> colour.poll(pulses));
        if (held.isEmpty()) {
            return held;
        }
        Frame frame = held.get();
        heldDepth = heldDepth.or(() -> depth.poll(pulses));
        while (heldDepth
                .filter(older -> frame.nanos() - older.nanos() > SAME_NANOS)
                .isPresent()) {
            heldDepth = depth.poll(pulses);
        }
        if (heldDepth.isEmpty() && clock.getAsLong() - frame.nanos() < PATIENCE_NANOS) {
            return Optional.empty();
        }
        Optional<Frame> partner = heldDepth.filter(other -> other.nanos() - frame.nanos() <= SAME_NANOS);
        held = Optional.empty();
        heldDepth = partner.isPresent() ? Optional.empty() : heldDepth;
        return Optional.of(joined(frame, partner));
    }

    private Frame joined(Frame frame, Optional<Frame> partner) {
        Picture picture = frame.picture();
        Picture other = partner.map(Frame::picture).orElse(null);
        if (picture == null || other == null) {
            return new Frame(frame.number(), frame.nanos(), null);
        }
        Depth distances = other.depth();
        if (distances == null) {
            throw new CameraException("The depth source sends colour; set its pixelFormat to Coord3D_C16.");
        }
        return new Frame(
                frame.number(),
                frame.nanos(),
                picture.with(distances.times(mmPerUnit).resize(picture.width(), picture.height())));
    }

    @Override
    public int width() {
        return colour.width();
    }

    @Override
    public int height() {
        return colour.height();
    }

    @Override
    public boolean isRecording() {
        return colour.isRecording();
    }

    @Override
    public boolean hasEnded() {
        return colour.hasEnded();
    }

    @Override
    public void close() {
        try (depth) {
            colour.close();
        }
    }
}
