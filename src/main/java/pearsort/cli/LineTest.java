package pearsort.cli;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import pearsort.config.Config;
import pearsort.hmi.Daemon;
import pearsort.line.Alarm;
import pearsort.line.Decision;
import pearsort.line.Diversion;
import pearsort.line.Line;
import pearsort.line.LineObserver;
import pearsort.line.LineSettings;
import pearsort.plc.CommandWord;
import pearsort.plc.LaneState;
import pearsort.plc.PlcConnection;
import pearsort.plc.PlcException;
import pearsort.plc.PlcLink;
import pearsort.support.InputException;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Runs the line as a commissioning test, until the PLC has acted on enough diverted carriers or the time is up. */
final class LineTest implements LineObserver {
    private static final long IDLE_NANOS = TimeUnit.MILLISECONDS.toNanos(35);

    /** @param accepted whether the PLC acted on our word */
    record Diverted(int lane, long carrier, int outlet, boolean accepted) {}

    @Option(names = "--config", paramLabel = "FILE", required = true, description = "The line's YAML file.")
    private Path file;

    @Option(names = "--lane", description = "(default: ${DEFAULT-VALUE})")
    private int lane = 1;

    @Option(names = "--outlet", description = "Where to send them (default: the reject outlet).")
    private @Nullable Integer outlet;

    @Option(
            names = "--minutes",
            description = "End after this long, whatever has happened (default: ${DEFAULT-VALUE}).")
    private double minutes = 5;

    @Mixin
    private Output output;

    /** Printing can block, so it is left to the command's own thread. */
    private final Queue<Runnable> news = new ConcurrentLinkedQueue<>();

    private int accepted;
    private int refused;

    int run(BiFunction<Integer, Integer, Diversion> diversion, int count, String before, String after)
            throws PlcException {
        Config config = Config.read(file);
        LineSettings settings = config.line();
        Ranges.check("--lane", lane, 1, settings.lanes().size());
        int target = Ranges.check(
                "--outlet",
                Objects.requireNonNullElse(outlet, settings.program().rejectOutlet()),
                1,
                CommandWord.MOST_OUTLET);
        if (target == settings.program().fallbackOutlet()) {
            throw new InputException(
                    "--outlet: every other carrier goes to outlet " + target + " as well; choose another.");
        }
        long end = System.nanoTime()
                + (long) (Ranges.check("--minutes", minutes, 0.01, 60.0) * TimeUnit.MINUTES.toNanos(1));
        // A daemon would wait for its rival to go, and this would seem to hang.
        try (PlcConnection plc = new PlcLink(settings.plc(), settings.lanes().size()).open()) {
            plc.requireUsable();
            plc.requireAlone();
        }
        try (Daemon daemon = new Daemon(config)) {
            Main.whenStopped(daemon::close);
            Line line = daemon.line();
            output.notes()
                    .println("TEST: nothing is graded, and no fruit may be packed. Watch at "
                            + daemon.station().url() + "\n" + before);
            line.divert(diversion.apply(lane, target));
            daemon.start(this);
            while (accepted + refused < count
                    && System.nanoTime() < end
                    && !line.ended().isDone()) {
                Objects.requireNonNullElse(news.poll(), () -> LockSupport.parkNanos(IDLE_NANOS))
                        .run();
            }
        }
        boolean hasPassed = accepted > 0 && refused == 0;
        output.notes()
                .println("The test is over. "
                        + (hasPassed
                                ? after
                                : refused > 0
                                        ? Alarm.ECHO_DIFFERS.text()
                                        : "No carrier was sent to outlet " + target + " in the time."));
        return hasPassed ? 0 : Main.FAILED;
    }

    @Override
    public void echoed(Decision decision, CommandWord echo) {
        if (decision.verdict().reason().meansFallback()) {
            return;
        }
        Diverted diverted =
                new Diverted(decision.lane(), decision.carrier(), echo.outlet(), echo.equals(decision.word()));
        news.add(() -> {
            accepted += diverted.accepted() ? 1 : 0;
            refused += diverted.accepted() ? 0 : 1;
            output.result(
                    diverted,
                    () -> "Lane " + diverted.lane() + ", carrier " + diverted.carrier() + ": the PLC "
                            + (diverted.accepted() ? "sends it to" : "refused the word, and sends it to") + " outlet "
                            + diverted.outlet() + ".");
        });
    }

    @Override
    public void stateChanged(int number, LaneState state, String note) {
        news.add(() ->
                output.notes().println("Lane " + number + ": " + state.name().toLowerCase(Locale.ROOT) + ". " + note));
    }
}
