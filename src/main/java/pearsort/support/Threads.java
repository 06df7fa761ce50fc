package pearsort.support;

import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/** Makes the named threads of the program. None of them keeps the process alive. */
public final class Threads {
    private Threads() {}

    public static ThreadFactory named(String role) {
        AtomicInteger count = new AtomicInteger();
        return task -> create(role + "-" + count.incrementAndGet(), task);
    }

    public static Thread start(String name, Runnable task) {
        Thread thread = create(name, task);
        thread.start();
        return thread;
    }

    private static Thread create(String name, Runnable task) {
        Thread thread = new Thread(task, name);
        thread.setDaemon(true);
        return thread;
    }

    /** Gives an executor that has been shut down a moment to finish. */
    public static void awaitEnd(ExecutorService executor) {
        awaitEnd(executor, Duration.ofSeconds(2));
    }

    public static void awaitEnd(ExecutorService executor, Duration patience) {
        try {
            executor.awaitTermination(patience.toNanos(), TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Waits for a result, and throws the task's own exception if it failed. */
    public static <T> T resultOf(Future<T> task) {
        try {
            return task.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("Interrupted while waiting for a result", e);
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e.getCause());
        }
    }
}
