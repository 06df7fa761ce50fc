package pearsort.calibrate;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.ObjLongConsumer;
import pearsort.camera.Camera;
import pearsort.camera.CameraException;
import pearsort.camera.Frame;
import pearsort.camera.Source;
import pearsort.picture.Picture;
import pearsort.support.InputException;

/** A camera's pictures with no PLC to fire it. A recording plays at a steady pace. One thread calls it at a time. */
public final class Feed implements AutoCloseable {
    private static final long PLAY_NANOS = TimeUnit.MILLISECONDS.toNanos(125);
    private static final long IDLE_NANOS = TimeUnit.MILLISECONDS.toNanos(5);
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    private final Camera camera;
    private long played;
    private long playedNanos = System.nanoTime() - PLAY_NANOS;
    private long frames;
    private long lost;

    /** @throws InputException if it can never work */
    public Feed(Source source) {
        camera = source.runningFree().open();
    }

    /** @throws CameraException if the camera is not there */
    public void connect() {
        camera.restart();
        played = 0;
    }

    /** Hands over each whole picture with its time, until the time is up or the thread is interrupted. */
    public void watch(Duration time, ObjLongConsumer<Picture> receiver) {
        long start = System.nanoTime();
        while (System.nanoTime() - start < time.toNanos()
                && !Thread.currentThread().isInterrupted()) {
            if (System.nanoTime() - playedNanos >= PLAY_NANOS) {
                playedNanos = System.nanoTime();
                played++;
            }
            Frame frame = camera.poll(played).orElse(null);
            if (frame == null) {
                LockSupport.parkNanos(IDLE_NANOS);
                continue;
            }
            frames++;
            if (frame.picture() == null) {
                lost++;
            } else {
                receiver.accept(frame.picture(), frame.nanos());
            }
        }
    }

    public Picture first() {
        List<Picture> seen = new ArrayList<>();
        for (long waited = 0; seen.isEmpty(); waited += PLAY_NANOS) {
            if (waited > PATIENCE.toNanos()) {
                throw new CameraException("The camera sends no whole picture; check its network for lost packets.");
            }
            watch(Duration.ofNanos(PLAY_NANOS), (picture, nanos) -> seen.add(picture));
        }
        return seen.get(0);
    }

    public boolean isRecording() {
        return camera.isRecording();
    }

    long frames() {
        return frames;
    }

    long lost() {
        return lost;
    }

    @Override
    public void close() {
        camera.close();
    }
}
