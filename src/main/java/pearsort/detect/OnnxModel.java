package pearsort.detect;

import ai.djl.Device;
import ai.djl.MalformedModelException;
import ai.djl.Model;
import ai.djl.engine.EngineException;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.DataType;
import ai.djl.ndarray.types.Shape;
import ai.djl.training.ParameterStore;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.IntStream;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;
import pearsort.picture.ClassList;
import pearsort.picture.Depth;
import pearsort.picture.Picture;
import pearsort.support.Engines;
import pearsort.support.InputException;

/** A YOLO detector's ONNX file, loaded. Any number of threads may run it at once, each on one core. */
public final class OnnxModel implements AutoCloseable {
    private static final String SHIPPED = "models/eclpod.onnx";
    private static final long MAX_BYTES = 1L << 30;

    /** Enough anchors for any model's trial, and quick. */
    private static final int TRIAL_HEIGHT = 128;

    private static final int TRIAL_WIDTH = 192;

    private final String name;
    private final String hash;
    private final Model model;
    private final ModelInput input;
    private final OutputLayout layout;
    private final Decoder decoder;
    private final Tuning tuning;
    private final LongAdder inferenceNanos = new LongAdder();
    private final boolean hasPlainDefects;
    private final boolean takesDepth;
    private final boolean isOneToOne;

    /** Opens a file or, given none, the shipped model. */
    public static OnnxModel open(@Nullable Path file) {
        return open(file, ClassMap.NONE);
    }

    public static OnnxModel open(@Nullable Path file, ClassMap classMap) {
        Path shown = file == null ? Path.of(SHIPPED) : file;
        try (InputStream in =
                file == null ? OnnxModel.class.getResourceAsStream("/" + SHIPPED) : Files.newInputStream(file)) {
            if (in == null) {
                throw new NoSuchFileException(SHIPPED);
            }
            if (file != null && Files.size(file) > MAX_BYTES) {
                throw new InputException(file + ": this model is over the limit of 1 GB; check the path.");
            }
            return new OnnxModel(shown.toString(), in.readAllBytes(), classMap);
        } catch (IOException e) {
            throw InputException.unreadable(shown, "model", e);
        }
    }

    /** @throws InputException if the bytes are no detector, or the map does not fit its classes */
    public OnnxModel(String name, byte[] bytes, ClassMap classMap) {
        this.name = name;
        hash = DigestUtils.sha256Hex(bytes);
        ModelFile file = new ModelFile(name, bytes);
        input = file.input();
        takesDepth = file.takesDepth();
        isOneToOne = file.isOneToOne();
        model = Engines.onnxRuntime().newModel("detector", Device.cpu());
        try {
            // A second thread gains less than a second picture does.
            model.load(new ByteArrayInputStream(bytes), Map.of("intraOpNumThreads", "1", "interOpNumThreads", "1"));
            int height = input.heightFor(TRIAL_HEIGHT);
            int width = input.widthFor(TRIAL_WIDTH);
            ModelOutput trial = forward(Picture.unlit(1, 1), false, new InputPlanes(), height, width);
            layout = OutputLayout.of(trial, height, width, file);
            List<String> own = file.names().isEmpty() ? numbers(layout.classes(trial, file), classMap) : file.names();
            List<String> names = classMap.apply(own, name);
            decoder = new Decoder(
                    layout, names, file.isOurs() ? ClassList.of(own).classes().size() : names.size());
            tuning = Tuning.read(file, own, names);
            hasPlainDefects = names.contains(ClassList.DEFECT)
                    && (!file.isOurs() || ClassList.of(own).kinds().isEmpty());
        } catch (IOException | MalformedModelException | EngineException | UnsupportedOperationException e) {
            model.close();
            throw ModelFile.broken(name, e);
        } catch (InputException e) {
            model.close();
            throw e;
        }
    }

    private static List<String> numbers(int classes, ClassMap classMap) {
        return IntStream.range(0, classes > 0 ? classes : classMap.leastClasses())
                .mapToObj(String::valueOf)
                .toList();
    }

    public String name() {
        return name;
    }

    /** The SHA-256 of the file, in hex. */
    public String hash() {
        return hash;
    }

    /** As the class map names them. */
    public ClassList classes() {
        return decoder.classes();
    }

    /** Whether a defect may come without a kind. */
    public boolean hasPlainDefects() {
        return hasPlainDefects;
    }

    /** The time that all threads together have spent inside the engine. */
    public long inferenceNanos() {
        return inferenceNanos.sum();
    }

    /** Whether every picture must come with its depth. */
    public boolean takesDepth() {
        return takesDepth;
    }

    boolean isOneToOne() {
        return isOneToOne;
    }

    public Tuning tuning() {
        return tuning;
    }

    ModelInput input() {
        return input;
    }

    /** Boxes before any merging, in the pixels of the picture as the model saw it. */
    List<Detection> find(Picture picture, boolean mirrored, InputPlanes planes, double leastScore) {
        int height = input.heightFor(Math.max(layout.leastSide(), picture.height()));
        int width = input.widthFor(Math.max(layout.leastSide(), picture.width()));
        return decoder.decode(forward(picture, mirrored, planes, height, width), leastScore);
    }

    /** The raw output for one picture, whose sides the model takes as they are. */
    public FloatBuffer run(Picture picture) {
        return forward(picture, false, new InputPlanes(), picture.height(), picture.width())
                .values();
    }

    private ModelOutput forward(Picture picture, boolean mirrored, InputPlanes planes, int height, int width) {
        try (NDManager manager = model.getNDManager().newSubManager()) {
            ByteBuffer rgb = input.encode(planes.fill(picture, mirrored, height, width));
            NDList inputs = new NDList(manager.create(rgb, new Shape(input.batch(), 3, height, width), input.type()));
            if (takesDepth) {
                Depth depth = Optional.ofNullable(picture.depth())
                        .orElseThrow(
                                () -> new InputException(
                                        name
                                                + ": this model needs depth, and a picture has none; put NAME.png in a folder depth beside images, or give the camera a depth source."));
                inputs.add(manager.create(
                        planes.fill(depth, mirrored, height, width), new Shape(1, 1, height, width), DataType.FLOAT32));
            }
            long start = System.nanoTime();
            NDList outputs = model.getBlock().forward(new ParameterStore(manager, false), inputs, false);
            inferenceNanos.add(System.nanoTime() - start);
            return ModelOutput.of(outputs);
        }
    }

    @Override
    public void close() {
        model.close();
    }
}
