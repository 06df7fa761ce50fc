package pearsort.support;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Knows whether the sorting path's threads are getting on. A thread that waits for work is well, however long it waits. */
public final class Vitals {
    private record Stint(long sinceNanos, Duration patience) {}

    private final Map<Thread, Stint> working = new ConcurrentHashMap<>();
    private final CompletableFuture<Void> ended = new CompletableFuture<>();
    private Map<Thread, Stint> overdue = Map.of();

    /** The calling thread begins a step that cannot rightly take longer than this. */
    public void begin(Duration patience) {
        working.put(Thread.currentThread(), new Stint(System.nanoTime(), patience));
    }

    /** Runs a task that the line cannot do without: whatever it throws ends the line. */
    public void run(Runnable task) {
        try {
            task.run();
        } catch (RuntimeException | Error e) {
            end("died of " + e, Thread.currentThread(), e);
        } finally {
            working.remove(Thread.currentThread());
        }
    }

    /**
     * One thread calls this every second or so. A step must be overdue at two checks, since after the whole process was
     * suspended every step looks so for a moment.
     */
    public void check(long nanos) {
        Map<Thread, Stint> now = new HashMap<>(working);
        now.values()
                .removeIf(
                        stint -> nanos - stint.sinceNanos() <= stint.patience().toNanos());
        now.forEach((thread, stint) -> {
            if (stint.equals(overdue.get(thread))) {
                StackTraceElement[] stack = thread.getStackTrace();
                end("is stuck" + (stack.length == 0 ? "" : " in " + stack[0]), thread, null);
            }
        });
        overdue = now;
    }

    private void end(String how, Thread thread, @Nullable Throwable cause) {
        ended.completeExceptionally(new IllegalStateException(
                "Sorting has stopped: the thread " + thread.getName() + " " + how + ".", cause));
    }

    /** Completes with the cause once a thread is dead or stuck. */
    public CompletableFuture<Void> ended() {
        return ended;
    }
}
