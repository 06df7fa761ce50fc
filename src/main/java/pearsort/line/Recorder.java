package pearsort.line;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pearsort.grade.Program;
import pearsort.grade.Reason;
import pearsort.picture.Picture;
import pearsort.support.InputException;
import pearsort.support.Threads;

/** Keeps a lane's pictures, positions and verdicts for {@link Replay}, on a thread of its own. If the disk lags, it stops. */
final class Recorder implements LineObserver, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Recorder.class);
    private static final int CARRIERS_WAITING = 64;
    private static final DateTimeFormatter STAMP =
            DateTimeFormatter.ofPattern("uuuuMMdd'T'HHmmss'Z'", Locale.ROOT).withZone(ZoneOffset.UTC);

    private final int lane;
    private final Path folder;
    private final Supplier<Orders> orders;
    private final Concerns concerns;
    private final ExecutorService thread;
    private final ObjectMapper json = new ObjectMapper();
    /** A frame shows several carriers, and is kept once. Its key goes when the line has let go of it. */
    private final Map<Picture, Long> kept = new WeakHashMap<>();

    private final AtomicInteger carriersLeft;
    private @Nullable Program program;
    private long pictures;

    /** @throws InputException if the folder cannot be written to */
    Recorder(int lane, LaneSettings.Recording settings, Supplier<Orders> orders, Concerns concerns) {
        this.lane = lane;
        this.orders = orders;
        this.concerns = concerns;
        carriersLeft = new AtomicInteger(settings.carriers());
        try {
            folder = Files.createTempDirectory(
                    Files.createDirectories(settings.folder()),
                    "lane" + lane + "-" + STAMP.format(Instant.now()) + "-");
        } catch (IOException e) {
            throw InputException.unwritable(settings.folder(), e);
        }
        LOG.info("Lane {} is recorded to {}", lane, folder);
        thread = new ThreadPoolExecutor(
                1,
                1,
                0,
                TimeUnit.SECONDS,
                new ArrayBlockingQueue<>(CARRIERS_WAITING),
                Threads.named("recorder"),
                (task, full) -> giveUp());
    }

    @Override
    public void armed(LanePlan plan) {
        if (plan.number() == lane) {
            List<Tape.Stand> cameras = plan.viewpoints().stream()
                    .map(viewpoint -> new Tape.Stand(
                            viewpoint.geometry(),
                            viewpoint.strip().mmPerPixel(),
                            viewpoint.looksDue(),
                            viewpoint.outlook().settings().part()))
                    .toList();
            later(() -> append(new Tape(new Tape.Setting(Tape.FORMAT, cameras), null, null)));
        }
    }

    @Override
    public void written(Decision decision, long nanos) {
        if (decision.lane() != lane || decision.looks().isEmpty() || carriersLeft.get() <= 0) {
            return;
        }
        Orders now = orders.get();
        later(() -> record(decision, now));
        carriersLeft.decrementAndGet();
    }

    private void later(Runnable step) {
        if (carriersLeft.get() > 0) {
            thread.execute(() -> {
                try {
                    step.run();
                } catch (InputException e) {
                    LOG.warn(e.getMessage());
                    giveUp();
                    thread.shutdownNow();
                }
            });
        }
    }

    private void giveUp() {
        carriersLeft.set(0);
        concerns.raise(lane, Alarm.RECORDING_LOST);
    }

    private void record(Decision decision, Orders now) {
        if (now.programVersion() == decision.programVersion() && !now.program().equals(program)) {
            program = now.program();
            append(new Tape(null, program, null));
        }
        List<Tape.Glance> looks = decision.looks().stream()
                .map(look -> new Tape.Glance(
                        look.sight().camera(),
                        keep(look.sight().strip()),
                        look.position(),
                        look.sight().step(),
                        look.sight().passes()))
                .toList();
        boolean isJudged = !decision.isCutShort()
                && !decision.isTest()
                && decision.verdict().reason() != Reason.FAULT;
        append(new Tape(
                null,
                null,
                new Tape.Carrier(decision.carrier(), decision.verdict(), isJudged, decision.modelHash(), looks)));
    }

    private long keep(Picture strip) {
        return kept.computeIfAbsent(strip, unused -> {
            Tape.write(folder, pictures, strip);
            return pictures++;
        });
    }

    private void append(Tape line) {
        Path file = folder.resolve(Tape.FILE);
        try {
            Files.writeString(
                    file, json.writeValueAsString(line) + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        } catch (IOException e) {
            throw InputException.unwritable(file, e);
        }
    }

    @Override
    public void close() {
        thread.shutdown();
        Threads.awaitEnd(thread);
    }
}
