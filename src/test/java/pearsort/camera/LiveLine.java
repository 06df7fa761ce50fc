package pearsort.camera;

import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import pearsort.Fixtures;
import pearsort.config.Config;
import pearsort.detect.Tta;
import pearsort.grade.Reason;
import pearsort.line.CameraSettings;
import pearsort.line.Decision;
import pearsort.line.LaneSettings;
import pearsort.line.Line;
import pearsort.line.LineObserver;
import pearsort.line.LineSettings;
import pearsort.picture.Picture;
import pearsort.plc.LaneState;
import pearsort.sim.LaneScene;
import pearsort.sim.Packhouse;
import pearsort.sim.Rig;
import pearsort.sim.SimulatedCamera;
import pearsort.support.Threads;
import pearsort.track.Sync;

/** The whole line in real time, with lane 1's pictures sent through a real protocol and any other lane's handed over directly. */
final class LiveLine implements AutoCloseable, LineObserver {
    enum Way {
        DIRECT,
        GIGE,
        RTSP
    }

    /** Long enough to draw a picture in, since a real camera's delay does not depend on what it sees. */
    private static final Duration RTSP_LATENCY = Duration.ofMillis(600);

    final AtomicInteger pulsesToMiss = new AtomicInteger();
    private final Deque<AutoCloseable> parts = new ArrayDeque<>();
    private final Map<Integer, List<Reason>> reasons =
            Map.of(1, new CopyOnWriteArrayList<>(), 2, new CopyOnWriteArrayList<>());
    private final Map<Integer, LaneState> states = new ConcurrentHashMap<>();
    private final AtomicInteger otherLaneUpsets = new AtomicInteger();
    final Packhouse packhouse;
    SimulatedGigE gige;
    RtspCable cable;
    private Source source;

    /** @param rtspRate frames a second */
    LiveLine(Way way, int rtspRate, Packhouse.Setup setup, Path folder) throws IOException {
        // Everything that is slow to start comes before the belt.
        Fixtures.detector();
        RtspServer server = way == Way.RTSP ? keep(new RtspServer(folder)) : null;
        Rig rig = way == Way.RTSP
                ? Rig.USUAL.runningFree(Sync.clock(2, Duration.ZERO), rtspRate).surging(0.3)
                : Rig.USUAL;
        AtomicInteger lane = new AtomicInteger();
        packhouse = new Packhouse(
                setup,
                Config.defaultProgram(),
                rig.through(camera -> lane.incrementAndGet() == 1 && source != null ? source : () -> camera));
        parts.addLast(packhouse);
        SimulatedCamera sensor = packhouse.camera(1);
        if (way == Way.GIGE) {
            gige = keep(new SimulatedGigE());
            ScheduledExecutorService wire = Executors.newSingleThreadScheduledExecutor(Threads.named("trigger-wire"));
            keep(wire::shutdownNow);
            var unused = wire.scheduleWithFixedDelay(
                    () -> sensor.poll(0)
                            .filter(frame -> pulsesToMiss.getAndUpdate(left -> Math.max(0, left - 1)) == 0)
                            .ifPresent(frame -> gige.pulse(frame.nanos(), frame::picture)),
                    0,
                    2,
                    TimeUnit.MILLISECONDS);
            source = Cameras.source(
                    true,
                    "source: 'genicam:127.0.0.1', triggerSource: Software, region: {width: 640, height: 256}, pixelFormat: "
                            + System.getProperty("tests.pixelFormat", "BayerRG8"));
        } else if (server != null) {
            sensor.restart();
            BlockingQueue<Frame> drawn = new ArrayBlockingQueue<>(64);
            ScheduledExecutorService painter = Executors.newSingleThreadScheduledExecutor(Threads.named("painter"));
            keep(painter::shutdownNow);
            var unused = painter.scheduleWithFixedDelay(
                    () -> sensor.poll(0).ifPresent(drawn::offer), 0, 2, TimeUnit.MILLISECONDS);
            server.relay(LaneScene.WIDTH, LaneScene.HEIGHT, rtspRate, rtspRate / 2, () -> whenDue(drawn));
            cable = keep(new RtspCable(server.port()));
            source = Cameras.source(false, "source: '" + cable.url() + "'");
        }
        LineSettings settings = packhouse.lineSettings(Tta.OFF);
        keep(new Line(server == null ? settings : withLatencyOnLaneOne(settings)))
                .start(LineObserver.all(List.of(packhouse.scoreboard(), this)));
    }

    private static LineSettings withLatencyOnLaneOne(LineSettings line) {
        List<LaneSettings> lanes = new ArrayList<>(line.lanes());
        CameraSettings camera = lanes.get(0).cameras().get(0);
        lanes.set(
                0,
                LaneSettings.of(new CameraSettings(
                        camera.source(),
                        camera.mmPerPixel(),
                        camera.travel(),
                        camera.roi(),
                        camera.datumPixel(),
                        camera.offsetCarriers(),
                        Sync.clock(2, RTSP_LATENCY),
                        camera.part(),
                        camera.place())));
        return new LineSettings(
                line.model(),
                line.tta(),
                line.carrierPitchMm(),
                line.latchCarrier(),
                line.plc(),
                lanes,
                line.program());
    }

    private static Picture whenDue(Queue<Frame> drawn) {
        Frame frame = await().atMost(Cameras.PATIENCE)
                .pollInSameThread()
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(2))
                .until(drawn::poll, Objects::nonNull);
        LockSupport.parkNanos(frame.nanos() + RTSP_LATENCY.toNanos() - System.nanoTime());
        return frame.picture();
    }

    private <T extends AutoCloseable> T keep(T part) {
        parts.push(part);
        return part;
    }

    @Override
    public void written(Decision decision, long nanos) {
        reasons.get(decision.lane()).add(decision.verdict().reason());
    }

    @Override
    public void stateChanged(int lane, LaneState state, String note) {
        System.out.println("Lane " + lane + " " + state + " " + note);
        LaneState before = states.put(lane, state);
        if (lane == 2 && before != null && before.isSorting() && !state.isSorting()) {
            otherLaneUpsets.incrementAndGet();
        }
    }

    boolean isSorting(int lane) {
        return states.containsKey(lane) && states.get(lane).isSorting();
    }

    int otherLaneUpsets() {
        return otherLaneUpsets.get();
    }

    /** Of each word so far. */
    List<Reason> reasons(int lane) {
        return List.copyOf(reasons.get(lane));
    }

    @Override
    public void close() throws Exception {
        while (!parts.isEmpty()) {
            parts.pop().close();
        }
    }
}
