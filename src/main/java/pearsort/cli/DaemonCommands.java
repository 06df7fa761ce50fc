package pearsort.cli;

import java.util.List;

/** The commands that run the line and read its records. */
final class DaemonCommands {
    static final List<Class<?>> ALL = List.of(
            DemoCommand.class, RunCommand.class, ReportCommand.class, CorrectionsCommand.class, UsersCommand.class);

    private DaemonCommands() {}
}
