package pearsort.line;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import pearsort.camera.Camera;
import pearsort.detect.Detector;
import pearsort.detect.DetectorPool;
import pearsort.detect.OnnxModel;
import pearsort.detect.Role;
import pearsort.grade.Program;
import pearsort.picture.ClassList;
import pearsort.support.InputException;
import pearsort.support.Threads;

/**
 * The sorting path, wired:
 *
 * <pre>
 * camera thread      detector threads            PLC thread
 * camera ──► strip ──► detect ──► track ──► measure ──► grade ──► plc
 * </pre>
 */
public final class Line implements AutoCloseable {
    private final Deque<Runnable> closers = new ArrayDeque<>();
    private final List<Camera> cameras = new ArrayList<>();
    private final List<LanePlan> plans = new ArrayList<>();
    private final LineSettings settings;
    private final OnnxModel model;
    private final CompletableFuture<Void> ended = new CompletableFuture<>();

    /**
     * Opens the model and the cameras, and touches no PLC yet.
     *
     * @throws InputException if any of them is wrong or does not fit the settings
     */
    public Line(LineSettings settings) {
        this.settings = settings;
        model = OnnxModel.open(settings.modelFile());
        closers.push(model::close);
        try {
            requireFit(model, settings.program());
            for (int lane = 1; lane <= settings.lanes().size(); lane++) {
                Camera camera = settings.lanes().get(lane - 1).source().open();
                closers.push(camera::close);
                cameras.add(camera);
                plans.add(LanePlan.of(lane, settings, camera));
            }
        } catch (RuntimeException e) {
            closers.forEach(Runnable::run);
            throw e;
        }
    }

    /** Refuses a model whose classes this program cannot grade by. */
    public static void requireFit(OnnxModel model, Program program) {
        ClassList classes = model.classes();
        if (!classes.classes().contains(ClassList.PEAR)
                || classes.classes().stream().noneMatch(name -> Role.of(name) == Role.DEFECT)) {
            throw new InputException(model.name() + ", classes " + classes.classes()
                    + ": the line needs a class pear and a class defect; name another model in model.file.");
        }
        if (model.hasPlainDefects()
                && program.plainDefectsAre() == null) {
            throw new InputException(
                    model.name() + ": this model does not tell rot from other defects; say how to read them with"
                            + " program.defectsAre: rot, scab, bruise, cut or other.");
        }
    }

    public List<LanePlan> plans() {
        return List.copyOf(plans);
    }

    public String modelName() {
        return model.name();
    }

    /** Warms up, then sorts until closed. The PLC need not be there yet. */
    public void start(LineObserver observer) {
        DetectorPool pool = new DetectorPool(new Detector(model), plans.size());
        closers.push(pool::close);
        plans.stream()
                .map(plan -> List.of(plan.strip().width(), plan.strip().height()))
                .distinct()
                .forEach(size -> pool.warm(size.get(0), size.get(1)));
        Rehearsal.run(settings.program());
        List<CameraFeed> feeds = new ArrayList<>();
        for (int i = 0; i < plans.size(); i++) {
            CameraFeed feed = new CameraFeed(plans.get(i), cameras.get(i), pool, settings.tta(), observer);
            closers.push(feed::close);
            feed.start();
            feeds.add(feed);
        }
        PlcLoop loop =
                new PlcLoop(settings.plc(), new Controller(plans, settings.program(), observer), feeds, observer);
        ExecutorService thread = Executors.newSingleThreadExecutor(Threads.named("plc"));
        closers.push(() -> {
            loop.stop();
            thread.shutdown();
            Threads.awaitEnd(thread);
        });
        thread.execute(() -> {
            try {
                loop.run();
                ended.complete(null);
            } catch (RuntimeException | Error e) {
                ended.completeExceptionally(e);
            }
        });
    }

    /** Completes when sorting has stopped: normally once the line is closed, and with the cause if it broke. */
    public Future<Void> ended() {
        return ended;
    }

    /** Tells the PLC that the lanes have stopped. */
    @Override
    public synchronized void close() {
        while (!closers.isEmpty()) {
            closers.pop().run();
        }
    }
}
