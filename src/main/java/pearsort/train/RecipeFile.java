package pearsort.train;

import java.nio.file.Path;
import java.util.List;
import pearsort.support.TextFiles;
import pearsort.yaml.Section;
import pearsort.yaml.Value;

/** A recipe as people write it: a YAML list of stages. What a stage leaves out is as the command line says. */
public final class RecipeFile {
    private static final int MOST = 64;

    private RecipeFile() {}

    public static List<TrainingPlan> read(Path file, TrainingPlan usual) {
        Path folder = file.toAbsolutePath().resolveSibling("");
        return Section.parse(TextFiles.read(file, "recipe"), file.toString(), "stages")
                .required("stages")
                .list(1, MOST)
                .stream()
                .map(stage -> stage(
                        stage.section(
                                "name", "data", "checkOn", "holdOut", "steps", "minutes", "rate", "size", "batch"),
                        folder,
                        usual))
                .toList();
    }

    private static TrainingPlan stage(Section stage, Path folder, TrainingPlan usual) {
        int steps = stage.optional("steps")
                .map(value -> value.integer(1, 100_000_000))
                .orElse(0);
        double minutes =
                stage.optional("minutes").map(value -> value.number(0.01, 1e6)).orElse(0.0);
        return new TrainingPlan(
                stage.optional("name").map(Value::text).orElse(usual.name()),
                usual.network(),
                paths(stage.required("data"), folder),
                stage.optional("checkOn").map(value -> paths(value, folder)).orElse(List.of()),
                stage.optional("holdOut").map(value -> value.number(0, 0.5)).orElse(usual.holdOut()),
                steps == 0 && minutes == 0 ? usual.length() : new TrainingPlan.Length(steps, minutes),
                usual.patience(),
                stage.optional("batch").map(value -> value.integer(2, 1024)).orElse(usual.batch()),
                stage.optional("size").map(value -> value.integer(64, 1280)).orElse(usual.size()),
                stage.optional("rate").map(value -> value.number(1e-6, 0.1)).orElse(usual.rate()),
                usual.bfloat16(),
                usual.seed());
    }

    private static List<Path> paths(Value value, Path folder) {
        return (value.isList() ? value.list(1, MOST) : List.of(value))
                .stream().map(path -> path.existingPath(folder)).toList();
    }
}
