package pearsort.line;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import pearsort.camera.Camera;
import pearsort.camera.Flaw;
import pearsort.camera.Frame;
import pearsort.camera.PictureHealth;
import pearsort.detect.Detection;
import pearsort.detect.DetectorPool;
import pearsort.detect.Pass;
import pearsort.detect.Tta;
import pearsort.detect.Urgency;
import pearsort.measure.View;
import pearsort.picture.Picture;
import pearsort.support.Threads;
import pearsort.support.Vitals;
import pearsort.track.Exposure;
import pearsort.track.Motion;
import pearsort.track.Shutter;
import pearsort.track.Sight;
import pearsort.track.Sighting;
import pearsort.track.Sync;

/** A camera's thread: takes frames, has the pool look at each lane's strip, and posts what was seen for the controller. */
final class CameraFeed {
    private static final long STOP_NANOS = TimeUnit.MILLISECONDS.toNanos(400);

    /** How often a live camera is asked for a frame. */
    private static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(4);

    /** A resting camera or a recording has nothing to do until its order changes, which wakes it. */
    private static final long REST_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    /** A camera that does not answer gives up well within this. */
    private static final Duration LONGEST_STEP = Duration.ofSeconds(30);

    /** TensorRT builds an engine for each new size of strip. */
    private static final Duration LONGEST_WARMING = Duration.ofMinutes(15);

    private final Mounting mounting;
    private final DetectorPool pool;
    private final Tta tta;
    private final Vitals vitals;
    private final LineObserver observer;
    /** Bounded by the camera's rate for one cycle, or for one failed call to the PLC, after which the camera rests. */
    private final Queue<CameraEvent> events = new ConcurrentLinkedQueue<>();

    /** Kept from take to take, since they remember good light and dirt. */
    private final Map<Outlook, PictureHealth> health = new HashMap<>();

    private final ExecutorService thread;
    private final Semaphore newOrders = new Semaphore(0);
    private volatile CameraOrder order = CameraOrder.REST;
    private volatile Runnable onOutcome = () -> {};

    CameraFeed(Mounting mounting, DetectorPool pool, Tta tta, LineObserver observer, Vitals vitals) {
        this.vitals = vitals;
        this.mounting = mounting;
        this.pool = pool;
        this.tta = tta;
        this.observer = observer;
        Outlook first = mounting.outlooks().get(0);
        thread = Executors.newSingleThreadExecutor(Threads.named("camera-" + first.lane() + "." + first.camera()));
    }

    /** @param wake is run after each frame's outcome, on the thread that posted it */
    void start(Runnable wake) {
        onOutcome = wake;
        thread.execute(() -> vitals.run(this::run));
    }

    void order(CameraOrder newOrder) {
        CameraOrder old = order;
        order = newOrder;
        if (old.take() != newOrder.take() || old.pulses() != newOrder.pulses()) {
            newOrders.release();
        }
    }

    private void awaitOrder(long nanos) {
        try {
            if (newOrders.tryAcquire(nanos, TimeUnit.NANOSECONDS)) {
                newOrders.drainPermits();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    void deliverEvents(Consumer<CameraEvent> receiver) {
        for (CameraEvent event = events.poll(); event != null; event = events.poll()) {
            receiver.accept(event);
        }
    }

    private void run() {
        int lastTake = 0;
        while (!Thread.currentThread().isInterrupted()) {
            vitals.begin(LONGEST_STEP);
            int take = order.take();
            if (take > lastTake) {
                lastTake = take;
                try {
                    play(take);
                } catch (RuntimeException e) {
                    events.add(new CameraEvent.Failed(take, String.valueOf(e.getMessage())));
                }
            }
            awaitOrder(REST_NANOS);
        }
    }

    private void play(int take) {
        Camera camera = mounting.camera();
        List<Viewpoint> viewpoints = mounting.restart();
        vitals.begin(LONGEST_WARMING);
        viewpoints.forEach(viewpoint ->
                pool.warm(viewpoint.strip().width(), viewpoint.strip().height()));
        events.add(new CameraEvent.Drained(take, viewpoints));
        Sync sync = mounting.sync();
        Shutter shutter = new Shutter(sync);
        long taken = 0;
        for (CameraOrder now = order;
                now.take() == take && !Thread.currentThread().isInterrupted();
                now = order) {
            vitals.begin(LONGEST_STEP);
            // Until the lane is armed, a triggered camera keeps its frames and a free-running one drops them.
            Motion motion = now.motion();
            Optional<Frame> frame = motion == null && sync.isTriggered() ? Optional.empty() : camera.poll(now.pulses());
            if (frame.isPresent()) {
                Optional<Exposure> exposure = motion == null ? Optional.empty() : shutter.admit(frame.get(), motion);
                if (exposure.isPresent()) {
                    events.add(new CameraEvent.Exposed(take, exposure.get()));
                    List<Pass> passes = tta.passes(taken++);
                    viewpoints.forEach(viewpoint -> new Request(take, exposure.get(), viewpoint)
                            .submit(frame.get().picture(), passes));
                }
            } else if (camera.hasEnded()) {
                events.add(new CameraEvent.Ended(take));
                return;
            } else {
                awaitOrder(camera.isRecording() ? REST_NANOS : POLL_NANOS);
            }
        }
    }

    /** One lane's strip of one frame. */
    private final class Request {
        private final int take;
        private final Exposure exposure;
        private final Viewpoint viewpoint;

        Request(int take, Exposure exposure, Viewpoint viewpoint) {
            this.take = take;
            this.exposure = exposure;
            this.viewpoint = viewpoint;
        }

        void submit(@Nullable Picture picture, List<Pass> wanted) {
            if (picture == null) {
                lose(Alarm.UNREADABLE_FRAME);
                return;
            }
            Picture strip = viewpoint.strip().cut(picture);
            double pitchMm = mounting.line().carrierPitchMm();
            Optional<Flaw> flaw = health.computeIfAbsent(
                            viewpoint.outlook(),
                            unused -> new PictureHealth(viewpoint.strip().mmPerPixel(), pitchMm))
                    .check(strip, pitchMm * mounting.sync().carriersAt(exposure.step()));
            if (flaw.isPresent()) {
                distrust(flaw.get());
                // People should see what is wrong with it.
                observer.frameSeen(viewpoint.outlook().lane(), sight(strip, List.of(), List.of()));
                return;
            }
            pool.submit(strip, wanted, urgency(), new DetectorPool.Answer() {
                @Override
                public void found(List<Detection> detections, List<Pass> passes) {
                    Sight sight = sight(strip, passes, detections);
                    post(Viewpoint.measure(sight, viewpoint.strip().mmPerPixel()), passes.size() < wanted.size());
                    observer.frameSeen(viewpoint.outlook().lane(), sight);
                }

                @Override
                public void dropped() {
                    lose(Alarm.OVERLOAD);
                }

                @Override
                public void failed(RuntimeException cause) {
                    events.add(
                            new CameraEvent.Failed(
                                    take,
                                    "Detection failed (" + cause.getMessage()
                                            + "); if that lasts, check the GPU with `pearsort check-gpu`, or go back to another model."));
                }
            });
        }

        private Urgency urgency() {
            Motion motion = order.motion();
            return new Urgency(
                    viewpoint.secondsInHand(motion == null ? 0 : motion.carriersASecond()),
                    viewpoint.isSpare(exposure.step()),
                    () -> order.take() == take && exposure.step() >= order.firstWantedStep());
        }

        private Sight sight(Picture strip, List<Pass> passes, List<Detection> detections) {
            return new Sight(
                    viewpoint.outlook().camera(), exposure.nanos(), exposure.step(), strip, passes, detections);
        }

        /** One dark fruit among well-lit ones is a dark fruit. Only if all are badly lit is it the light. */
        private void post(Sighting<View> sighting, boolean gaveUpTta) {
            List<Optional<Flaw>> flaws = sighting.views().keySet().stream()
                    .map(fruit -> PictureHealth.checkFruit(
                            sighting.sight().strip(), fruit.body().box()))
                    .toList();
            if (!flaws.isEmpty() && flaws.stream().allMatch(Optional::isPresent)) {
                distrust(flaws.get(0).orElseThrow());
            } else {
                tell(new CameraEvent.Seen(take, exposure.number(), viewpoint.outlook(), sighting, gaveUpTta));
            }
        }

        private void distrust(Flaw flaw) {
            tell(new CameraEvent.Flawed(take, exposure.number(), viewpoint.outlook(), Alarm.of(flaw)));
        }

        private void lose(Alarm why) {
            tell(new CameraEvent.Lost(take, exposure.number(), viewpoint.outlook(), why));
        }

        private void tell(CameraEvent.Outcome outcome) {
            events.add(outcome);
            onOutcome.run();
        }
    }

    /** Stops them all at once. Returns the cameras that are still in a call, and so must not be closed. */
    static List<Camera> stop(List<CameraFeed> feeds) {
        feeds.forEach(feed -> feed.thread.shutdownNow());
        long deadline = System.nanoTime() + STOP_NANOS;
        feeds.forEach(feed -> Threads.awaitEnd(feed.thread, Duration.ofNanos(deadline - System.nanoTime())));
        return feeds.stream()
                .filter(feed -> !feed.thread.isTerminated())
                .map(feed -> feed.mounting.camera())
                .toList();
    }
}
