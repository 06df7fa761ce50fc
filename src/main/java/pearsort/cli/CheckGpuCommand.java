package pearsort.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import pearsort.dataset.Datasets;
import pearsort.detect.Agreement;
import pearsort.detect.Device;
import pearsort.detect.ModelSettings;
import pearsort.detect.OnnxModel;
import pearsort.picture.Picture;
import pearsort.picture.PictureFiles;
import pearsort.plc.Tag;
import pearsort.sim.Crop;
import pearsort.sim.LaneScene;
import pearsort.sim.render.Variety;
import pearsort.support.InputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code pearsort check-gpu}. */
@Command(
        name = "check-gpu",
        description = "Runs a model on the GPU and on the CPU, and says whether they find the same.")
final class CheckGpuCommand implements Callable<Integer> {
    private static final int PICTURES = 3 * Agreement.BATCH;

    @Parameters(
            paramLabel = "DIR",
            arity = "0..1",
            description = "A lane's pictures, of which the first " + PICTURES + " are used (default: rendered pears).")
    private @Nullable Path folder;

    @Option(
            names = "--against",
            paramLabel = "FILE",
            description = "The model that the CPU runs, such as the FP32 export of an FP16 one (default: the same).")
    private @Nullable Path against;

    @Mixin
    private ModelChoice choice;

    @Mixin
    private Output output;

    @Override
    public Integer call() {
        ModelSettings asked = choice.settings(Agreement.BATCH);
        ModelSettings tried = asked.device() == Device.AUTO ? asked.on(Device.CUDA) : asked;
        ModelSettings right = new ModelSettings(
                against == null ? asked.file() : against, asked.classes(), Device.CPU, null, asked.batch());
        try (OnnxModel model = OnnxModel.of(tried);
                OnnxModel reference = OnnxModel.of(right)) {
            Agreement agreement = Agreement.of(model, reference, pictures());
            output.result(
                    agreement,
                    () -> String.format(
                            Locale.ROOT,
                            "%s on %s %s with %s on the CPU: %d of %d boxes unmatched, scores within %.4f, corners within %.2f pixels.%nOne thread feeds it %.0f frames a second with full TTA, and the CPU %.0f.",
                            model.name(),
                            model.device(),
                            agreement.holds() ? "agrees" : "DOES NOT AGREE",
                            reference.name(),
                            agreement.unmatched(),
                            agreement.boxes(),
                            agreement.worstScoreGap(),
                            agreement.worstPixels(),
                            agreement.framesASecond(),
                            agreement.referenceFramesASecond()));
            return agreement.holds() ? 0 : Main.FAILED;
        }
    }

    private List<Picture> pictures() {
        if (folder == null) {
            Crop crop = new Crop(Variety.WILLIAMS, 1);
            LaneScene scene = new LaneScene(carrier -> crop.load(1, carrier), 1).withDepth();
            return IntStream.range(0, PICTURES)
                    .mapToObj(i -> scene.photograph((long) i * Tag.TICKS_A_CARRIER))
                    .toList();
        }
        Path root = folder;
        List<Path> files =
                PictureFiles.list(root, file -> PictureFiles.isPicture(file) && !Datasets.isDepth(root, file));
        if (files.isEmpty()) {
            throw new InputException(root + ": there are no pictures in this folder; check the path.");
        }
        return files.stream()
                .limit(PICTURES)
                .map(file -> Datasets.picture(file).fitWithin(LaneScene.WIDTH))
                .toList();
    }
}
