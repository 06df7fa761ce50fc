package pearsort.camera;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import pearsort.support.Threads;

/**
 * A camera at the end of a cable. Each connection has a thread of its own, which alone touches the driver, so a call
 * that hangs holds up neither the caller nor another camera, and a dead connection is simply left to end by itself.
 */
public final class LiveCamera implements Camera {
    static final Duration STALL = Duration.ofSeconds(2);
    private static final Duration CONNECTING = Duration.ofSeconds(4);
    private static final Duration CLOSING = Duration.ofSeconds(1);

    private final String name;
    private final boolean isTriggered;
    private final Link.Opener opener;
    private @Nullable Session session;
    private Link.@Nullable Size size;

    /** @param name for messages, so without a password */
    public LiveCamera(String name, boolean isTriggered, Link.Opener opener) {
        this.name = name;
        this.isTriggered = isTriggered;
        this.opener = opener;
    }

    @Override
    public void restart() {
        if (session == null || session.failure() != null) {
            session = new Session();
        }
        Link.Size now = session.awaitSize();
        if (size != null && !size.equals(now)) {
            session.fail("its picture is now " + now + " and was " + size
                    + ", so the scale no longer holds; set it back, or calibrate and restart");
        }
        session.requireAlive();
        size = now;
        session.inbox.restart(System.nanoTime());
    }

    @Override
    public Optional<Frame> poll(long pulses) {
        Session now = requireNonNull(session, "restart() comes first");
        Optional<Frame> frame = now.inbox.take(System.nanoTime());
        if (frame.isEmpty()) {
            now.requireAlive();
        }
        return frame;
    }

    @Override
    public int width() {
        return requireNonNull(size, "restart() comes first").width();
    }

    @Override
    public int height() {
        return requireNonNull(size, "restart() comes first").height();
    }

    @Override
    public boolean isRecording() {
        return false;
    }

    @Override
    public boolean hasEnded() {
        return false;
    }

    /** Waits a moment for the release, since a GigE camera that is not released stays locked for some seconds. */
    @Override
    public void close() {
        if (session != null) {
            session.fail("it has been closed");
            session.ended
                    .completeOnTimeout(true, CLOSING.toMillis(), TimeUnit.MILLISECONDS)
                    .join();
        }
    }

    private final class Session {
        final Inbox inbox = new Inbox(isTriggered);
        final CompletableFuture<Boolean> ended = new CompletableFuture<>();
        private final CompletableFuture<Link.Size> opened = new CompletableFuture<>();
        private final AtomicReference<@Nullable String> failure = new AtomicReference<>();
        private volatile long heardNanos;

        Session() {
            Threads.start("link-" + name, this::run);
        }

        private void run() {
            try (Link link = opener.open()) {
                heardNanos = System.nanoTime();
                opened.complete(link.size());
                receive(link);
            } catch (RuntimeException | LinkageError e) {
                fail(e);
            } finally {
                fail("its driver has stopped; restart the daemon");
                ended.complete(true);
            }
        }

        /** Says why before the link is closed, which takes seconds when nothing answers. */
        private void receive(Link link) {
            try {
                while (failure.get() == null) {
                    link.next().ifPresent(frame -> {
                        heardNanos = System.nanoTime();
                        inbox.put(frame);
                    });
                }
            } catch (RuntimeException e) {
                fail(e);
            }
        }

        private void fail(Throwable cause) {
            fail(
                    cause instanceof CameraException
                            ? String.valueOf(cause.getMessage())
                            : "its driver failed (" + cause + ")");
        }

        void fail(String problemAndMend) {
            failure.compareAndSet(null, problemAndMend);
            opened.cancel(false);
        }

        @Nullable
        String failure() {
            boolean isOpen = opened.isDone() && !opened.isCancelled();
            if (isOpen && !isTriggered && System.nanoTime() - heardNanos > STALL.toNanos()) {
                fail("it has sent no picture for " + STALL.toSeconds()
                        + " s; check its cable and power, and that it runs free");
            }
            return failure.get();
        }

        void requireAlive() {
            String why = failure();
            if (why != null) {
                throw sentence(why);
            }
        }

        Link.Size awaitSize() {
            try {
                return opened.get(CONNECTING.toMillis(), TimeUnit.MILLISECONDS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw sentence("the wait for it was interrupted");
            } catch (TimeoutException e) {
                throw sentence(
                        "it is slow to connect; check its network, and that it keeps a steady pace with a key frame every second");
            } catch (ExecutionException | CancellationException e) {
                throw sentence(String.valueOf(failure.get()));
            }
        }

        private CameraException sentence(String problemAndMend) {
            return new CameraException("Camera " + name + ": " + problemAndMend + ".");
        }
    }
}
