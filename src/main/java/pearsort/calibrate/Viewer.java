package pearsort.calibrate;

import io.javalin.Javalin;
import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.NotFoundResponse;
import io.javalin.util.JavalinException;
import java.time.Duration;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import pearsort.picture.Picture;
import pearsort.picture.PictureFiles;
import pearsort.support.InputException;
import pearsort.support.Threads;

/** Shows one camera in a browser, on loopback only, and keeps trying while the camera is away. */
public final class Viewer implements AutoCloseable {
    private static final Duration ROUND = Duration.ofSeconds(1);

    record State(
            String fault,
            double framesASecond,
            long lost,
            @Nullable Snapshot snapshot) {}

    private final Feed feed;
    private final @Nullable Aim aim;
    private final Javalin server;
    private final ExecutorService thread = Executors.newSingleThreadExecutor(Threads.named("view"));
    private volatile @Nullable Picture latest;
    private volatile State state = new State("Connecting to the camera.", 0, 0, null);

    /** @param port 0 for any that is free */
    public Viewer(Feed feed, @Nullable Aim aim, int port) {
        this.feed = feed;
        this.aim = aim;
        server = Javalin.create(config -> {
            config.showJavalinBanner = false;
            config.startupWatcherEnabled = false;
            config.staticFiles.add("/view");
        });
        server.before(Viewer::refuseOtherSites).get("/state", this::state).get("/picture.png", this::original);
        try {
            server.start("127.0.0.1", port);
        } catch (JavalinException e) {
            throw new InputException("--port: " + port + " cannot be listened on; choose another.", e);
        }
        thread.execute(this::run);
    }

    private static void refuseOtherSites(Context request) {
        if (!String.valueOf(request.host()).matches("(?i)(localhost|127\\.0\\.0\\.1)(:\\d+)?")) {
            throw new ForbiddenResponse("Open this page as localhost or 127.0.0.1.");
        }
        request.header("Cache-Control", "no-store")
                .header("Cross-Origin-Resource-Policy", "same-origin")
                .header("Content-Security-Policy", "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'");
    }

    private void run() {
        while (!Thread.currentThread().isInterrupted()) {
            try {
                feed.connect();
                while (!Thread.currentThread().isInterrupted()) {
                    long before = feed.frames();
                    feed.watch(ROUND, (picture, nanos) -> latest = picture);
                    state = new State("", (double) (feed.frames() - before) / ROUND.toSeconds(), feed.lost(), null);
                }
            } catch (RuntimeException e) {
                latest = null;
                state = new State(String.valueOf(e.getMessage()), 0, feed.lost(), null);
                LockSupport.parkNanos(ROUND.toNanos());
            }
        }
    }

    private void state(Context request) {
        Picture picture = latest;
        State now = state;
        request.json(picture == null ? now : new State("", now.framesASecond(), now.lost(), Snapshot.of(picture, aim)));
    }

    private void original(Context request) {
        Picture picture = latest;
        if (picture == null) {
            throw new NotFoundResponse("The camera has sent no picture.");
        }
        request.contentType("image/png").result(PictureFiles.png(picture));
    }

    public String url() {
        return "http://127.0.0.1:" + server.port() + "/";
    }

    @Override
    public void close() {
        server.stop();
        thread.shutdownNow();
        Threads.awaitEnd(thread);
    }
}
