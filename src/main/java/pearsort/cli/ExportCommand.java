package pearsort.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pearsort.dataset.Dataset;
import pearsort.dataset.Datasets;
import pearsort.export.NetworkSize;
import pearsort.export.OnnxExport;
import pearsort.nets.Checkpoint;
import pearsort.picture.Picture;
import pearsort.picture.PictureFiles;
import pearsort.support.InputException;
import pearsort.support.SafeFiles;
import pearsort.train.HeldOut;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code pearsort export}. */
@Command(name = "export", description = "Writes a checkpoint as an ONNX model in the common YOLO convention.")
final class ExportCommand implements Runnable {
    /** Of each dataset. More change the ranges no further. */
    private static final int CALIBRATION_PICTURES = 200;

    private static final int CALIBRATION_SIDE = 640;

    record Written(String file, long parameters, double gflops, Map<String, String> tuning) {}

    @Parameters(paramLabel = "CKPT", description = "A checkpoint that `train` wrote.")
    private Path checkpoint;

    @Option(
            names = "--out",
            paramLabel = "FILE",
            description = "The model to write (default: the checkpoint's name with .onnx).")
    private @Nullable Path out;

    @Option(
            names = "--tune-on",
            paramLabel = "D",
            description =
                    "Choose the thresholds and the size of fruit on this dataset's val split; repeat it for several.")
    private List<Path> tuneOn = new ArrayList<>();

    @Option(
            names = "--weights",
            paramLabel = "CKPT",
            description = "Also write the weights with that tuning as a checkpoint.")
    private @Nullable Path weights;

    @Option(names = "--fp16", description = "Compute in 16 bits, for a GPU.")
    private boolean isHalf;

    @Option(
            names = "--int8",
            paramLabel = "D",
            description =
                    "Compute in 8 bits, for a CPU, calibrated on this dataset's train split; repeat it for several.")
    private List<Path> calibrateOn = new ArrayList<>();

    @Mixin
    private Output output;

    @Override
    public void run() {
        Path file = Objects.requireNonNullElse(out, checkpoint.resolveSibling(PictureFiles.stem(checkpoint) + ".onnx"));
        List<Path> files = Stream.of(checkpoint, file, weights)
                .filter(Objects::nonNull)
                .map(path -> path.toAbsolutePath().normalize())
                .toList();
        if (Set.copyOf(files).size() < files.size()) {
            throw new InputException(
                    checkpoint
                            + ": what is written would overwrite a checkpoint; name a .ckpt file, and other files with --out and --weights.");
        }
        if (isHalf && !calibrateOn.isEmpty()) {
            throw new InputException("--fp16 and --int8 are two models; export each by itself.");
        }
        Checkpoint tuned = new HeldOut(tuneOn.stream()
                        .map(path -> Datasets.open(path, Dataset.Split.VAL))
                        .toList())
                .tuned(Checkpoint.read(checkpoint).withoutState(), checkpoint);
        OnnxExport export = OnnxExport.of(tuned, checkpoint);
        SafeFiles.write(
                file,
                isHalf
                        ? export.halfBytes()
                        : calibrateOn.isEmpty() ? export.bytes() : export.int8Bytes(calibrationPictures()));
        Optional.ofNullable(weights).ifPresent(tuned::write);
        Map<String, String> tuning = tuned.header().metadata();
        NetworkSize size = NetworkSize.of(tuned.network());
        output.result(
                new Written(file.toString(), size.exportedParameters(), size.gflops(), tuning),
                () -> "Wrote " + file + (tuning.isEmpty() ? "" : " with " + tuning) + ".");
    }

    private Stream<Picture> calibrationPictures() {
        return calibrateOn.stream()
                .flatMap(path ->
                        Datasets.open(path, Dataset.Split.TRAIN).atMost(CALIBRATION_PICTURES).samples().stream())
                .map(sample -> sample.load().picture().fitWithin(CALIBRATION_SIDE));
    }
}
