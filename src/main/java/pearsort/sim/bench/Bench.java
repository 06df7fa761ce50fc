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
    private static final double STEP = 1.25;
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

    /** Tries faster rates while they hold, or slower ones until one does. Returns the fastest that held. */
    public Optional<Trial.Result> fastest(
            Habits habits, double firstRate, Duration length, Consumer<Trial.Result> progress) throws PlcException {
        Trial.Result best = null;
        boolean hasFailed = false;
        for (double rate = Math.max(LEAST_RATE, Math.min(MOST_RATE, firstRate));
                rate >= LEAST_RATE && rate <= MOST_RATE && !(hasFailed && best != null); ) {
            Trial.Result result = trial(habits, rate, length);
            progress.accept(result);
            best = result.holds() ? result : best;
            hasFailed |= !result.holds();
            rate = Math.round(10 * (hasFailed ? rate / STEP : rate * STEP)) / 10.0;
        }
        return Optional.ofNullable(best);
    }

    @Override
    public void close() throws IOException {
        PathUtils.deleteDirectory(folder);
    }
}
