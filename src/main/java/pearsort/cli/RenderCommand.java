package pearsort.cli;

import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import pearsort.dataset.Dataset;
import pearsort.support.InputException;
import pearsort.synth.Material;
import pearsort.synth.SceneSet;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code pearsort dataset render}. */
@Command(
        name = "render",
        description = "Writes a YOLO dataset of rendered pears, with photographed ones pasted among them.")
final class RenderCommand implements Runnable {
    @Option(names = "--out", paramLabel = "DIR", required = true, description = "The dataset's folder.")
    private Path out;

    @Option(names = "--scenes", description = "Pictures to make (default: ${DEFAULT-VALUE}).")
    private int scenes = 1000;

    @Option(
            names = "--split",
            description = "train, or val: wholly rendered, of varieties that train never has (default: train).")
    private Dataset.Split split = Dataset.Split.TRAIN;

    @Option(
            names = "--cutouts",
            paramLabel = "D",
            description = "A dataset of single fruit, with masks/ beside images/.")
    private @Nullable Path cutouts;

    @Option(names = "--backgrounds", paramLabel = "DIR", description = "Photographs without pears, to paste on.")
    private @Nullable Path backgrounds;

    @Option(names = "--depth", description = "Render pears on a belt in poor light, with depth beside the pictures.")
    private boolean depth;

    @Option(
            names = "--blemishes",
            description = "Render close rows of much-blemished, russeted pears, which teach the kinds of defect.")
    private boolean blemishes;

    @Option(names = "--seed", description = "Decides the scenes (default: ${DEFAULT-VALUE}).")
    private long seed = 1;

    @Mixin
    private Output output;

    @Override
    public void run() {
        if (split != Dataset.Split.TRAIN && split != Dataset.Split.VAL) {
            throw new InputException("--split: scenes are rendered for train or for val; give one of those.");
        }
        if (split != Dataset.Split.TRAIN && cutouts != null) {
            throw new InputException("--cutouts: training fruit would spoil a val split; leave the option out.");
        }
        Ranges.check("--scenes", scenes, 1, 10_000_000);
        if (!depth && !blemishes) {
            SceneSet.render(out, split, scenes, new Material(cutouts, backgrounds), seed);
        } else if (depth && blemishes) {
            throw new InputException("--depth and --blemishes make different scenes; give one of them.");
        } else if (cutouts != null || backgrounds != null) {
            throw new InputException(
                    (depth ? "--depth: photographs have no depth" : "--blemishes: these scenes are wholly rendered")
                            + "; leave out --cutouts and --backgrounds.");
        } else if (depth) {
            SceneSet.renderWithDepth(out, split, scenes, seed);
        } else {
            SceneSet.renderBlemishes(out, split, scenes, seed);
        }
        output.result(
                Map.of("folder", out.toString(), "scenes", scenes),
                () -> "Wrote " + scenes + " scenes to " + out + ".");
    }
}
