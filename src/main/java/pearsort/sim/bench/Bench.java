package pearsort.sim.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.commons.io.file.PathUtils;
import pearsort.config.Config;
import pearsort.detect.ModelSettings;
import pearsort.detect.OnnxModel;
import pearsort.detect.Tta;
import pearsort.grade.Grader;
import pearsort.grade.Program;
import pearsort.line.LineSettings;
import pearsort.plc.PlcException;
import pearsort.sim.Crop;
import pearsort.sim.plc.DeskKit;
import pearsort.sim.plc.Habits;
import pearsort.sim.plc.PlcServer;
import pearsort.sim.render.Variety;

/** Rendered recordings and their config in a scratch folder, on which this machine is measured. */
public final class Bench implements AutoCloseable {
    private static final int CARRIERS = 60;
    private static final long SEED = 9201;
    private static final Duration WARMING = Duration.ofSeconds(20);
    private static final double STEP = 1.25;
    private static final double CLOSE_ENOUGH = 1.07;
    private static final double LEAST_RATE = 0.5;
    private static final double MOST_RATE = 30;

    private final Path folder;
    private final Config config;
    private final List<int[]> trueOutlets;

    public Bench(int lanes, ModelSettings model, Tta tta) throws IOException, PlcException {
        folder = Files.createTempDirectory("pearsort-bench");
        Path file = DeskKit.write(folder, lanes, CARRIERS, SEED, PlcServer.freePort());
        Config kit = Config.parse(Files.readString(file) + "hmi: {port: 0}\n", file);
        LineSettings line = kit.line();
        config = new Config(line.with(model, tta), kit.station());
        Crop crop = new Crop(Variety.WILLIAMS, SEED);
        trueOutlets = IntStream.rangeClosed(1, lanes)
                .mapToObj(lane -> IntStream.range(0, CARRIERS)
                        .parallel()
                        .map(carrier -> trueOutlet(crop.load(lane, carrier), line.program()))
                        .toArray())
                .toList();
    }

    private static int trueOutlet(List<Crop.Lying> load, Program program) {
        return load.isEmpty()
                ? 0
                : load.size() > 1
                        ? program.fallbackOutlet()
                        : Grader.grade(load.get(0).truth(), program).outlet();
    }

    public Stages stages() {
        LineSettings line = config.line();
        try (OnnxModel model = OnnxModel.of(line.model())) {
            return Stages.of(folder.resolve("lane1"), model, line.tta(), line.program());
        }
    }

    public Trial.Result trial(Habits habits, double carriersASecond, Duration length) throws PlcException {
        return Trial.run(config, trueOutlets, habits, carriersASecond, length);
    }

    /** Steps up or down until one rate holds and another does not, and then halves the gap. Returns the fastest that held. */
    public Optional<Trial.Result> fastest(
            Habits habits, double firstRate, Duration length, Consumer<Trial.Result> progress) throws PlcException {
        Trial.Result best = null;
        double failed = Double.POSITIVE_INFINITY;
        double rate = Math.max(LEAST_RATE, Math.min(MOST_RATE, firstRate));
        // Or the first rate would fail for Java's compiling, and cap the search.
        trial(habits, Math.max(LEAST_RATE, rate / STEP), WARMING);
        while (rate >= LEAST_RATE
                && rate <= MOST_RATE
                && (best == null || failed > CLOSE_ENOUGH * best.carriersASecond())) {
            Trial.Result result = trial(habits, Math.round(100 * rate) / 100.0, length);
            progress.accept(result);
            best = result.holds() ? result : best;
            failed = result.holds() ? failed : rate;
            rate = best == null
                    ? rate / STEP
                    : Math.min(best.carriersASecond() * STEP, (best.carriersASecond() + failed) / 2);
        }
        return Optional.ofNullable(best);
    }

    @Override
    public void close() throws IOException {
        PathUtils.deleteDirectory(folder);
    }
}
