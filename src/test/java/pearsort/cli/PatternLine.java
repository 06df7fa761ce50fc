package pearsort.cli;

import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import pearsort.Fixtures;
import pearsort.grade.Reason;
import pearsort.plc.CommandWord;
import pearsort.plc.Tag;
import pearsort.sim.Crop;
import pearsort.sim.plc.PlcProgram;
import pearsort.sim.plc.PlcServer;
import pearsort.sim.render.Variety;

/**
 * A PLC with a running belt, and a looping recording of large and undersized pears in an order that matches itself at no
 * shift. So any word that lands on another carrier soon shows.
 */
final class PatternLine implements PlcProgram.Machine, AutoCloseable {
    private static final String LARGE = "111101011001000";
    private static final int LATCH = 12;

    final PlcProgram plc;
    final int port = PlcServer.freePort();
    final Queue<String> wrong = new ConcurrentLinkedQueue<>();
    final AtomicLong graded = new AtomicLong();
    final AtomicLong ungraded = new AtomicLong();
    volatile long lastGradedCarrier;
    volatile long lastPackOutlet;

    private final ScheduledExecutorService scanner = Executors.newSingleThreadScheduledExecutor();
    private final Future<?> scanning;
    private PlcServer server;
    private long latched = -LATCH;

    PatternLine(int lanes, double carriersASecond) {
        plc = new PlcProgram(new PlcProgram.Layout(lanes, 16, LATCH, 2, 4), 0, 1, this);
        long start = System.nanoTime();
        scanning = scanner.scheduleAtFixedRate(
                () -> scan((long) ((System.nanoTime() - start) / 1e9 * carriersASecond * 256)),
                0,
                4,
                TimeUnit.MILLISECONDS);
    }

    static Path record(Path file) throws IOException {
        Map<Character, Crop.Lying> fruit = Map.of(
                '1',
                Fixtures.lying(Fixtures.pear(Variety.WILLIAMS, 68, 1)),
                '0',
                Fixtures.lying(Fixtures.pear(Variety.WILLIAMS, 48, 1)));
        return Fixtures.video(
                file,
                Fixtures.laneFrames(
                        2 * LARGE.length(),
                        carrier -> List.of(fruit.get(LARGE.charAt(Math.floorMod(carrier, LARGE.length()))))));
    }

    static String config(int port, List<String> sources) {
        String text = Fixtures.CONFIG
                .replace("4840", "" + port)
                .replace("always", "auto")
                .replace("lane1.mp4", "lane1.mp4\n        loop: true");
        String lane = text.substring(text.indexOf("  - cameras"), text.indexOf("program:"));
        return text.replace(
                lane,
                sources.stream()
                        .map(source -> lane.replace("lane1.mp4", source))
                        .collect(Collectors.joining()));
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
            for (; position >= (latched + 1 + LATCH) * 256; latched++) {
                plc.scan((latched + 1 + LATCH) * 256, System.nanoTime());
                IntStream.rangeClosed(1, plc.layout().lanes()).forEach(lane -> check(lane, latched + 1));
            }
            plc.scan(position, System.nanoTime());
        }
    }

    private void check(int lane, long carrier) {
        Tag.Lane tags = Tag.Lane.of(lane, 16);
        CommandWord echo = CommandWord.decode(plc.get(tags.echo(carrier)));
        boolean isLarge =
                LARGE.charAt(Math.floorMod(carrier - plc.get(tags.firstTrigger()) / 256, LARGE.length())) == '1';
        (echo.reason() < 8 ? graded : ungraded).incrementAndGet();
        if (echo.reason() < 8) {
            lastGradedCarrier = carrier;
            lastPackOutlet = echo.reject() ? lastPackOutlet : echo.outlet();
            if (isLarge ? echo.reason() == Reason.SIZE.code() : !echo.reject()) {
                wrong.add("lane " + lane + ", carrier " + carrier + ": " + echo);
            }
        }
    }

    void awaitGraded(long more) {
        long wanted = graded.get() + more;
        await().atMost(Duration.ofSeconds(90)).until(() -> graded.get() >= wanted);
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
