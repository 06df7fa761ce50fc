package pearsort.cli;

import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;
import pearsort.dataset.Dataset;
import pearsort.dataset.DatasetCheck;
import pearsort.dataset.DatasetWriter;
import pearsort.dataset.Datasets;
import pearsort.dataset.Specimens;
import pearsort.picture.LabelledPicture;
import pearsort.support.InputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code pearsort dataset}. */
@Command(
        name = "dataset",
        description =
                "Checks, counts, draws, converts, splits, reworks and renders datasets: YOLO, Pascal VOC or COCO.",
        subcommands = {
            DatasetCommand.Check.class,
            DatasetCommand.Count.class,
            DatasetCommand.Draw.class,
            DatasetCommand.Convert.class,
            DatasetCommand.Split.class,
            ReworkCommands.Dehaze.class,
            ReworkCommands.Balance.class,
            ReworkCommands.Shuffle.class,
            ReworkCommands.Shrink.class,
            RenderCommand.class
        })
final class DatasetCommand {
    abstract static class Copying extends DatasetVerb.Writing {

        @Option(names = "--format", description = "yolo, voc or coco (default: yolo).")
        DatasetWriter.Format format = DatasetWriter.Format.YOLO;

        void write(Dataset dataset) {
            new DatasetWriter(dataset, out).write(format);
            count(dataset);
        }
    }

    @Command(
            name = "check",
            description = "Reads every label and picture, and lists what is wrong; exit 2 if anything is.")
    static final class Check extends DatasetVerb implements Callable<Integer> {
        @Override
        public Integer call() {
            DatasetCheck check = DatasetCheck.of(path);
            List<String> problems = check.findings().problems();
            problems.forEach(text -> output.result(Map.of("problem", text), () -> "MEND  " + text));
            check.findings().notes().forEach(text -> output.result(Map.of("note", text), () -> "note  " + text));
            count(check.dataset());
            return problems.isEmpty() ? 0 : Main.WRONG_INPUT;
        }
    }

    @Command(name = "count", description = "Counts the pictures and objects of each split.")
    static final class Count extends DatasetVerb implements Runnable {
        @Override
        public void run() {
            count(Datasets.open(path));
        }
    }

    @Command(name = "draw", description = "Draws the labels on the pictures.")
    static final class Draw extends DatasetVerb.Writing implements Runnable {

        @Option(names = "--most", paramLabel = "N", description = "Draw only so many, evenly spread (default: all).")
        private int most = Integer.MAX_VALUE;

        @Override
        public void run() {
            Dataset dataset = open().atMost(Ranges.check("--most", most, 1, Integer.MAX_VALUE));
            Drawings drawings = new Drawings(out, List.of());
            dataset.samples().parallelStream().forEach(sample -> {
                LabelledPicture scene = sample.load();
                Path name =
                        Path.of(sample.split().folder()).resolve(sample.file().getFileName());
                drawings.write(
                        new Inputs.Input(sample.file(), name, null, scene.picture()),
                        pen -> Drawings.labels(pen, scene.labels()));
            });
            count(dataset);
        }
    }

    @Command(name = "convert", description = "Copies a dataset into another format.")
    static final class Convert extends Copying implements Runnable {
        @Override
        public void run() {
            write(open());
        }
    }

    @Command(
            name = "split",
            description = "Copies a dataset as train and val, with each fruit's or clip's pictures on one side.")
    static final class Split extends Copying implements Runnable {
        @Option(
                names = "--val",
                paramLabel = "SHARE",
                description = "About this share goes to val (default: ${DEFAULT-VALUE}).")
        private double share = 0.2;

        @Option(
                names = "--hold-out",
                paramLabel = "GLOB",
                description = "Send exactly the files of these names to val instead: 'pear7_*'. Repeat it for more.")
        private List<String> names = new ArrayList<>();

        @Option(
                names = "--specimen",
                paramLabel = "REGEX",
                description =
                        "The part of a file's name that tells its fruit or clip (default: all but the last number).")
        private @Nullable Pattern specimen;

        @Option(
                names = "--of",
                paramLabel = "SPLIT",
                description = "Divide only this split, and leave the others out (default: all).")
        private Dataset.Split of = Dataset.Split.ALL;

        @Option(names = "--seed", description = "Decides the draw (default: ${DEFAULT-VALUE}).")
        private long seed = 1;

        @Override
        public void run() {
            Ranges.check("--val", share, 0.01, 0.5);
            Dataset whole = open().part(of);
            List<PathMatcher> globs = names.stream().map(Split::glob).toList();
            Dataset split = names.isEmpty()
                    ? new Specimens(whole, specimen).holdingOut(share, seed)
                    : whole.withVal(sample -> globs.stream()
                            .anyMatch(glob -> glob.matches(sample.file().getFileName())));
            if (split.samples().stream().map(Dataset.Sample::split).distinct().count() < 2) {
                throw new InputException(path + ": one side would be empty; "
                        + (names.isEmpty()
                                ? "add more fruit or clips, or tell them apart with --specimen."
                                : "give --hold-out a pattern that some file names match."));
            }
            write(split);
        }

        private static PathMatcher glob(String name) {
            try {
                return FileSystems.getDefault().getPathMatcher("glob:" + name);
            } catch (PatternSyntaxException e) {
                throw new InputException(
                        "--hold-out: " + name + " is not a pattern of file names; close its brackets.", e);
            }
        }
    }
}
