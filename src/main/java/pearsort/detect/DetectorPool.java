package pearsort.detect;

import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.BooleanSupplier;
import pearsort.picture.Picture;
import pearsort.support.Threads;
import pearsort.support.Vitals;

/** Runs every lane's strips, one inference to a core. Under overload it gives up TTA first, then whole frames. */
public final class DetectorPool implements AutoCloseable {
    /** Low, because a fruit's views are weighed together afterwards. */
    public static final double LEAST_SCORE = 0.15;

    /** Past this wait, a request gets one pass. */
    private static final long PATIENCE_NANOS = TimeUnit.MILLISECONDS.toNanos(150);

    private static final Duration LONGEST_INFERENCE = Duration.ofSeconds(15);
    private static final int WAITING_A_STRIP = 12;

    /** Whoever asks gets exactly one of these calls, mostly on a pool thread. */
    public interface Answer {
        /** {@code passes} are those that were run, which under overload are fewer than were asked for. */
        void found(List<Detection> detections, List<Pass> passes);

        /** There was no room or no time left for the request. */
        void dropped();

        void failed(RuntimeException cause);
    }

    private record Shape(int width, int height) {}

    /** Inferences share it, and a swap of the model has it alone. */
    private final ReadWriteLock swap = new ReentrantReadWriteLock();

    private final Set<Shape> warmed = ConcurrentHashMap.newKeySet();
    private final Vitals vitals;
    private Detector detector;
    private final ThreadPoolExecutor workers;

    public DetectorPool(Detector detector, int strips, Vitals vitals) {
        this.vitals = vitals;
        this.detector = detector;
        int cores = Runtime.getRuntime().availableProcessors();
        workers = new ThreadPoolExecutor(
                cores,
                cores,
                0,
                TimeUnit.SECONDS,
                new ArrayBlockingQueue<>(WAITING_A_STRIP * strips),
                Threads.named("detector"));
    }

    /** Never blocks. {@code isWanted} is asked when the request's turn comes, and is false once its deadline is past. */
    public void submit(Picture strip, List<Pass> passes, BooleanSupplier isWanted, Answer answer) {
        long submitted = System.nanoTime();
        try {
            workers.execute(() -> vitals.run(() -> {
                vitals.begin(LONGEST_INFERENCE);
                if (!isWanted.getAsBoolean()) {
                    answer.dropped();
                    return;
                }
                boolean hurried = passes.size() > 1 && System.nanoTime() - submitted > PATIENCE_NANOS;
                try {
                    List<Pass> run = hurried ? List.of(Pass.PLAIN) : passes;
                    answer.found(detect(strip, run), run);
                } catch (RuntimeException e) {
                    answer.failed(e);
                }
            }));
        } catch (RejectedExecutionException full) {
            answer.dropped();
        }
    }

    /** The first runs of a shape are slow, so they happen before a lane says that it is ready. */
    public void warm(int width, int height) {
        if (warmed.add(new Shape(width, height))) {
            detect(Picture.unlit(width, height), List.of(Pass.values()));
        }
    }

    /** Warms another detector up, and then swaps it in. Once this returns, nothing runs on the old one. */
    public void use(Detector fresh) {
        warmed.forEach(shape -> onStrip(fresh, Picture.unlit(shape.width(), shape.height()), List.of(Pass.values())));
        swap.writeLock().lock();
        try {
            detector = fresh;
        } finally {
            swap.writeLock().unlock();
        }
    }

    private List<Detection> detect(Picture strip, List<Pass> passes) {
        swap.readLock().lock();
        try {
            return onStrip(detector, strip, passes);
        } finally {
            swap.readLock().unlock();
        }
    }

    /** What the line finds in a strip. */
    public static List<Detection> onStrip(Detector detector, Picture strip, List<Pass> passes) {
        return detector.detect(strip, Math.max(strip.width(), strip.height()), passes, LEAST_SCORE);
    }

    /** Waits for running inferences: closing the model under one would crash the process. */
    @Override
    public void close() {
        workers.shutdownNow();
        Threads.awaitEnd(workers);
    }
}
