package pearsort.line;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pearsort.plc.PlcConnection;
import pearsort.plc.PlcException;
import pearsort.plc.PlcLink;
import pearsort.plc.Reading;
import pearsort.support.Threads;
import pearsort.support.Vitals;

/** The thread that follows the PLC: read, step the controller, write. It reconnects for as long as it runs. */
final class PlcLoop implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(PlcLoop.class);
    private static final long CYCLE_NANOS = TimeUnit.MILLISECONDS.toNanos(15);
    private static final long RECONNECT_NANOS = TimeUnit.MILLISECONDS.toNanos(500);

    private static final long WARNING_NANOS = TimeUnit.HOURS.toNanos(1);

    /** Every call to the PLC has a deadline, and those of a connect add up to less than this. */
    private static final Duration LONGEST_STEP = Duration.ofSeconds(45);
    /** How long the words in hand are given to reach the latch, when the line is closed. */
    private static final Duration WIND_DOWN = Duration.ofMillis(1500);

    private final ExecutorService thread = Executors.newSingleThreadExecutor(Threads.named("plc"));
    private final int lanes;
    private final Controller controller;
    private final List<CameraFeed> feeds;
    private final Concerns concerns;
    private final Vitals vitals;
    private final PlcLink link;
    private final Semaphore news = new Semaphore(0);
    private long warnedNanos = System.nanoTime() - WARNING_NANOS;
    private volatile boolean isStopping;
    private volatile boolean isServing;

    PlcLoop(LineSettings settings, Controller controller, List<CameraFeed> feeds, Concerns concerns, Vitals vitals) {
        this.vitals = vitals;
        lanes = settings.lanes().size();
        link = new PlcLink(settings.plc(), lanes);
        this.concerns = concerns;
        this.controller = controller;
        this.feeds = feeds;
    }

    void start() {
        thread.execute(() -> vitals.run(this::run));
    }

    /** For any thread that has posted a frame's outcome: a word that it completes is then written at once. */
    void wake() {
        news.release();
    }

    private boolean isWanted() {
        vitals.begin(LONGEST_STEP);
        return !isStopping && !vitals.ended().isDone();
    }

    private void run() {
        while (isWanted()) {
            try (PlcConnection plc = link.open()) {
                plc.requireUsable();
                serve(plc);
            } catch (PlcException e) {
                // A connect that close() has interrupted is no fault of the link.
                if (isServing || !isStopping) {
                    controller.linkLost(String.valueOf(e.getMessage()));
                }
            }
            isServing = false;
            hearCameras();
            orderCameras();
            if (isWanted()) {
                LockSupport.parkNanos(RECONNECT_NANOS);
            }
        }
    }

    private void serve(PlcConnection plc) throws PlcException {
        isServing = true;
        try (PlcWriter writer = new PlcWriter(plc, controller, this::wake)) {
            while (isWanted()) {
                cycle(plc, writer);
            }
            // A stopped lane's words are void, so those in hand get their time first, except after a breakdown.
            controller.windDown();
            long deadline = System.nanoTime() + WIND_DOWN.toNanos();
            while (!vitals.ended().isDone() && controller.hasWordsNearingTheLatch() && System.nanoTime() < deadline) {
                cycle(plc, writer);
            }
            writer.finishCall();
        }
        plc.write(controller.stop());
    }

    private void cycle(PlcConnection plc, PlcWriter writer) throws PlcException {
        Reading reading = plc.read(controller.tagsToRead());
        act(() -> controller.step(reading), writer);
        warnOfExpiry(reading.answeredNanos());
        concerns.deliver(controller::raise);
        while (isWokenBefore(reading.askedNanos() + CYCLE_NANOS)) {
            act(controller::proceed, writer);
        }
    }

    private void act(Supplier<Controller.Output> step, PlcWriter writer) throws PlcException {
        news.drainPermits();
        hearCameras();
        writer.add(step.get());
        orderCameras();
    }

    private boolean isWokenBefore(long nanos) {
        long left = nanos - System.nanoTime();
        try {
            return left > 0 && news.tryAcquire(left, TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    private void hearCameras() {
        for (int i = 0; i < feeds.size(); i++) {
            feeds.get(i).deliverEvents(controller.eyes().get(i)::accept);
        }
    }

    private void orderCameras() {
        for (int i = 0; i < feeds.size(); i++) {
            feeds.get(i).order(controller.eyes().get(i).order());
        }
    }

    private void warnOfExpiry(long nanos) {
        if (nanos - warnedNanos >= WARNING_NANOS) {
            warnedNanos = nanos;
            for (String warning : link.warnings(Instant.now())) {
                LOG.warn(warning);
                IntStream.rangeClosed(1, lanes).forEach(lane -> concerns.raise(lane, Alarm.CERTIFICATE_ENDING));
            }
        }
    }

    @Override
    public void close() {
        isStopping = true;
        if (isServing) {
            thread.shutdown();
        } else {
            thread.shutdownNow();
        }
        Threads.awaitEnd(thread, WIND_DOWN.plusMillis(500));
    }
}
