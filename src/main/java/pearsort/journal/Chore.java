package pearsort.journal;

import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pearsort.support.Threads;

/** Work that a thread of its own does again and again. A fault in one round is logged, and the next round comes all the same. */
public final class Chore implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Chore.class);

    private final String name;
    private final long pauseMillis;
    private final Runnable round;
    private final ScheduledExecutorService thread;
    private String lastFault = "";

    public Chore(String name, long pauseMillis, Runnable round) {
        this.name = name;
        this.pauseMillis = pauseMillis;
        this.round = round;
        thread = Executors.newSingleThreadScheduledExecutor(Threads.named(name));
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Each round reports its own fault.
    public void start() {
        thread.scheduleWithFixedDelay(this::runRound, 0, pauseMillis, TimeUnit.MILLISECONDS);
    }

    private void runRound() {
        try {
            round.run();
        } catch (RuntimeException e) {
            if (!lastFault.equals(e.toString())) {
                lastFault = e.toString();
                LOG.error("The {} thread failed, and goes on", name, e);
            }
        }
    }

    /** For a round that may be waiting for the network. */
    public void interrupt() {
        thread.shutdownNow();
    }

    /** Lets a round that has begun end. */
    @Override
    public void close() {
        thread.shutdown();
        Threads.awaitEnd(thread);
    }
}
