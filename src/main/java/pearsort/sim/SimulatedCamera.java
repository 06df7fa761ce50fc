package pearsort.sim;

import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import pearsort.camera.Camera;
import pearsort.camera.Frame;
import pearsort.picture.Picture;

/** A camera on the PLC's trigger wire, or running free. It photographs where the belt really was, whatever the line believes. */
public final class SimulatedCamera implements Camera {
    /** A camera whose frames are not fetched runs out of buffers, and then misses pulses. */
    private static final int BUFFERS = 64;

    private record Pulse(long position, long nanos) {}

    private final LaneScene scene;
    private final Album album = new Album();
    private final BlockingQueue<Pulse> waiting = new ArrayBlockingQueue<>(BUFFERS);
    private volatile boolean isPluggedIn = true;
    private long next;

    SimulatedCamera(LaneScene scene) {
        this.scene = scene;
    }

    /** Where the belt really was for one of its recent pictures. */
    long positionOf(Picture strip) {
        return album.positionOf(strip);
    }

    void trigger(long position, long nanos) {
        if (isPluggedIn) {
            waiting.offer(new Pulse(position, nanos));
        }
    }

    /** An unplugged camera misses pulses and says nothing. Any thread may call this. */
    public void setPluggedIn(boolean pluggedIn) {
        isPluggedIn = pluggedIn;
    }

    @Override
    public void restart() {
        if (!isPluggedIn) {
            throw new IllegalStateException("The camera does not answer; check its cable and power.");
        }
        waiting.clear();
        next = 0;
    }

    @Override
    public Optional<Frame> poll(long pulses) {
        return Optional.ofNullable(waiting.poll()).map(pulse -> {
            Picture picture = scene.photograph(pulse.position());
            album.add(picture, pulse.position());
            return new Frame(next++, pulse.nanos(), picture);
        });
    }

    @Override
    public int width() {
        return LaneScene.WIDTH;
    }

    @Override
    public int height() {
        return LaneScene.HEIGHT;
    }

    @Override
    public boolean isRecording() {
        return false;
    }

    @Override
    public boolean hasEnded() {
        return false;
    }

    @Override
    public void close() {
        waiting.clear();
    }
}
