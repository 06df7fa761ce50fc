package pearsort.detect;

import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import pearsort.picture.Picture;
import pearsort.support.Threads;

/** Runs every lane's strips, one inference to a core. Under overload it gives up TTA first, then whole frames. */
public final class DetectorPool implements AutoCloseable {
    /** Low, because a fruit's views are weighed together afterwards. */
    public static final double LEAST_SCORE = 0.15;

    /** Past this wait, a request gets one pass. */
    private static final long PATIENCE_NANOS = TimeUnit.MILLISECONDS.toNanos(150);

    private static final int WAITING_A_LANE = 12;

    /** Whoever asks gets exactly one of these calls, mostly on a pool thread. */
    public interface Answer {
        void found(List<Detection> detections, boolean gaveUpTta);

        /** There was no room or no time left for the request. */
        void dropped();

        void failed(RuntimeException cause);
    }

    private final Detector detector;
    private final ThreadPoolExecutor workers;

    public DetectorPool(Detector detector, int lanes) {
        this.detector = detector;
        int cores = Runtime.getRuntime().availableProcessors();
        workers = new ThreadPoolExecutor(
                cores,
                cores,
                0,
                TimeUnit.SECONDS,
                new ArrayBlockingQueue<>(WAITING_A_LANE * lanes),
                Threads.named("detector"));
    }

    /** Never blocks. {@code isWanted} is asked when the request's turn comes, and is false once its deadline is past. */
    public void submit(Picture strip, List<Pass> passes, BooleanSupplier isWanted, Answer answer) {
        long submitted = System.nanoTime();
        try {
            workers.execute(() -> {
                if (!isWanted.getAsBoolean()) {
                    answer.dropped();
                    return;
                }
                boolean hurried = passes.size() > 1 && System.nanoTime() - submitted > PATIENCE_NANOS;
                try {
                    answer.found(detect(strip, hurried ? List.of(Pass.PLAIN) : passes), hurried);
                } catch (RuntimeException e) {
                    answer.failed(e);
                }
            });
        } catch (RejectedExecutionException full) {
            answer.dropped();
        }
    }

    /** The first runs of a shape are slow, so they happen before a lane says that it is ready. */
    public void warm(int width, int height) {
        detect(Picture.black(width, height), List.of(Pass.values()));
    }

    private List<Detection> detect(Picture strip, List<Pass> passes) {
        return detector.detect(strip, Math.max(strip.width(), strip.height()), passes, LEAST_SCORE);
    }

    /** Waits for running inferences: closing the model under one would crash the process. */
    @Override
    public void close() {
        workers.shutdownNow();
        Threads.awaitEnd(workers);
    }
}
