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
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * Kernels that PyTorch has and DJL does not bind: hard-swish in one pass instead of four, and casts that keep their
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
              def forward(self: __torch__.Kernel, x: Tensor) -> Tensor:
                return %s
            """;

    final UnaryOperator<NDArray> hardSwish;
    final UnaryOperator<NDArray> toBfloat16;
    final UnaryOperator<NDArray> toFloat32;

    TorchKernels(NDManager manager) {
        hardSwish = load(manager, "torch.hardswish(x)");
        // The numbers are PyTorch's codes for the two types.
        toBfloat16 = load(manager, "torch.to(x, 15)");
        toFloat32 = load(manager, "torch.to(x, 6)");
    }

    private static UnaryOperator<NDArray> load(NDManager manager, String expression) {
        Map<String, String> entries = Map.of(
                "data.pkl",
                INSTANCE,
                "constants.pkl",
                NO_CONSTANTS,
                "code/__torch__.py",
                SOURCE.replace("%s", expression),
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
            PtSymbolBlock module = JniUtils.loadModule(
                    (PtNDManager) manager, new ByteArrayInputStream(archive.toByteArray()), true, false);
            return x -> IValueUtils.forward(module, new NDList(x), true).head();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
