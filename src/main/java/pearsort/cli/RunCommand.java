package pearsort.cli;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pearsort.config.Config;
import pearsort.hmi.Daemon;
import pearsort.line.Line;
import pearsort.support.InputException;
import pearsort.support.Signals;
import pearsort.support.Systemd;
import pearsort.support.Threads;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code pearsort run}. */
@Command(name = "run", description = "Sorts, until it is stopped. SIGHUP reloads the config.")
final class RunCommand implements Runnable {
    private static final Logger LOG = LoggerFactory.getLogger(RunCommand.class);
    private static final long ROUND_NANOS = TimeUnit.MILLISECONDS.toNanos(500);

    @Option(names = "--config", paramLabel = "FILE", required = true, description = "The line's YAML file.")
    private Path file;

    private final Systemd systemd = new Systemd();
    private final AtomicBoolean isReloadAsked = new AtomicBoolean();
    private @Nullable Config config;
    private @Nullable Daemon daemon;
    private boolean isStopped;

    @Override
    public void run() {
        Config first = read();
        Signals.onEach("HUP", () -> isReloadAsked.set(true));
        Main.whenStopped(this::stop);
        try {
            begin(first);
            while (goesOn()) {
                LockSupport.parkNanos(ROUND_NANOS);
            }
        } finally {
            stop();
        }
    }

    private synchronized void begin(Config first) {
        if (!isStopped) {
            systemd.ready(start(first));
        }
    }

    /** A unit may write only to its own folder, and to any that an administrator has added. */
    private Config read() {
        Config read = Config.read(file);
        Path dataDir = read.station().dataDir();
        String own = System.getenv("STATE_DIRECTORY");
        if (own != null && !dataDir.startsWith(own) && !Files.isWritable(dataDir)) {
            throw new InputException(
                    file + ", dataDir: this service may not write to " + dataDir + "; set it to " + own + ".");
        }
        return read;
    }

    /** The watchdog is fed only for as long as the line finds its own threads getting on. */
    private synchronized boolean goesOn() {
        if (isStopped) {
            return false;
        }
        Future<Void> ended = requireNonNull(daemon).line().ended();
        if (ended.isDone()) {
            Threads.resultOf(ended);
            return false;
        }
        systemd.feedWatchdog();
        if (isReloadAsked.getAndSet(false)) {
            systemd.reloading();
            systemd.ready(reload());
        }
        return true;
    }

    /** Returns what there is to say of it. */
    private synchronized String start(Config wanted) {
        Daemon started = new Daemon(wanted);
        daemon = started;
        started.start();
        config = wanted;
        String status = "Sorting with " + started.line().modelInUse() + ". Watch at "
                + started.station().url();
        LOG.info(status);
        if (started.station().users().all().isEmpty()) {
            LOG.info(
                    "Nobody can log in yet; as {}, run `pearsort users --config {} --add NAME --role engineer`.",
                    System.getProperty("user.name"),
                    file);
        }
        return status;
    }

    private String reload() {
        Config old = requireNonNull(config);
        try {
            Config wanted = read();
            // As much as can be tried beside the running line.
            new Line(wanted.line()).close();
            replaceBy(wanted);
            return "The config is reloaded.";
        } catch (RuntimeException e) {
            if (daemon == null) {
                start(old);
            }
            String status = "The old config stays. " + e.getMessage();
            LOG.error(status);
            return status;
        }
    }

    private void replaceBy(Config wanted) {
        closeDaemon();
        try {
            start(wanted);
        } catch (RuntimeException e) {
            closeDaemon();
            throw e;
        }
    }

    private void closeDaemon() {
        if (daemon != null) {
            daemon.close();
            daemon = null;
        }
    }

    private synchronized void stop() {
        isStopped = true;
        systemd.stopping();
        closeDaemon();
    }
}
