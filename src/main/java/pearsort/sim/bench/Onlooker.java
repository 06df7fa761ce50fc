package pearsort.sim.bench;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import pearsort.support.Threads;

/** Asks the daemon for what an open overview page does, as often: the status, and every lane's picture. */
final class Onlooker implements AutoCloseable {
    private static final long STATUS_MILLIS = 400;
    private static final long PICTURE_MILLIS_TWO_LANES = 100;

    private final ScheduledExecutorService thread =
            Executors.newSingleThreadScheduledExecutor(Threads.named("onlooker"));
    private final List<Future<?>> asking = new ArrayList<>();

    Onlooker(String url, int lanes) {
        URI pages = URI.create(url);
        repeat(pages.resolve("/api/status"), STATUS_MILLIS);
        for (int lane = 1; lane <= lanes; lane++) {
            repeat(pages.resolve("/api/lanes/" + lane + "/picture"), PICTURE_MILLIS_TWO_LANES * ((lanes + 1) / 2));
        }
    }

    private void repeat(URI address, long millis) {
        asking.add(thread.scheduleWithFixedDelay(
                () -> {
                    try (InputStream answer = address.toURL().openStream()) {
                        answer.transferTo(OutputStream.nullOutputStream());
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                },
                0,
                millis,
                TimeUnit.MILLISECONDS));
    }

    /** Throws if a request has failed, since the trial was then lighter than it claims. */
    @Override
    public void close() {
        List<Future<?>> failed = asking.stream().filter(Future::isDone).toList();
        thread.shutdownNow();
        failed.forEach(Threads::resultOf);
    }
}
