package pearsort.cli;

import java.nio.file.Path;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pearsort.config.Config;
import pearsort.hmi.Hmi;
import pearsort.line.Line;
import pearsort.support.Threads;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code pearsort run}. */
@Command(name = "run", description = "Sorts, until it is stopped.")
final class RunCommand implements Runnable {
    private static final Logger LOG = LoggerFactory.getLogger(RunCommand.class);

    @Option(names = "--config", paramLabel = "FILE", required = true, description = "The line's YAML file.")
    private Path file;

    @Override
    public void run() {
        Config config = Config.read(file);
        try (Line line = new Line(config.line());
                Hmi hmi =
                        new Hmi(config.hmiHost(), config.hmiPort(), line.laneCount())) {
            Main.atExit(line::close);
            LOG.info("Sorting with {} on the CPU. Watch at {}", line.modelName(), hmi.url());
            line.start(hmi.status());
            Threads.resultOf(line.ended());
        }
    }
}
