package pearsort.cli;

import java.util.List;

/** The commands that work on pictures and models, with no line. */
final class WorkshopCommands {
    static final List<Class<?>> ALL = List.of(
            DetectCommand.class,
            GradeCommand.class,
            EvalCommand.class,
            TrainCommand.class, PretrainCommand.class,
            ExportCommand.class,
            DatasetCommand.class,
            ModelsCommand.class);

    private WorkshopCommands() {}
}
