package pearsort.line;

import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import pearsort.camera.Camera;
import pearsort.camera.Frame;
import pearsort.detect.Detection;
import pearsort.detect.DetectorPool;
import pearsort.detect.Tta;
import pearsort.measure.View;
import pearsort.picture.Picture;
import pearsort.support.Threads;
import pearsort.track.Look;

/** A lane's camera thread: takes frames, has the pool look at them, and posts what was seen for the controller. */
final class CameraFeed implements AutoCloseable {
    private static final long IDLE_NANOS = TimeUnit.MILLISECONDS.toNanos(5);

    private final LanePlan plan;
    private final Camera camera;
    private final DetectorPool pool;
    private final Tta tta;
    private final LineObserver observer;
    /** Bounded by the camera's rate for one cycle, or for one failed call to the PLC, after which the camera rests. */
    private final Queue<CameraEvent> events = new ConcurrentLinkedQueue<>();

    private final ExecutorService thread;
    private volatile CameraOrder order = CameraOrder.REST;

    CameraFeed(LanePlan plan, Camera camera, DetectorPool pool, Tta tta, LineObserver observer) {
        this.plan = plan;
        this.camera = camera;
        this.pool = pool;
        this.tta = tta;
        this.observer = observer;
        thread = Executors.newSingleThreadExecutor(Threads.named("camera-" + plan.number()));
    }

    void start() {
        thread.execute(this::run);
    }

    void order(CameraOrder newOrder) {
        order = newOrder;
    }

    void deliverEvents(Consumer<CameraEvent> receiver) {
        for (CameraEvent event = events.poll(); event != null; event = events.poll()) {
            receiver.accept(event);
        }
    }

    private void run() {
        int lastTake = 0;
        while (!Thread.currentThread().isInterrupted()) {
            int take = order.take();
            if (take > lastTake) {
                lastTake = take;
                try {
                    play(take);
                } catch (RuntimeException e) {
                    events.add(new CameraEvent.Failed(take, String.valueOf(e.getMessage())));
                }
            }
            LockSupport.parkNanos(IDLE_NANOS);
        }
    }

    private void play(int take) {
        camera.restart();
        events.add(new CameraEvent.Drained(take));
        long frames = 0;
        for (CameraOrder now = order;
                now.take() == take && !Thread.currentThread().isInterrupted();
                now = order) {
            Optional<Frame> frame = camera.poll(now.pulses());
            if (frame.isPresent()) {
                frames++;
                submit(take, frame.get());
            } else if (camera.hasEnded()) {
                events.add(new CameraEvent.Ended(take, frames));
                return;
            } else {
                LockSupport.parkNanos(IDLE_NANOS);
            }
        }
    }

    private void submit(int take, Frame frame) {
        long number = frame.number();
        events.add(new CameraEvent.Exposed(take, number, frame.nanos()));
        if (frame.picture() == null) {
            events.add(new CameraEvent.Lost(take, number, Alarm.UNREADABLE_FRAME));
            return;
        }
        Picture strip = plan.strip().cut(frame.picture());
        BooleanSupplier isWanted = () -> order.take() == take && number >= order.firstWantedFrame();
        pool.submit(strip, tta.passes(number), isWanted, new DetectorPool.Answer() {
            @Override
            public void found(List<Detection> detections, boolean gaveUpTta) {
                List<Look<View>> looks = plan.looks(frame, strip, detections);
                events.add(new CameraEvent.Seen(take, number, looks, gaveUpTta));
                observer.frameSeen(plan.number(), frame, strip, detections);
            }

            @Override
            public void dropped() {
                events.add(new CameraEvent.Lost(take, number, Alarm.OVERLOAD));
            }

            @Override
            public void failed(RuntimeException cause) {
                events.add(new CameraEvent.Failed(take, "Detection failed: " + cause));
            }
        });
    }

    @Override
    public void close() {
        thread.shutdownNow();
        Threads.awaitEnd(thread);
    }
}
