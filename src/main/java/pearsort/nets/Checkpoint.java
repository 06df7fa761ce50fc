package pearsort.nets;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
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
    private static final int MAX_ENTRY_BYTES = 1 << 28;

    /** {@code step} counts the steps of the run that wrote the file. */
    public record Header(int format, String network, List<String> names, int step) {}

    public static Checkpoint of(Network network, int step, Map<String, float[]> weights, Map<String, float[]> state) {
        return new Checkpoint(
                new Header(FORMAT, network.name(), network.classes().names(), step), weights, state);
    }

    public Network network() {
        return Network.named(header.network(), ClassList.of(header.names()));
    }

    public Checkpoint withoutState() {
        return new Checkpoint(header, weights, Map.of());
    }

    public void write(Path file) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            // Floats hardly compress, and trying takes longer than a training step.
            zip.setLevel(0);
            zip.putNextEntry(new ZipEntry(HEADER));
            zip.write(new ObjectMapper().writeValueAsBytes(header));
            writeTensors(zip, WEIGHTS, weights);
            writeTensors(zip, STATE, state);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        SafeFiles.write(file, bytes.toByteArray());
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

    public static Checkpoint read(Path file) {
        try (ZipFile zip = new ZipFile(file.toFile())) {
            ZipEntry entry = zip.getEntry(HEADER);
            if (entry == null) {
                throw new InputException(file + ": this is not a checkpoint; name a .ckpt file that `train` wrote.");
            }
            Header header = new ObjectMapper().readValue(zip.getInputStream(entry), Header.class);
            if (header.format() != FORMAT) {
                throw new InputException(
                        file + ": this checkpoint has format " + header.format() + "; upgrade pearsort.");
            }
            return new Checkpoint(header, readTensors(zip, WEIGHTS), readTensors(zip, STATE));
        } catch (IOException e) {
            throw InputException.unreadable(file, "checkpoint", e);
        }
    }

    private static Map<String, float[]> readTensors(ZipFile zip, String folder) throws IOException {
        Map<String, float[]> tensors = new LinkedHashMap<>();
        for (ZipEntry entry :
                zip.stream().filter(e -> e.getName().startsWith(folder)).toList()) {
            byte[] raw = zip.getInputStream(entry).readNBytes(MAX_ENTRY_BYTES);
            float[] values = new float[raw.length / Float.BYTES];
            ByteBuffer.wrap(raw).order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer().get(values);
            tensors.put(entry.getName().substring(folder.length()), values);
        }
        return tensors;
    }
}
