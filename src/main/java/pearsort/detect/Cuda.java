package pearsort.detect;

import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtProvider;
import ai.onnxruntime.OrtSession.SessionOptions;
import ai.onnxruntime.providers.OrtCUDAProviderOptions;
import ai.onnxruntime.providers.OrtTensorRTProviderOptions;
import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds out whether a GPU can be used, and sets a session up for it. DJL would go on with the CPU after a warning. */
final class Cuda {
    /** What is missing, and the mend. */
    static final class Missing extends Exception {
        private static final long serialVersionUID = 1;

        Missing(String whatAndMend) {
            super(whatAndMend);
        }
    }

    private static final String DRIVER = "libcuda.so.1";
    private static final Pattern ABSENT_LIBRARY = Pattern.compile("(lib[\\w.+-]+): cannot open shared object file");

    private static final Pattern NVIDIAS_REASON = Pattern.compile("CU[A-Z_]+ failure [^;\\n]+");

    private Cuda() {}

    static boolean isBuiltIn() {
        return OrtEnvironment.getAvailableProviders().contains(OrtProvider.CUDA);
    }

    /** The name of the first GPU that the process may use. Asking the driver is quick, and loading CUDA is not. */
    static String gpu() throws Missing {
        if (!isBuiltIn()) {
            throw new Missing("this build has no CUDA; install pearsort-cuda, or in a checkout set PEARSORT_CUDA=1");
        }
        NativeLibrary driver;
        try {
            driver = NativeLibrary.getInstance(DRIVER);
        } catch (UnsatisfiedLinkError e) {
            throw new Missing("NVIDIA's driver (" + DRIVER + ") is missing; install it");
        }
        int[] device = new int[1];
        byte[] name = new byte[256];
        call(driver, "cuInit", 0);
        call(driver, "cuDeviceGet", device, 0);
        call(driver, "cuDeviceGetName", name, name.length, device[0]);
        return Native.toString(name);
    }

    private static void call(NativeLibrary driver, String function, Object... arguments) throws Missing {
        int error = driver.getFunction(function).invokeInt(arguments);
        if (error != 0) {
            throw new Missing("NVIDIA's driver finds no usable GPU (error " + error + " from " + function
                    + "); see what nvidia-smi says to this user");
        }
    }

    /** @param engineCache null for no TensorRT. It must be one model's own: TensorRT does not notice new weights */
    static void addTo(SessionOptions session, @Nullable Path engineCache) throws Missing {
        try {
            if (engineCache != null) {
                addTensorRt(session, Files.createDirectories(engineCache).toString());
            }
            try (OrtCUDAProviderOptions cuda = new OrtCUDAProviderOptions(0)) {
                // The default tries every algorithm, which takes seconds for each size of photograph.
                cuda.add("cudnn_conv_algo_search", "HEURISTIC");
                session.addCUDA(cuda);
            }
        } catch (OrtException e) {
            throw explained(e);
        } catch (IOException e) {
            throw new Missing("TensorRT's cache " + engineCache + " cannot be made; check its permissions");
        }
    }

    private static void addTensorRt(SessionOptions session, String cache) throws OrtException {
        try (OrtTensorRTProviderOptions tensorRt = new OrtTensorRTProviderOptions(0)) {
            tensorRt.add("trt_engine_cache_enable", "1");
            tensorRt.add("trt_engine_cache_path", cache);
            tensorRt.add("trt_timing_cache_enable", "1");
            tensorRt.add("trt_timing_cache_path", cache);
            session.addTensorrt(tensorRt);
        }
    }

    static Missing explained(Exception failure) {
        String said = String.valueOf(
                Objects.requireNonNullElse(failure.getCause(), failure).getMessage());
        Matcher absent = ABSENT_LIBRARY.matcher(said);
        if (absent.find()) {
            return new Missing(absent.group(1) + " is missing; install the NVIDIA libraries that docs/cuda.md lists");
        }
        Matcher reason = NVIDIAS_REASON.matcher(said);
        return new Missing("the GPU could not run the model ("
                + (reason.find() ? reason.group() : said.lines().findFirst().orElse("")).strip()
                + "); check the versions that docs/cuda.md lists");
    }
}
