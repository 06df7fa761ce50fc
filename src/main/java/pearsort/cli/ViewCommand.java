package pearsort.cli;

import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import pearsort.calibrate.Aim;
import pearsort.calibrate.Feed;
import pearsort.calibrate.Viewer;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code pearsort view}. */
@Command(name = "view", description = "Shows a camera in a browser, with focus, exposure and the datum. Needs no PLC.")
final class ViewCommand implements Callable<Integer> {
    @Parameters(
            arity = "0..1",
            paramLabel = "SOURCE",
            description = "genicam:ADDRESS, rtsp://…, /dev/video0, a video or a folder.")
    private @Nullable String source;

    @Mixin
    private CameraChoice choice;

    @Option(names = "--port", paramLabel = "N", description = "On 127.0.0.1 (8081); 0 takes any.")
    private int port = 8081;

    @CommandLine.Spec
    private CommandLine.Model.CommandSpec command;

    @Override
    public Integer call() {
        Ranges.check("--port", port, 0, 65535);
        Aim aim = choice.unless(source != null).map(CameraChoice.Chosen::aim).orElse(null);
        CountDownLatch stop = new CountDownLatch(1);
        CompletableFuture<Boolean> released = new CompletableFuture<>();
        // A GigE camera that is not released would refuse the daemon for some seconds.
        Main.whenStopped(() -> {
            stop.countDown();
            released.join();
        });
        try (Feed feed = new Feed(choice.source(source));
                Viewer viewer = new Viewer(feed, aim, port)) {
            command.commandLine().getOut().println("Watch at " + viewer.url() + " and stop with Ctrl-C.");
            stop.await();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            released.complete(true);
        }
        return 0;
    }
}
