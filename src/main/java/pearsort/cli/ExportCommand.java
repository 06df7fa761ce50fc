package pearsort.cli;

import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import pearsort.export.OnnxExport;
import pearsort.nets.Checkpoint;
import pearsort.picture.PictureFiles;
import pearsort.support.InputException;
import pearsort.support.SafeFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code pearsort export}. */
@Command(name = "export", description = "Writes a checkpoint as an ONNX model in the common YOLO convention.")
final class ExportCommand implements Runnable {
    record Written(String file, long parameters, double gflops) {}

    @Parameters(paramLabel = "CKPT", description = "A checkpoint that `train` wrote.")
    private Path checkpoint;

    @Option(
            names = "--out",
            paramLabel = "FILE",
            description = "The model to write (default: the checkpoint's name with .onnx).")
    private @Nullable Path out;

    @Mixin
    private Output output;

    @Override
    public void run() {
        Path file = Objects.requireNonNullElse(out, checkpoint.resolveSibling(PictureFiles.stem(checkpoint) + ".onnx"));
        if (file.toAbsolutePath().normalize().equals(checkpoint.toAbsolutePath().normalize())) {
            throw new InputException(file
                    + ": the model would overwrite its checkpoint; name a .ckpt file, and another file with --out.");
        }
        OnnxExport export = OnnxExport.of(Checkpoint.read(checkpoint), checkpoint);
        SafeFiles.write(file, export.bytes());
        output.result(new Written(file.toString(), export.parameters(), export.gflops()), () -> "Wrote " + file + ".");
    }
}
