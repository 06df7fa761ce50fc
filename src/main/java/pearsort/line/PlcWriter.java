package pearsort.line;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import pearsort.plc.PlcConnection;
import pearsort.plc.PlcException;
import pearsort.plc.Tag;
import pearsort.support.Threads;

/**
 * Writes beside the PLC thread, so that a PLC that is slow to take a write is still read often. One call is under way
 * at a time, and what gathers meanwhile goes in the next. Only the PLC thread calls it.
 */
final class PlcWriter implements AutoCloseable {
    private final ExecutorService thread = Executors.newSingleThreadExecutor(Threads.named("plc-writer"));
    private final PlcConnection plc;
    private final Controller controller;
    private final Runnable whenDone;
    private final Map<Tag, Long> writes = new LinkedHashMap<>();
    private final List<Decision> decisions = new ArrayList<>();
    private List<Decision> underWay = List.of();
    /** Gives the time at which it was done. */
    private Future<Long> call = CompletableFuture.completedFuture(0L);

    /** @param whenDone is run on the writing thread as each call ends, so that the next need not wait for a cycle */
    PlcWriter(PlcConnection plc, Controller controller, Runnable whenDone) {
        this.whenDone = whenDone;
        this.plc = plc;
        this.controller = controller;
    }

    /** @throws PlcException if an earlier write has failed */
    void add(Controller.Output output) throws PlcException {
        writes.putAll(output.writes());
        decisions.addAll(output.decisions());
        if (call.isDone()) {
            finishCall();
            if (!writes.isEmpty()) {
                startCall();
            }
        }
    }

    private void startCall() {
        Map<Tag, Long> batch = new LinkedHashMap<>(writes);
        underWay = List.copyOf(decisions);
        writes.clear();
        decisions.clear();
        call = thread.submit(() -> {
            plc.write(batch);
            return System.nanoTime();
        });
        thread.execute(whenDone);
    }

    /** Waits for the call that is under way. */
    void finishCall() throws PlcException {
        try {
            controller.written(underWay, Threads.resultOf(call));
            underWay = List.of();
        } catch (IllegalStateException e) {
            if (e.getCause() instanceof PlcException refused) {
                throw refused;
            }
            throw e;
        }
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }
}
