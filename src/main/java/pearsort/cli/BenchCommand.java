package pearsort.cli;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import java.io.IOException;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import pearsort.detect.ModelSettings;
import pearsort.detect.Tta;
import pearsort.plc.PlcException;
import pearsort.sim.LaneScene;
import pearsort.sim.bench.Bench;
import pearsort.sim.bench.Stages;
import pearsort.sim.bench.Trial;
import pearsort.sim.plc.Habits;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code pearsort bench}. */
@Command(
        name = "bench",
        description = "Times each stage, and finds the highest rate at which this machine has no late word.")
final class BenchCommand implements Callable<Integer> {
    /** Of the processors' time: the PLC link, the journal and Java itself need the rest. */
    private static final double FIRST_LOAD = 0.6;

    private static final int FRAMES_A_CARRIER = 2;

    @Option(names = "--lanes", description = "(default: ${DEFAULT-VALUE})")
    private int lanes = 10;

    @Option(names = "--rate", description = "Try only this many carriers a second on each lane.")
    private @Nullable Double rate;

    @Option(names = "--seconds", description = "How long each rate is held (default: ${DEFAULT-VALUE}).")
    private int seconds = 15;

    @Option(names = "--tta", paramLabel = "MODE", description = "auto, always or off (default: auto).")
    private Tta tta = Tta.AUTO;

    @Option(
            names = "--write-ms",
            description = "How long the simulated PLC takes for a write (default: ${DEFAULT-VALUE}).")
    private int writeMillis;

    @Option(
            names = "--batch",
            paramLabel = "STRIPS",
            description = "The most in one run of the model (default: 1 on a CPU, all lanes on a GPU).")
    private int batch;

    @Mixin
    private ModelChoice model;

    @Mixin
    private Output output;

    @Override
    public Integer call() throws IOException, PlcException {
        // A trial is meant to overload the lanes, and its result says how they fared.
        ((Logger) LoggerFactory.getLogger("pearsort")).setLevel(Level.ERROR);
        Duration length = Duration.ofSeconds(Ranges.check("--seconds", seconds, 1, 86_400));
        Habits habits = new Habits().writeMillis(Ranges.check("--write-ms", writeMillis, 0, 1000));
        Optional.ofNullable(rate).ifPresent(given -> Ranges.check("--rate", given, 0.5, 30.0));
        try (Bench bench = new Bench(
                Ranges.check("--lanes", lanes, 1, 32),
                model.settings(Ranges.check("--batch", batch, 0, ModelSettings.MOST_BATCH)),
                tta)) {
            Stages stages = bench.stages();
            output.result(
                    Map.of("msAFrame", stages),
                    () -> String.format(
                            Locale.ROOT,
                            "One core takes for a frame of %d x %d: %.2f ms%n  decode %.2f, health %.2f, inference %.2f, boxes %.2f, measure %.2f, judge %.2f",
                            LaneScene.WIDTH,
                            LaneScene.HEIGHT,
                            stages.total(),
                            stages.decode(),
                            stages.health(),
                            stages.inference(),
                            stages.boxes(),
                            stages.measure(),
                            stages.judge()));
            if (rate != null) {
                Trial.Result result = bench.trial(habits, rate, length);
                report(result);
                return result.holds() ? 0 : Main.FAILED;
            }
            double guess = FIRST_LOAD
                    * Runtime.getRuntime().availableProcessors()
                    * 1000
                    / (stages.total() * FRAMES_A_CARRIER * lanes);
            Optional<Trial.Result> fastest = bench.fastest(habits, guess, length, this::report);
            output.result(
                    Map.of(
                            "fastestFruitASecond",
                            fastest.map(Trial.Result::fruitASecond).orElse(0.0)),
                    () -> fastest.map(result -> String.format(
                                    Locale.ROOT,
                                    "This machine holds %d lanes at %.1f carriers a second: %.0f fruit a second in all.",
                                    lanes,
                                    result.carriersASecond(),
                                    result.fruitASecond()))
                            .orElse("This machine cannot hold " + lanes + " lanes at any rate."));
            return fastest.isPresent() ? 0 : Main.FAILED;
        }
    }

    private void report(Trial.Result result) {
        output.result(
                result,
                () -> String.format(
                        Locale.ROOT,
                        "%4.1f carriers/s a lane: %d late of %d, %d frames dropped, %.1f%% at the right outlet, %d of %d rejects packed, half written within %.0f ms and 99%% within %.0f; %.2f cores, %d MB",
                        result.carriersASecond(),
                        result.late(),
                        result.carriers(),
                        result.droppedFrames(),
                        100 * result.rightOutlet(),
                        result.rejectsPacked(),
                        result.trueRejects(),
                        result.latencyMedianMs(),
                        result.latencyP99Ms(),
                        result.cores(),
                        result.peakResidentMb()));
    }
}
