package pearsort.detect;

import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Which model to open, and how to run it.
 *
 * @param file null for the shipped model
 * @param tensorRtCache null unless TensorRT is to run it; this asks for a GPU
 * @param batch the most strips in one run of the model; 0 leaves that to the device
 */
public record ModelSettings(
        @Nullable Path file,
        ClassMap classes,
        Device device,
        @Nullable Path tensorRtCache,
        int batch) {
    public static final int MOST_BATCH = 32;

    /** On the CPU, with its own names for its classes. */
    public static ModelSettings of(@Nullable Path file) {
        return new ModelSettings(file, ClassMap.NONE, Device.CPU, null, 0);
    }

    boolean requiresGpu() {
        return device == Device.CUDA || tensorRtCache != null;
    }

    boolean triesGpu() {
        return requiresGpu() || (device != Device.CPU && Cuda.isBuiltIn());
    }

    /** A core is fastest with 8 bits. A GPU is not, and batches are for GPUs. */
    String shipped() {
        return triesGpu() || batch > 1 ? "models/eclpod.onnx" : "models/eclpod-int8.onnx";
    }

    public ModelSettings on(Device other) {
        return new ModelSettings(file, classes, other, tensorRtCache, batch);
    }

    /** Another model on the same device. The class map belongs to this one's file. */
    public ModelSettings with(@Nullable Path other) {
        return new ModelSettings(
                other, Objects.equals(other, file) ? classes : ClassMap.NONE, device, tensorRtCache, batch);
    }
}
