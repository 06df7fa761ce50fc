package pearsort.cli;

import java.util.List;

/** The commands that commission the line. */
final class LineCommands {
    static final List<Class<?>> ALL = List.of(
            CheckCommand.class, TestCommand.class, ReplayCommand.class, BenchCommand.class, SupportCommand.class);

    private LineCommands() {}
}
