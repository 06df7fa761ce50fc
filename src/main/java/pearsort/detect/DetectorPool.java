package pearsort.detect;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import org.jspecify.annotations.Nullable;
import pearsort.picture.Picture;
import pearsort.support.Threads;
import pearsort.support.Vitals;

/**
 * Runs every lane's strips: one inference to a core or, for a model that takes batches, all that come at one moment
 * together. Under overload it gives up TTA first, then spare frames, and then any, each soon enough to keep the deadline.
 */
public final class DetectorPool implements AutoCloseable {
    /** Low, because a fruit's views are weighed together afterwards. */
    public static final double LEAST_SCORE = 0.15;

    /** A batch leaves this long after its first strip came, full or not. One pulse's frames arrive closer than that. */
    private static final long GATHERING_NANOS = TimeUnit.MILLISECONDS.toNanos(6);

    /** A GPU that has failed stays so for the process, so only a new one can sort again. */
    private static final Duration LONGEST_FAILURE = Duration.ofSeconds(15);

    private static final Duration LONGEST_INFERENCE = Duration.ofSeconds(15);
    private static final int WAITING_A_STRIP = 12;

    /** Enough to keep a GPU fed. Each holds a tray's worth of memory. */
    private static final int MOST_BATCHING_THREADS = 4;

    /** Whoever asks gets exactly one of these calls, mostly on a pool thread. */
    public interface Answer {
        /** {@code passes} are those that were run, which under overload are fewer than were asked for. */
        void found(List<Detection> detections, List<Pass> passes);

        /** There was no room or no time left for the request. */
        void dropped();

        void failed(RuntimeException cause);
    }

    private record Request(Picture strip, List<Pass> passes, Urgency urgency, Answer answer, long nanos) {}

    private record Size(int width, int height) {}

    /** Inferences share it, and a change of the model or the tray has it alone. */
    private final ReadWriteLock change = new ReentrantReadWriteLock();

    private final Lock gathering = new ReentrantLock();
    private final Set<Size> warmed = new HashSet<>();
    private final AtomicReference<@Nullable Long> failingSinceNanos = new AtomicReference<>();
    private final BlockingQueue<Request> waiting;
    private final ExecutorService workers;
    private final Vitals vitals;
    private final int strips;
    private final int passesAStrip;
    private volatile Detector detector;
    private Tray tray;

    /** @param strips how many come at each pulse, over all lanes */
    public DetectorPool(Detector detector, int strips, Tta tta, Vitals vitals) {
        this.vitals = vitals;
        this.detector = detector;
        this.strips = strips;
        passesAStrip = tta.passes(0).size();
        tray = trayFor(detector);
        waiting = new ArrayBlockingQueue<>(WAITING_A_STRIP * strips);
        int cores = Runtime.getRuntime().availableProcessors();
        int threads = detector.batch() > 0 ? Math.min(cores, MOST_BATCHING_THREADS) : cores;
        workers = Executors.newFixedThreadPool(threads, Threads.named("detector"));
        for (int i = 0; i < threads; i++) {
            workers.execute(this::work);
        }
    }

    /** Never blocks. */
    public void submit(Picture strip, List<Pass> passes, Urgency urgency, Answer answer) {
        // The last of the room is kept for strips that cannot be done without.
        boolean isCrowdedOut = urgency.isSpare() && 3 * waiting.remainingCapacity() <= WAITING_A_STRIP * strips;
        if (isCrowdedOut || !waiting.offer(new Request(strip, passes, urgency, answer, System.nanoTime()))) {
            answer.dropped();
        }
    }

    private void work() {
        try {
            while (!workers.isShutdown()) {
                List<Request> batch = gather();
                change.readLock().lockInterruptibly();
                try {
                    vitals.run(() -> serve(batch));
                } finally {
                    change.readLock().unlock();
                }
            }
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }

    /** One thread at a time, or idle threads would share a pulse's strips out one by one. */
    private List<Request> gather() throws InterruptedException {
        gathering.lockInterruptibly();
        try {
            List<Request> batch = new ArrayList<>(List.of(waiting.take()));
            long deadline = batch.get(0).nanos() + GATHERING_NANOS;
            while (batch.size() < stripsABatch(detector)) {
                Request next = waiting.poll(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
                if (next == null) {
                    break;
                }
                batch.add(next);
            }
            return batch;
        } finally {
            gathering.unlock();
        }
    }

    private int stripsABatch(Detector user) {
        return Math.max(1, Math.min(strips, user.batch()));
    }

    private void serve(List<Request> batch) {
        vitals.begin(LONGEST_INFERENCE);
        List<Answer> answers = new ArrayList<>();
        List<Detector.Query> queries = new ArrayList<>();
        for (Request request : batch) {
            double waited = (System.nanoTime() - request.nanos()) / 1e9;
            if (!request.urgency().isWorthRunningAfter(waited)) {
                request.answer().dropped();
                continue;
            }
            boolean isHurried =
                    request.passes().size() > 1 && !request.urgency().allowsTtaAfter(waited);
            answers.add(request.answer());
            queries.add(Detector.Query.asItIs(request.strip(), isHurried ? List.of(Pass.PLAIN) : request.passes()));
        }
        if (!queries.isEmpty()) {
            answer(queries, answers);
        }
    }

    private void answer(List<Detector.Query> queries, List<Answer> answers) {
        List<List<Detection>> found;
        try {
            found = detector.detect(queries, tray, LEAST_SCORE);
            failingSinceNanos.set(null);
        } catch (RuntimeException e) {
            answers.forEach(answer -> answer.failed(e));
            Long since = failingSinceNanos.compareAndExchange(null, System.nanoTime());
            if (since != null && System.nanoTime() - since > LONGEST_FAILURE.toNanos()) {
                throw e;
            }
            return;
        }
        for (int i = 0; i < answers.size(); i++) {
            try {
                answers.get(i).found(found.get(i), queries.get(i).passes());
            } catch (RuntimeException e) {
                answers.get(i).failed(e);
            }
        }
    }

    /** The first runs of a shape are slow, so they happen before a lane says that it is ready. */
    public synchronized void warm(int width, int height) {
        if (warmed.add(new Size(width, height))) {
            Tray grown = trayFor(detector);
            if (detector.batch() == 0) {
                rehearse(detector, grown);
            } else if (!grown.equals(tray)) {
                // Other lanes' batches would have the GPU go back to the old shape.
                alone(() -> {
                    rehearse(detector, grown);
                    tray = grown;
                });
            }
        }
    }

    /** Warms another detector up, and then swaps it in. Once this returns, nothing runs on the old one. */
    public synchronized void use(Detector fresh) {
        Tray its = trayFor(fresh);
        rehearse(fresh, its);
        alone(() -> {
            detector = fresh;
            tray = its;
        });
    }

    private Tray trayFor(Detector user) {
        Tray fitting = new Tray(stripsABatch(user) * passesAStrip, 0, 0);
        for (Size size : warmed) {
            fitting = fitting.holding(size.height(), size.width());
        }
        return fitting;
    }

    private void rehearse(Detector user, Tray shape) {
        for (Size size : warmed) {
            user.detect(
                    List.of(Detector.Query.asItIs(Picture.unlit(size.width(), size.height()), List.of(Pass.values()))),
                    shape,
                    1);
        }
    }

    private void alone(Runnable step) {
        change.writeLock().lock();
        try {
            step.run();
        } finally {
            change.writeLock().unlock();
        }
    }

    /** What the line finds in a strip. */
    public static List<Detection> onStrip(Detector detector, Picture strip, List<Pass> passes) {
        return detector.detect(Detector.Query.asItIs(strip, passes), LEAST_SCORE);
    }

    /** Waits for running inferences: closing the model under one would crash the process. */
    @Override
    public void close() {
        workers.shutdownNow();
        Threads.awaitEnd(workers);
    }
}
