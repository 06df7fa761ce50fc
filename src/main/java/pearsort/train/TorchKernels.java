package pearsort.train;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.NDManager;
import ai.djl.pytorch.engine.PtNDManager;
import ai.djl.pytorch.engine.PtSymbolBlock;
import ai.djl.pytorch.jni.IValueUtils;
import ai.djl.pytorch.jni.JniUtils;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * Kernels that PyTorch has and DJL does not bind: activations in one pass, grid sampling, and casts that keep their
 * gradient. DJL can call any TorchScript module, so each is a module of one line.
 */
final class TorchKernels {
    /** The pickle of an instance of the class below, with {@code training} set. */
    private static final String INSTANCE = "\200\2c__torch__\nKernel\nq\0)\201}(X\10\0\0\0training\210ubq\1.";
    /** The pickle of an empty tuple. */
    private static final String NO_CONSTANTS = "\200\2).";

    private static final String SOURCE = """
            class Kernel(Module):
              __parameters__ = []
              __buffers__ = []
              training : bool
              def forward(self: __torch__.Kernel, ARGUMENTS) -> Tensor:
                return EXPRESSION
            """;

    private static final List<String> ARGUMENTS = List.of("x: Tensor", "y: Tensor", "z: Tensor");

    private final NDManager manager;
    private final Map<String, PtSymbolBlock> loaded = new HashMap<>();

    TorchKernels(NDManager manager) {
        this.manager = manager;
    }

    /** The expression calls its tensors x, y and z. */
    NDArray run(String expression, NDArray... tensors) {
        PtSymbolBlock module = loaded.computeIfAbsent(expression, unused -> load(expression, tensors.length));
        return IValueUtils.forward(module, new NDList(tensors), true).head();
    }

    private PtSymbolBlock load(String expression, int tensors) {
        Map<String, String> entries = Map.of(
                "data.pkl",
                INSTANCE,
                "constants.pkl",
                NO_CONSTANTS,
                "code/__torch__.py",
                SOURCE.replace("ARGUMENTS", String.join(", ", ARGUMENTS.subList(0, tensors)))
                        .replace("EXPRESSION", expression),
                "version",
                "3\n");
        ByteArrayOutputStream archive = new ByteArrayOutputStream();
        try {
            try (ZipOutputStream zip = new ZipOutputStream(archive)) {
                for (Map.Entry<String, String> entry : entries.entrySet()) {
                    zip.putNextEntry(new ZipEntry("kernel/" + entry.getKey()));
                    zip.write(entry.getValue().getBytes(StandardCharsets.ISO_8859_1));
                }
            }
            return JniUtils.loadModule(
                    (PtNDManager) manager, new ByteArrayInputStream(archive.toByteArray()), true, false);

        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
