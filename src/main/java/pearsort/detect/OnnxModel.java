package pearsort.detect;

import ai.djl.Device;
import ai.djl.MalformedModelException;
import ai.djl.Model;
import ai.djl.engine.EngineException;
import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.DataType;
import ai.djl.ndarray.types.Shape;
import ai.djl.training.ParameterStore;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import pearsort.picture.ClassList;
import pearsort.support.Engines;
import pearsort.support.InputException;

/** A YOLO-convention ONNX file, loaded. Any number of threads may run it at once, each on one core. */
public final class OnnxModel implements AutoCloseable {
    static final int STRIDE = 32;

    private static final String SHIPPED = "models/eclpod.onnx";
    private static final long MAX_BYTES = 1L << 30;
    private static final String MEND = "; name a file that `pearsort export` wrote.";

    private final String name;
    private final String hash;
    private final Model model;
    private final List<String> names;

    /** Opens a file or, given none, the shipped model. */
    public static OnnxModel open(@Nullable Path file) {
        Path shown = file == null ? Path.of(SHIPPED) : file;
        try (InputStream in =
                file == null ? OnnxModel.class.getResourceAsStream("/" + SHIPPED) : Files.newInputStream(file)) {
            if (in == null) {
                throw new NoSuchFileException(SHIPPED);
            }
            if (file != null && Files.size(file) > MAX_BYTES) {
                throw new InputException(file + ": this model is over the limit of 1 GB; check the path.");
            }
            return new OnnxModel(shown.toString(), in.readAllBytes());
        } catch (IOException e) {
            throw InputException.unreadable(shown, "model", e);
        }
    }

    private OnnxModel(String name, byte[] file) throws IOException {
        this.name = name;
        hash = org.apache.commons.codec.digest.DigestUtils.sha256Hex(file);
        model = Engines.onnxRuntime().newModel("detector", Device.cpu());
        try {
            // A second thread gains less than a second picture does.
            model.load(new ByteArrayInputStream(file), Map.of("intraOpNumThreads", "1", "interOpNumThreads", "1"));
            names = readNames(model.getBlock().getCustomMetadata().get("names"), name);
            tryOut();
        } catch (MalformedModelException e) {
            model.close();
            throw new InputException(name + ": this is not a whole ONNX model" + MEND, e);
        } catch (InputException e) {
            model.close();
            throw e;
        }
    }

    /** The metadata hold a Python dict or list, which is also YAML. */
    private static List<String> readNames(@Nullable String literal, String name) {
        List<String> names = new ArrayList<>();
        try {
            new YAMLMapper()
                    .readTree(literal == null ? "[]" : literal.replace("\\'", "''"))
                    .forEach(entry -> names.add(entry.asText().toLowerCase(Locale.ROOT)));
        } catch (IOException e) {
            throw new InputException(name + ", metadata \"names\": this is no list of classes" + MEND, e);
        }
        if (names.isEmpty()) {
            throw new InputException(name + ", metadata \"names\": this model does not name its classes" + MEND);
        }
        return List.copyOf(names);
    }

    private void tryOut() {
        int height = 2 * STRIDE;
        int width = 3 * STRIDE;
        try {
            run(
                    ByteBuffer.allocateDirect(3 * height * width * Float.BYTES).order(ByteOrder.nativeOrder()),
                    height,
                    width);
        } catch (EngineException | IllegalArgumentException e) {
            throw new InputException(
                    name + ", input: this model does not take [1, 3, height, width] floats of any size" + MEND, e);
        }
    }

    public String name() {
        return name;
    }

    /** The SHA-256 of the file, in hex. */
    public String hash() {
        return hash;
    }

    public ClassList classes() {
        return ClassList.of(names);
    }

    /** In the order of the output's score rows. */
    List<String> names() {
        return names;
    }

    /**
     * Runs one picture.
     *
     * @param rgbPlanes a direct buffer of floats
     * @return rows of centre x, centre y, width, height and a score for each name, with a column for each anchor
     */
    public FloatBuffer run(ByteBuffer rgbPlanes, int height, int width) {
        try (NDManager manager = model.getNDManager().newSubManager()) {
            NDArray input = manager.create(rgbPlanes, new Shape(1, 3, height, width), DataType.FLOAT32);
            NDArray output = model.getBlock()
                    .forward(new ParameterStore(manager, false), new NDList(input), false)
                    .head();
            Shape shape = output.getShape();
            if (shape.dimension() != 3
                    || shape.get(1) != 4 + names.size()
                    || output.getDataType() != DataType.FLOAT32) {
                throw new InputException(name + ", output: its shape " + shape
                        + " is not a detector's [1, 4 + classes, anchors]" + MEND);
            }
            return output.toByteBuffer().asFloatBuffer();
        }
    }

    @Override
    public void close() {
        model.close();
    }
}
