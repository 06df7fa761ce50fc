package pearsort.cli;

import ch.qos.logback.classic.LoggerContext;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pearsort.detect.Session;
import pearsort.support.InputException;
import pearsort.support.Signals;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code pearsort}: exit 0 on success, 2 for a wrong call, config or input file, 1 otherwise. */
@Command(name = "pearsort", description = "Sorts pears on a conveyor, and tells a PLC where each one goes.")
public final class Main {
    static final int WRONG_INPUT = 2;
    static final int FAILED = 1;

    private static final List<Class<?>> COMMANDS = List.of(
            DemoCommand.class,
            RunCommand.class,
            CheckCommand.class,
            CheckGpuCommand.class,
            TrustCommand.class,
            SimulateCommand.class,
            PlcConfigCommand.class,
            TestCommand.class,
            ViewCommand.class,
            CalibrateCommand.class,
            ReplayCommand.class,
            ReportCommand.class,
            UsersCommand.class,
            CorrectionsCommand.class,
            BenchCommand.class,
            SupportCommand.class,
            DetectCommand.class,
            GradeCommand.class,
            DatasetCommand.class,
            TrainCommand.class,
            PretrainCommand.class,
            EvalCommand.class,
            ExportCommand.class,
            ModelsCommand.class);

    private static final Logger LOG = LoggerFactory.getLogger(Main.class);
    private static final List<Runnable> WHEN_STOPPED = new CopyOnWriteArrayList<>();

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = CommandLine.ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(names = "--version", versionHelp = true, description = "Show the version.")
    boolean showsVersion;

    private Main() {}

    /** From the jar's manifest, which a build's bare classes lack. */
    static String version() {
        return "pearsort "
                + Objects.requireNonNullElse(Main.class.getPackage().getImplementationVersion(), "(not packaged)");
    }

    public static void main(String[] args) {
        // Libraries change case and print numbers by the default locale, and in Turkish INTACT is not intact.
        Locale.setDefault(Locale.ROOT);
        Map.of("HUP", 1, "INT", 2, "TERM", 15)
                .forEach((name, number) -> Signals.onEach(name, () -> exit(WHEN_STOPPED, 128 + number)));
        exit(List.of(), commandLine(args).execute(args));
    }

    /** Runs on SIGTERM or Ctrl-C, while the log and the engines still work. */
    static void whenStopped(Runnable step) {
        WHEN_STOPPED.add(step);
    }

    /** The first caller's code stands. Not a shutdown hook: ONNX Runtime has its own, which frees what a running model uses. */
    private static synchronized void exit(List<Runnable> steps, int code) {
        try {
            steps.forEach(Runnable::run);
            Session.stopAll();
            ((LoggerContext) LoggerFactory.getILoggerFactory()).stop();
        } finally {
            System.exit(code);
        }
    }

    static CommandLine commandLine(String... args) {
        CommandLine root = new CommandLine(new Main());
        // Reading every command's options slows the start, so only the one that is called is read.
        List<Class<?>> called = COMMANDS.stream()
                .filter(command -> args.length > 0
                        && command.getAnnotation(Command.class).name().equals(args[0]))
                .toList();
        (called.isEmpty() ? COMMANDS : called).forEach(command -> root.addSubcommand(new CommandLine(command)));
        root.getCommandSpec().version(version());
        return root.setCaseInsensitiveEnumValuesAllowed(true)
                .setOut(new PrintWriter(System.out, true, StandardCharsets.UTF_8))
                // A file name may begin with @.
                .setExpandAtFiles(false)
                .setParameterExceptionHandler((e, given) -> {
                    String command = e.getCommandLine().getCommandSpec().qualifiedName();
                    e.getCommandLine().getErr().println(e.getMessage() + "; see `" + command + " --help`.");
                    return WRONG_INPUT;
                })
                .setExecutionExceptionHandler((e, command, parsed) -> {
                    LOG.debug("The command failed", e);
                    command.getErr().println(Objects.requireNonNullElse(e.getMessage(), e.toString()));
                    return e instanceof InputException ? WRONG_INPUT : FAILED;
                });
    }
}
