package pearsort.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import pearsort.config.Config;
import pearsort.line.LanePlan;
import pearsort.line.Line;
import pearsort.line.LineSettings;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code pearsort check}. */
@Command(
        name = "check",
        description = "Tries the config, model, cameras and every PLC tag, moves nothing, and says what to mend.")
final class CheckCommand implements Callable<Integer> {
    record Finding(String part, boolean ok, String text) {}

    @Option(names = "--config", paramLabel = "FILE", required = true, description = "The line's YAML file.")
    private Path file;

    @Option(
            names = "--rate",
            description = "Carriers a second, for the latch's margin (default: the belt's speed now).")
    private @Nullable Double rate;

    @Mixin
    private Output output;

    private boolean isInOrder = true;

    @Override
    public Integer call() {
        if (rate != null) {
            Ranges.check("--rate", rate, 0.01, 60.0);
        }
        LineSettings settings = Config.read(file).line();
        List<LanePlan> plans;
        try (Line line = new Line(settings)) {
            report("config", true, file.toString());
            report("model", true, line.modelInUse());
            plans = LaneCheck.run(line, this::report);
        }
        new PlcCheck(settings, output, this::report).run(plans, rate);
        return isInOrder ? 0 : Main.FAILED;
    }

    private void report(String part, boolean ok, String text) {
        isInOrder &= ok;
        output.result(
                new Finding(part, ok, text),
                () -> String.format(Locale.ROOT, "%-5s %-8s %s", ok ? "ok" : "MEND", part, text));
    }
}
