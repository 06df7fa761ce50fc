package pearsort.nets;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import pearsort.picture.ClassList;
import pearsort.support.InputException;
import pearsort.support.SafeFiles;

/**
 * A network's weights on disk: a zip of {@code header.json} and one little-endian float32 entry for each tensor.
 *
 * @param weights what is exported or trained further; in a run's checkpoint, the average over recent steps
 * @param state the live weights and the optimiser's moments, which only {@code --resume} needs
 */
public record Checkpoint(Header header, Map<String, float[]> weights, Map<String, float[]> state) {
    private static final int FORMAT = 1;
    private static final String HEADER = "header.json";
    private static final String WEIGHTS = "weights/";
    private static final String STATE = "state/";
    private static final String SHIPPED = "models/eclpod.ckpt";
    private static final int MAX_HEADER_BYTES = 1 << 24;
    private static final int MAX_BYTES = Integer.MAX_VALUE;

    /**
     * @param step counts the steps of the run that wrote the file
     * @param metadata what the exported model is to carry, such as its thresholds
     */
    public record Header(int format, String network, List<String> names, int step, Map<String, String> metadata) {
        public Header {
            metadata = new TreeMap<>(Objects.requireNonNullElse(metadata, Map.of()));
        }
    }

    public static Checkpoint of(Network network, int step, Map<String, float[]> weights, Map<String, float[]> state) {
        return new Checkpoint(
                new Header(FORMAT, network.name(), network.classes().names(), step, Map.of()), weights, state);
    }

    public Network network() {
        return Network.named(header.network(), ClassList.of(header.names()));
    }

    public Checkpoint withoutState() {
        return new Checkpoint(header, weights, Map.of());
    }

    public Checkpoint withMetadata(Map<String, String> metadata) {
        return new Checkpoint(
                new Header(FORMAT, header.network(), header.names(), header.step(), metadata), weights, state);
    }

    public void write(Path file) {
        SafeFiles.write(file, this::write);
    }

    private void write(OutputStream out) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(out)) {
            // Floats hardly compress, and trying takes longer than a training step.
            zip.setLevel(0);
            zip.putNextEntry(new ZipEntry(HEADER));
            zip.write(new ObjectMapper().writeValueAsBytes(header));
            writeTensors(zip, WEIGHTS, weights);
            writeTensors(zip, STATE, state);
        }
    }

    private static void writeTensors(ZipOutputStream zip, String folder, Map<String, float[]> tensors)
            throws IOException {
        for (Map.Entry<String, float[]> tensor : tensors.entrySet()) {
            ByteBuffer raw =
                    ByteBuffer.allocate(tensor.getValue().length * Float.BYTES).order(ByteOrder.LITTLE_ENDIAN);
            raw.asFloatBuffer().put(tensor.getValue());
            zip.putNextEntry(new ZipEntry(folder + tensor.getKey()));
            zip.write(raw.array());
        }
    }

    /** The weights of the model that travels in the jar. */
    public static Checkpoint shipped() {
        try (InputStream in = requireNonNull(Checkpoint.class.getResourceAsStream("/" + SHIPPED), SHIPPED)) {
            return read(in, Path.of(SHIPPED));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Checkpoint read(Path file) {
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
            return read(in, file);
        } catch (IOException e) {
            throw InputException.unreadable(file, "checkpoint", e);
        }
    }

    private static Checkpoint read(InputStream in, Path file) throws IOException {
        ZipInputStream zip = new ZipInputStream(in);
        ZipEntry entry = zip.getNextEntry();
        if (entry == null || !entry.getName().equals(HEADER)) {
            throw new InputException(file + ": this is not a checkpoint; name a .ckpt file that `train` wrote.");
        }
        Header header = new ObjectMapper().readValue(zip.readNBytes(MAX_HEADER_BYTES), Header.class);
        if (header.format() != FORMAT) {
            throw new InputException(file + ": this checkpoint has format " + header.format() + "; upgrade pearsort.");
        }
        Checkpoint checkpoint = new Checkpoint(header, new LinkedHashMap<>(), new LinkedHashMap<>());
        int room = MAX_BYTES;
        for (entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
            byte[] raw = zip.readNBytes(room);
            room -= raw.length;
            if (room == 0) {
                throw new InputException(file + ": this checkpoint is over the limit of 2 GB; check the path.");
            }
            float[] values = new float[raw.length / Float.BYTES];
            ByteBuffer.wrap(raw).order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer().get(values);
            String name = entry.getName();
            (name.startsWith(WEIGHTS) ? checkpoint.weights : checkpoint.state)
                    .put(name.substring(name.indexOf('/') + 1), values);
        }
        return checkpoint;
    }
}
