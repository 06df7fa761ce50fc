package pearsort.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import pearsort.config.Config;
import pearsort.config.HmiSettings;
import pearsort.detect.Tta;
import pearsort.line.Line;
import pearsort.line.LineObserver;
import pearsort.line.LineSettings;
import pearsort.sim.Packhouse;
import pearsort.sim.Rig;
import pearsort.sim.Scoreboard;
import pearsort.sim.render.Variety;
import pearsort.support.InputException;
import pearsort.support.Threads;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code pearsort demo}. */
@Command(
        name = "demo",
        description = "Runs the whole line here: rendered pears, the model, a simulated PLC over OPC UA, and the page.")
final class DemoCommand implements Runnable {
    private static final long TALLY_NANOS = TimeUnit.SECONDS.toNanos(1);
    /** What a core renders and sorts with three cameras, with half its time to spare. */
    private static final int FRUIT_A_SECOND_A_CORE = 8;

    @Option(
            names = "--fruit",
            paramLabel = "N",
            description = "Stop after this many loaded carriers (default: run until Ctrl-C).")
    private @Nullable Integer fruit;

    @Option(names = "--lanes", description = "Lanes side by side (default: ${DEFAULT-VALUE}).")
    private int lanes = 1;

    @Option(names = "--rate", description = "Fruit a second on each lane (default: ${DEFAULT-VALUE}).")
    private double rate = 8;

    @Option(names = "--seed", description = "Decides the crop (default: ${DEFAULT-VALUE}).")
    private long seed = 1;

    @Option(names = "--variety", description = "What to render: ${COMPLETION-CANDIDATES} (default: williams).")
    private Variety variety = Variety.WILLIAMS;

    @Option(
            names = "--cameras",
            paramLabel = "N",
            description =
                    "Cameras a lane: 1 above it, or 3 with two that lean toward the fruit's ends (default: 3 for up to "
                            + FRUIT_A_SECOND_A_CORE + " fruit a second a core).")
    private @Nullable Integer cameras;

    @Mixin
    private ModelChoice model;

    @Option(names = "--tta", paramLabel = "MODE", description = "auto, always or off (default: auto).")
    private Tta tta = Tta.AUTO;

    @Option(
            names = "--port",
            description = "The page's port (default: " + HmiSettings.USUAL_PORT + ", or any if that is taken).")
    private @Nullable Integer port;

    @Mixin
    private Output output;

    private final AtomicBoolean hasReported = new AtomicBoolean();

    @Override
    public void run() {
        Packhouse.Setup setup = new Packhouse.Setup(
                Ranges.check("--lanes", lanes, 1, 32),
                Ranges.check("--rate", rate, 0.1, 30.0),
                fruit == null ? OptionalLong.empty() : OptionalLong.of(Ranges.check("--fruit", fruit, 1, 10_000_000)),
                variety,
                seed);

        Integer wantedPort = port == null ? null : Ranges.check("--port", port, 0, 65535);
        try (Packhouse packhouse = new Packhouse(setup, Config.defaultProgram(), rig())) {
            sort(packhouse, packhouse.lineSettings(model.settings(0), tta), wantedPort);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Rig rig() {
        boolean hasTime =
                lanes * rate <= FRUIT_A_SECOND_A_CORE * Runtime.getRuntime().availableProcessors();
        return switch (Objects.requireNonNullElse(cameras, hasTime ? 3 : 1)) {
            case 1 -> Rig.USUAL;
            case 3 -> Rig.USUAL.seenBy(Rig.THREE_CAMERAS);
            default -> throw new InputException("--cameras: the demo's lanes have 1 camera or 3; give one of those.");
        };
    }

    private void sort(Packhouse packhouse, LineSettings settings, @Nullable Integer wantedPort) throws IOException {
        try (Line line = new Line(settings);
                DemoStation station = new DemoStation(line, settings, packhouse.scoreboard(), wantedPort)) {
            int count = settings.lanes().get(0).cameras().size();
            output.notes()
                    .println("Sorting rendered pears with " + count + (count == 1 ? " camera" : " cameras")
                            + " a lane. " + station.invitation());
            Runnable stop = () -> {
                line.close();
                report(packhouse.scoreboard());
            };
            Main.whenStopped(stop);
            Main.whenStopped(station::close);
            line.start(LineObserver.all(List.of(station.observer(), packhouse.scoreboard())));
            keepTally(packhouse, line);
            stop.run();
        }
    }

    private void keepTally(Packhouse packhouse, Line line) {
        long shownNanos = System.nanoTime();
        while (!packhouse.isCropSorted() && !line.ended().isDone()) {
            LockSupport.parkNanos(TALLY_NANOS / 10);
            Scoreboard.Score score = packhouse.scoreboard().score();
            if (score.fruit() > 0 && System.nanoTime() - shownNanos >= TALLY_NANOS) {
                shownNanos = System.nanoTime();
                output.notes().println(tally(score));
            }
        }
        if (line.ended().isDone()) {
            Threads.resultOf(line.ended());
        }
    }

    private static String tally(Scoreboard.Score score) {
        return String.format(
                Locale.ROOT,
                "%5d fruit: %5.1f%% at the right outlet, %d fallback, %d rejects packed, %d on a wrong carrier, %d late",
                score.fruit(),
                100.0 * score.rightOutlet() / Math.max(1, score.fruit()),
                score.fallback(),
                score.rejectsPacked(),
                score.wrongCarrier(),
                score.late());
    }

    /** Once, whether the crop ran out or the user pressed Ctrl-C. */
    private void report(Scoreboard scoreboard) {
        if (!hasReported.getAndSet(true)) {
            Scoreboard.Score score = scoreboard.score();
            output.result(
                    score,
                    () -> tally(score)
                            + String.format(
                                    Locale.ROOT,
                                    "%n95%% were measured within %.1f mm and turned within %.0f degrees; 99%% of words were written within %.0f ms.",
                                    score.diameterErrorP95Mm(),
                                    score.angleErrorP95Deg(),
                                    score.latencyP99Ms()));
        }
    }
}
