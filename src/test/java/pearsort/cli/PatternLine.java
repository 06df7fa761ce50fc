package pearsort.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import pearsort.grade.Reason;
import pearsort.plc.CommandWord;
import pearsort.plc.Tag;
import pearsort.sim.plc.PlcProgram;
import pearsort.sim.plc.PlcServer;

/** A PLC with a running belt, which checks every lane's words against the {@link PatternReel}. */
final class PatternLine implements PlcProgram.Machine, AutoCloseable {
    static final int LATCH = 12;

    private static final Duration PATIENCE = Duration.ofMinutes(3);

    /** A grade that the PLC acted on. */
    record Graded(int lane, long carrier, long word) {}

    final PlcProgram plc;
    final int port = PlcServer.freePort();
    final Set<Graded> graded = ConcurrentHashMap.newKeySet();
    final Queue<String> wrong = new ConcurrentLinkedQueue<>();
    final AtomicLong ungraded = new AtomicLong();
    volatile long lastPackOutlet;

    private final ScheduledExecutorService scanner = Executors.newSingleThreadScheduledExecutor();
    private final Future<?> scanning;
    private PlcServer server;
    private volatile long latched = -LATCH;
    private volatile long lastUngraded;

    PatternLine(int lanes, double carriersASecond) {
        plc = new PlcProgram(new PlcProgram.Layout(lanes, 16, LATCH, 2, Daemons.FALLBACK), 0, 1, this);
        long start = System.nanoTime();
        scanning = scanner.scheduleAtFixedRate(
                () -> scan((long) ((System.nanoTime() - start) / 1e9 * carriersASecond * Tag.TICKS_A_CARRIER)),
                0,
                4,
                TimeUnit.MILLISECONDS);
    }

    void serve() {
        server = new PlcServer(plc, port);
    }

    void stopServing() {
        if (server != null) {
            server.close();
            server = null;
        }
    }

    private void scan(long position) {
        synchronized (plc) {
            // Carrier by carrier, so that no echo is overwritten however late this scan is.
            for (long next = latched + 1; position >= (next + LATCH) * Tag.TICKS_A_CARRIER; next++) {
                plc.scan((next + LATCH) * Tag.TICKS_A_CARRIER, System.nanoTime());
                for (int lane = 1; lane <= plc.layout().lanes(); lane++) {
                    check(lane, next);
                }
                latched = next;
            }
            plc.scan(position, System.nanoTime());
        }
    }

    private void check(int lane, long carrier) {
        Tag.Lane tags = Tag.Lane.of(lane, plc.layout().slots());
        CommandWord echo = CommandWord.decode(plc.get(tags.echo(carrier)));
        boolean isGraded = !Reason.ofCode(echo.reason()).orElseThrow().meansFallback();
        boolean isRight;
        if (isGraded) {
            graded.add(new Graded(lane, carrier, echo.encode()));
            lastPackOutlet = echo.reject() ? lastPackOutlet : echo.outlet();
            isRight = PatternReel.isLarge(carrier - plc.get(tags.firstTrigger()) / Tag.TICKS_A_CARRIER)
                    ? echo.reason() != Reason.SIZE.code()
                    : echo.reject();
        } else {
            ungraded.incrementAndGet();
            lastUngraded = carrier;
            isRight = echo.outlet() == Daemons.FALLBACK;
        }
        if (!isRight) {
            wrong.add("lane " + lane + ", carrier " + carrier + ": " + echo);
        }
    }

    /** The last carrier that has passed the latch. */
    long latched() {
        return latched;
    }

    void awaitCarriers(long count) {
        long last = latched + count;
        await().atMost(PATIENCE).until(() -> latched >= last);
    }

    /** Waits until every lane has graded this many carriers in a row, none of which has been photographed yet. */
    void awaitGrading(int inARow) {
        long lastInSight = latched + LATCH + 2;
        await().atMost(PATIENCE)
                .untilAsserted(() -> assertThat(latched - Math.max(lastUngraded, lastInSight))
                        .as(
                                "carriers graded in a row, with %d fruit graded and %d not so far",
                                graded.size(), ungraded.get())
                        .isGreaterThanOrEqualTo(inARow));
    }

    @Override
    public void triggerCamera(int lane, long position, long nanos) {}

    @Override
    public void eject(int lane, long carrier, CommandWord word) {}

    @Override
    public void close() {
        scanning.cancel(false);
        scanner.shutdownNow();
        stopServing();
    }
}
