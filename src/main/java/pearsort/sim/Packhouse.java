package pearsort.sim;

import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import pearsort.camera.Travel;
import pearsort.detect.ModelSettings;
import pearsort.detect.Tta;
import pearsort.grade.Program;
import pearsort.line.CameraSettings;
import pearsort.line.LaneSettings;
import pearsort.line.LineSettings;
import pearsort.plc.CommandWord;
import pearsort.plc.LaneState;
import pearsort.plc.PlcSettings;
import pearsort.plc.Tag;
import pearsort.sim.plc.PlcProgram;
import pearsort.sim.plc.PlcServer;
import pearsort.sim.render.Variety;
import pearsort.support.Threads;

/** Everything outside the daemon, running in real time: a belt that never waits, its crop, the cameras and the PLC. */
public final class Packhouse implements AutoCloseable {
    private static final int SLOTS = 16;

    private static final long SCAN_MILLIS = 4;
    /** The hopper is this many carriers upstream of the datum, out of the camera's sight. */
    private static final int HOPPER_CARRIERS = 8;

    /** @param fruit loaded carriers over all lanes, after which the hopper is empty */
    public record Setup(int lanes, double carriersASecond, OptionalLong fruit, Variety variety, long seed) {}

    private record Carrier(int lane, long number) {}

    private final Setup setup;
    private final Rig rig;
    private final Program program;
    private final Hopper hopper;
    private final Scoreboard scoreboard;
    /** By lane. */
    private final List<List<SimulatedCamera>> cameras;

    private final Map<Carrier, List<Crop.Lying>> onBelt = new ConcurrentHashMap<>();
    private final PlcProgram plc;
    private final int port = PlcServer.freePort();
    private final ScheduledExecutorService scanner =
            Executors.newSingleThreadScheduledExecutor(Threads.named("simulated-plc"));
    private final ExecutorService scorer = Executors.newSingleThreadExecutor(Threads.named("scorer"));
    private final Future<?> scanning;
    private final long startNanos = System.nanoTime();
    private @Nullable PlcServer server;
    private long freeFrames;

    public Packhouse(Setup setup, Program program) {
        this(setup, program, Rig.USUAL);
    }

    public Packhouse(Setup setup, Program program, Rig rig) {
        this.rig = rig;
        this.setup = setup;
        this.program = program;
        hopper = new Hopper(new Crop(setup.variety(), setup.seed()), setup.lanes(), setup.fruit());
        cameras = IntStream.rangeClosed(1, setup.lanes())
                .mapToObj(this::camerasOver)
                .toList();
        scoreboard = new Scoreboard(program, cameras);
        PlcProgram.Layout layout = new PlcProgram.Layout(
                setup.lanes(), SLOTS, rig.latchCarrier(), rig.sync().framesPerCarrier(), program.fallbackOutlet());
        plc = new PlcProgram(layout, 0, 1, new Wiring());
        server = new PlcServer(plc, port, rig.plcHabits());
        scanning = scanner.scheduleAtFixedRate(this::scan, 0, SCAN_MILLIS, TimeUnit.MILLISECONDS);
    }

    private List<SimulatedCamera> camerasOver(int lane) {
        return rig.cameras().stream()
                .map(part -> new SimulatedCamera(
                        new LaneScene(carrier -> loadOf(lane, carrier), setup.seed() + lane, part.leanDeg())))
                .toList();
    }

    private LaneSettings settingsOf(List<SimulatedCamera> lane) {
        return LaneSettings.of(IntStream.range(0, lane.size())
                .mapToObj(i -> new CameraSettings(
                        rig.transport().apply(lane.get(i)),
                        LaneScene.MM_PER_PIXEL,
                        Travel.RIGHT,
                        null,
                        LaneScene.DATUM_X,
                        0,
                        rig.sync(),
                        rig.cameras().get(i),
                        "The simulated camera"))
                .toArray(CameraSettings[]::new));
    }

    /** What an integrator would put in the config for this packhouse. */
    public LineSettings lineSettings(Tta tta) {
        return lineSettings(ModelSettings.of(null), tta);
    }

    public LineSettings lineSettings(ModelSettings model, Tta tta) {
        PlcSettings link = PlcServer.settingsAt(port, SLOTS);
        return new LineSettings(
                model,
                tta,
                LaneScene.PITCH_MM,
                rig.latchCarrier(),
                link,
                cameras.stream().map(this::settingsOf).toList(),
                program);
    }

    /** The lane's leading camera. */
    public SimulatedCamera camera(int lane) {
        return cameras.get(lane - 1).get(0);
    }

    /** It must observe the line, to learn which pictures each word was made from. */
    public Scoreboard scoreboard() {
        return scoreboard;
    }

    /** Throws what broke the simulation, if anything has. */
    public boolean isCropSorted() {
        if (scanning.isDone()) {
            Threads.resultOf(scanning);
        }
        return setup.fruit().isPresent()
                && scoreboard.score().fruit() >= setup.fruit().getAsLong();
    }

    /** Takes the PLC off the network. Its belt runs on, as it would with a cut cable. */
    public void stopPlcServer() {
        if (server != null) {
            server.close();
            server = null;
        }
    }

    public void restartPlc() {
        stopPlcServer();
        plc.newEpoch();
        server = new PlcServer(plc, port, rig.plcHabits());
    }

    private void scan() {
        long position;
        // No reading may slip in between the time of a pulse and its count, however long this thread is held up.
        synchronized (plc) {
            long nanos = System.nanoTime();
            position = positionAt(nanos);
            plc.scan(position, nanos);
            exposeFreeRunningUntil(nanos);
        }
        // The feed permit: fruit come once every lane has said that it is ready, and from then on whatever happens.
        if (!hopper.isOpen()
                && IntStream.rangeClosed(1, setup.lanes())
                        .allMatch(lane -> plc.get(Tag.Lane.of(lane, 0).state()) == LaneState.READY.code())) {
            hopper.openAt(position / Tag.TICKS_A_CARRIER + HOPPER_CARRIERS);
        }
    }

    private long positionAt(long nanos) {
        return (long) (rig.travel().applyAsDouble((nanos - startNanos) / 1e9 * setup.carriersASecond())
                * Tag.TICKS_A_CARRIER);
    }

    private void exposeFreeRunningUntil(long nanos) {
        for (; freeFrames < (nanos - startNanos) / 1e9 * rig.framesASecond(); freeFrames++) {
            long exposed = startNanos + (long) (freeFrames * 1e9 / rig.framesASecond());
            cameras.stream().flatMap(List::stream).forEach(camera -> camera.trigger(positionAt(exposed), exposed));
        }
    }

    private List<Crop.Lying> loadOf(int lane, long carrier) {
        return onBelt.computeIfAbsent(new Carrier(lane, carrier), key -> hopper.load(lane, carrier));
    }

    private final class Wiring implements PlcProgram.Machine {
        @Override
        public void triggerCamera(int lane, long position, long nanos) {
            if (rig.sync().isTriggered()) {
                cameras.get(lane - 1).forEach(camera -> camera.trigger(position, nanos));
            }
        }

        @Override
        public void eject(int lane, long carrier, CommandWord word) {
            // Off the scan, since a fruit that no camera saw has yet to be grown.
            scorer.execute(() -> {
                scoreboard.ejected(lane, carrier, word, loadOf(lane, carrier));
                onBelt.remove(new Carrier(lane, carrier));
            });
        }
    }

    @Override
    public void close() {
        scanner.shutdownNow();
        Threads.awaitEnd(scanner);
        scorer.shutdownNow();
        stopPlcServer();
    }
}
