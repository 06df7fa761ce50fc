package pearsort.detect;

import ai.djl.MalformedModelException;
import ai.djl.Model;
import ai.djl.engine.Engine;
import ai.djl.engine.EngineException;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.DataType;
import ai.djl.ndarray.types.Shape;
import ai.djl.training.ParameterStore;
import ai.onnxruntime.OrtSession.SessionOptions;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.LongAdder;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import org.jspecify.annotations.Nullable;
import pearsort.picture.Picture;
import pearsort.support.Engines;
import pearsort.support.InputException;

/** An ONNX graph that takes pictures, in the engine. Any number of threads may run it at once, each on one core. */
public final class Session implements AutoCloseable {
    /** Every run shares it. */
    private static final ReadWriteLock RUNNING = new ReentrantReadWriteLock();

    private static final long STOPPING_MILLIS = 500;

    private final Engine engine = Engines.onnxRuntime();
    private final Model model = engine.newModel("detector", ai.djl.Device.cpu());
    private final SessionOptions options = new SessionOptions();
    private final LongAdder nanos = new LongAdder();
    private final String name;
    private final ModelInput input;
    private final boolean takesDepth;

    @SuppressWarnings("ThreadLocalUsage") // The buffers must go when the model is swapped.
    private final ThreadLocal<InputPlanes> planes = ThreadLocal.withInitial(InputPlanes::new);

    private Session(ModelFile file) {
        name = file.name();
        input = file.input();
        takesDepth = file.takesDepth();
    }

    /** @throws InputException if the bytes are no such graph */
    public static Session onCpu(String name, byte[] bytes) {
        return onCpu(new ModelFile(name, bytes));
    }

    static Session onCpu(ModelFile file) {
        Session session = new Session(file);
        try {
            session.load(file);
            return session;
        } catch (IOException | MalformedModelException e) {
            session.close();
            throw ModelFile.broken(file.name(), e);
        }
    }

    /** Runs it once, since some of CUDA's libraries load only then. */
    static Session onGpu(ModelFile file, @Nullable Path engineCache, Tray trial) throws Cuda.Missing {
        Session session = new Session(file);
        try {
            Cuda.addTo(session.options, engineCache);
            session.load(file);
            session.runEmpty(trial);
            return session;
        } catch (IOException | MalformedModelException | EngineException | Cuda.Missing e) {
            session.close();
            throw e instanceof Cuda.Missing missing ? missing : Cuda.explained(e);
        }
    }

    private void load(ModelFile file) throws IOException, MalformedModelException {
        // A second thread gains less than a second picture does.
        model.load(
                new ByteArrayInputStream(file.bytes()),
                Map.of("sessionOptions", options, "intraOpNumThreads", "1", "interOpNumThreads", "1"));
    }

    /** The time that all threads together have spent inside the engine. */
    long nanos() {
        return nanos.sum();
    }

    /** The raw first output for one picture. */
    public FloatBuffer run(Picture picture) {
        return run(List.of(new Showing(picture, false)), input.fit(new Tray(1, picture.height(), picture.width())))
                .values();
    }

    ModelOutput runEmpty(Tray tray) {
        return run(List.of(new Showing(Picture.unlit(1, 1), false)), tray);
    }

    ModelOutput run(List<Showing> showings, Tray tray) {
        RUNNING.readLock().lock();
        try (NDManager manager = model.getNDManager().newSubManager()) {
            NDList inputs = new NDList(
                    manager.create(planes.get().colour(showings, tray, input.type()), shape(tray, 3), input.type()));
            if (takesDepth) {
                requireDepth(showings);
                inputs.add(manager.create(planes.get().depth(showings, tray), shape(tray, 1), DataType.FLOAT32));
            }
            long start = System.nanoTime();
            NDList outputs = model.getBlock().forward(new ParameterStore(manager, false), inputs, false);
            nanos.add(System.nanoTime() - start);
            return ModelOutput.of(outputs);
        } finally {
            RUNNING.readLock().unlock();
        }
    }

    /** For the end of the process: gives the runs under way a moment to finish, and lets no other begin. */
    public static void stopAll() {
        try {
            var unused = RUNNING.writeLock().tryLock(STOPPING_MILLIS, TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static Shape shape(Tray tray, int channels) {
        return new Shape(tray.pictures(), channels, tray.height(), tray.width());
    }

    private void requireDepth(List<Showing> showings) {
        if (showings.stream().anyMatch(showing -> showing.picture().depth() == null)) {
            throw new InputException(
                    name
                            + ": this model needs depth, and a picture has none; put NAME.png in a folder depth beside images, or give the camera a depth source.");
        }
    }

    @Override
    public void close() {
        model.close();
        options.close();
    }
}
