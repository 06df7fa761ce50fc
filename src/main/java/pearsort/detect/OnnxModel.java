package pearsort.detect;

import ai.djl.engine.EngineException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;
import pearsort.picture.ClassList;
import pearsort.picture.Picture;
import pearsort.support.InputException;

/** A YOLO detector's ONNX file, loaded on a device. Any number of threads may run it at once. */
public final class OnnxModel implements AutoCloseable {
    private static final long MAX_BYTES = 1L << 30;

    /** Enough anchors for any model's trial, and quick. */
    private static final Tray TRIAL = new Tray(1, 128, 192);

    private final String name;
    private final String hash;
    private final ModelInput input;
    private final Placement placement;
    private final Decoder decoder;
    private final Tuning tuning;
    private final int batch;
    private final boolean hasPlainDefects;
    private final boolean takesDepth;
    private final boolean isOneToOne;

    /** Opens a file or, given none, the shipped model, on the CPU. */
    public static OnnxModel open(@Nullable Path file) {
        return of(ModelSettings.of(file));
    }

    /** @throws InputException if the file is no detector, the class map does not fit it, or the device cannot be used */
    public static OnnxModel of(ModelSettings settings) {
        Path file = settings.file();
        String shipped = settings.shipped();
        Path shown = file == null ? Path.of(shipped) : file;
        try (InputStream in =
                file == null ? OnnxModel.class.getResourceAsStream("/" + shipped) : Files.newInputStream(file)) {
            if (in == null) {
                throw new NoSuchFileException(shipped);
            }
            if (file != null && Files.size(file) > MAX_BYTES) {
                throw new InputException(file + ": this model is over the limit of 1 GB; check the path.");
            }
            return new OnnxModel(new ModelFile(shown.toString(), in.readAllBytes()), settings);
        } catch (IOException e) {
            throw InputException.unreadable(shown, "model", e);
        }
    }

    /** On the CPU. */
    public OnnxModel(String name, byte[] bytes, ClassMap classMap) {
        this(new ModelFile(name, bytes), new ModelSettings(null, classMap, Device.CPU, null, 0));
    }

    private OnnxModel(ModelFile file, ModelSettings settings) {
        name = file.name();
        hash = DigestUtils.sha256Hex(file.bytes());
        input = file.input();
        takesDepth = file.takesDepth();
        isOneToOne = file.isOneToOne();
        // The CPU tries it first, so that a wrong file is never blamed on the GPU.
        Session onCpu = Session.onCpu(file);
        try {
            Tray tray = input.fit(TRIAL);
            ModelOutput trial = onCpu.runEmpty(tray);
            OutputLayout layout = OutputLayout.of(trial, tray.height(), tray.width(), file);
            List<String> own =
                    file.names().isEmpty() ? numbers(layout.classes(trial, file), settings.classes()) : file.names();
            List<String> names = settings.classes().apply(own, name);
            decoder = new Decoder(
                    layout, names, file.isOurs() ? ClassList.of(own).classes().size() : names.size());
            tuning = Tuning.read(file, own, names);
            hasPlainDefects = names.contains(ClassList.DEFECT)
                    && (!file.isOurs() || ClassList.of(own).kinds().isEmpty());
            placement = Placement.choose(settings, file, hash, onCpu, tray);
            boolean isWanted = settings.batch() > 1 || placement.isGpu();
            batch = !isWanted || input.batch() > 0 || !layout.hasAnchors()
                    ? 0
                    : settings.batch() > 0 ? settings.batch() : ModelSettings.MOST_BATCH;
        } catch (EngineException | UnsupportedOperationException e) {
            onCpu.close();
            throw ModelFile.broken(name, e);
        } catch (InputException e) {
            onCpu.close();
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

    /** What runs it, in words that can follow "on". */
    public String device() {
        return placement.words();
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
        return placement.session().nanos();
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

    /** The most strips that share a run, with all their copies; 0 if each copy runs alone. */
    int batch() {
        return batch;
    }

    /** Each showing's boxes before any merging, in its own pixels. The tray grows if one is too large for it. */
    List<List<Detection>> find(List<Showing> showings, Tray least, double leastScore) {
        Tray tray = least.holding(decoder.leastSide(), decoder.leastSide());
        for (Showing showing : showings) {
            tray = tray.holding(showing.picture().height(), showing.picture().width());
        }
        ModelOutput output = placement.session().run(showings, input.fit(tray));
        return IntStream.range(0, showings.size())
                .mapToObj(i -> decoder.decode(output.picture(i), leastScore))
                .toList();
    }

    /** The raw output for one picture. */
    public FloatBuffer run(Picture picture) {
        return placement.session().run(picture);
    }

    @Override
    public void close() {
        placement.session().close();
    }
}
