package pearsort.cli;

import java.nio.file.Path;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pearsort.config.Config;
import pearsort.hmi.Daemon;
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
        try (Daemon daemon = new Daemon(Config.read(file))) {
            Main.atExit(daemon::close);
            LOG.info("Sorting with {} on the CPU. Watch at {}", daemon.line().modelName(), daemon.station().url());
            if (daemon.station().users().all().isEmpty()) {
                LOG.info("Nobody can log in yet; add a user with `pearsort users --config {} --add NAME --role engineer`.", file);
            }
            daemon.start();
            Threads.resultOf(daemon.line().ended());
        }
    }
}
