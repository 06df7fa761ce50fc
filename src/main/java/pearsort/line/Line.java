package pearsort.line;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import pearsort.camera.Camera;
import pearsort.detect.Detector;
import pearsort.detect.DetectorPool;
import pearsort.detect.OnnxModel;
import pearsort.grade.Program;
import pearsort.support.Closers;
import pearsort.support.InputException;
import pearsort.support.Threads;
import pearsort.support.Vitals;

/**
 * The sorting path, wired:
 *
 * <pre>
 * camera threads        detector threads        PLC thread
 * camera ──► strip ──►  detect ──► measure ──►  track ──► grade ──► plc
 * </pre>
 */
public final class Line implements AutoCloseable {
    private final Closers closers = new Closers();
    private final LineSettings settings;
    private final List<Mounting> mountings;
    private final DetectorPool pool;
    private final Vitals vitals = new Vitals();
    private final List<Camera> cameras = new ArrayList<>();
    private volatile OnnxModel model;
    private volatile Orders orders;

    /**
     * Opens the model and the recordings, and touches no PLC and no live camera yet.
     *
     * @throws InputException if any of them is wrong or does not fit the settings
     */
    public Line(LineSettings settings) {
        this.settings = settings;
        model = OnnxModel.of(settings.model());
        closers.push(() -> vitals.ended().complete(null));
        closers.push(() -> model.close());
        closers.push(() -> cameras.forEach(Camera::close));
        orders = new Orders(settings.program(), 0, model.hash(), null);
        try {
            ModelFit.require(model, settings.program());
            ModelFit.requireDepth(model, settings);
            mountings = Mounting.openAll(settings, cameras::add);
        } catch (RuntimeException e) {
            closers.runAll();
            throw e;
        }
        pool = new DetectorPool(
                new Detector(model),
                mountings.stream()
                        .mapToInt(mounting -> mounting.outlooks().size())
                        .sum(),
                settings.tta(),
                vitals);
        closers.push(pool::close);
    }

    public int laneCount() {
        return settings.lanes().size();
    }

    /**
     * Connects to a lane's cameras, to learn the size of their pictures. Not for a line that has started.
     *
     * @throws RuntimeException if one does not answer or does not fit; the message has the mend
     */
    public LanePlan plan(int lane) {
        return new LanePlan(
                lane,
                mountings.stream()
                        .filter(mounting -> mounting.outlooks().stream().anyMatch(outlook -> outlook.lane() == lane))
                        .flatMap(mounting -> mounting.restart().stream())
                        .filter(viewpoint -> viewpoint.outlook().lane() == lane)
                        .sorted(Comparator.comparingInt(
                                viewpoint -> viewpoint.outlook().camera()))
                        .toList());
    }

    /** The model's name, and what runs it. */
    public String modelInUse() {
        return model.name() + " on " + model.device();
    }

    public String modelHash() {
        return model.hash();
    }

    /**
     * Takes effect between two carriers.
     *
     * @throws InputException if the model cannot grade by it
     */
    public synchronized void useProgram(Program program, long version) {
        ModelFit.require(model, program);
        orders = new Orders(program, version, model.hash(), orders.diversion());
    }

    /**
     * Loads and warms a model while the old one sorts on, and then swaps them.
     *
     * @param file null for the shipped model
     * @throws InputException if it cannot be used; the old one then stays
     */
    public synchronized void useModel(@Nullable Path file) {
        OnnxModel fresh = OnnxModel.of(settings.model().with(file));
        try {
            ModelFit.require(fresh, orders.program());
            ModelFit.requireDepth(fresh, settings);
            pool.use(new Detector(fresh));
        } catch (RuntimeException e) {
            fresh.close();
            throw e;
        }
        OnnxModel old = model;
        model = fresh;
        orders = new Orders(orders.program(), orders.programVersion(), fresh.hash(), orders.diversion());
        old.close();
    }

    /** Turns this line into a commissioning test, for as long as it runs. */
    public synchronized void divert(Diversion diversion) {
        orders = new Orders(orders.program(), orders.programVersion(), orders.modelHash(), diversion);
    }

    /** Warms up, then sorts until closed. Neither the PLC nor the cameras need be there yet. */
    public synchronized void start(LineObserver watcher) {
        pool.warm(Rehearsal.STRIP_WIDTH, Rehearsal.STRIP_HEIGHT);
        Rehearsal.run(orders.program());
        Concerns concerns = new Concerns();
        List<LineObserver> observers = new ArrayList<>(List.of(watcher));
        for (int lane = 1; lane <= laneCount(); lane++) {
            LaneSettings.Recording recording = settings.lanes().get(lane - 1).recording();
            if (recording != null) {
                Recorder recorder = new Recorder(lane, recording, () -> orders, concerns);
                closers.push(recorder::close);
                observers.add(recorder);
            }
        }
        LineObserver observer = LineObserver.all(observers);
        List<CameraFeed> feeds = mountings.stream()
                .map(mounting -> new CameraFeed(mounting, pool, settings.tta(), observer, vitals))
                .toList();
        closers.push(() -> cameras.removeAll(CameraFeed.stop(feeds)));
        PlcLoop loop = new PlcLoop(
                settings, new Controller(settings, mountings, () -> orders, observer), feeds, concerns, vitals);
        closers.push(loop::close);
        feeds.forEach(feed -> feed.start(loop::wake));
        loop.start();
        Threads.start("vitals", () -> {
            while (!vitals.ended().isDone()) {
                vitals.check(System.nanoTime());
                LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(1));
            }
        });
    }

    /** Completes when sorting has stopped: normally once the line is closed, and with the cause if a thread died or stuck. */
    public Future<Void> ended() {
        return vitals.ended();
    }

    /** Lets the words in hand reach the latch, and then tells the PLC that the lanes have stopped. */
    @Override
    public synchronized void close() {
        closers.runAll();
    }
}
