package pearsort.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import pearsort.config.Config;
import pearsort.line.LanePlan;
import pearsort.line.Line;
import pearsort.line.LineSettings;
import pearsort.plc.Conveyor;
import pearsort.plc.PlcConnection;
import pearsort.plc.PlcException;
import pearsort.plc.Reading;
import pearsort.plc.Tag;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code pearsort check}. */
@Command(
        name = "check",
        description = "Tries the config, model, cameras and every PLC tag, moves nothing, and says what to mend.")
final class CheckCommand implements Callable<Integer> {
    /** More than this many faulty tags have one cause. */
    private static final int MOST_TAG_FAULTS = 5;

    private static final long BEAT_WAIT_NANOS = TimeUnit.MILLISECONDS.toNanos(1600);

    record Finding(String part, boolean ok, String text) {}

    @Option(names = "--config", paramLabel = "FILE", required = true, description = "The line's YAML file.")
    private Path file;

    @Mixin
    private Output output;

    @Override
    public Integer call() {
        LineSettings settings = Config.read(file).line();
        List<LanePlan> plans;
        try (Line line = new Line(settings)) {
            report("config", true, file.toString());
            report("model", true, line.modelName() + ", on the CPU");
            plans = LaneCheck.run(line, this::report);
        }
        List<Tag> tags = Tag.all(settings.lanes().size(), settings.plc().slots());
        try (PlcConnection plc = PlcConnection.open(settings.plc(), tags)) {
            List<String> faults = plc.faults();
            faults.stream().limit(MOST_TAG_FAULTS).forEach(fault -> report("tags", false, fault));
            if (faults.size() > MOST_TAG_FAULTS) {
                report(
                        "tags",
                        false,
                        (faults.size() - MOST_TAG_FAULTS) + " more of the " + tags.size() + " tags are at fault.");
            }
            if (!faults.isEmpty()) {
                return Main.FAILED;
            }
            report(
                    "tags",
                    true,
                    "all " + tags.size() + " are at " + settings.plc().endpoint()
                            + ", with the right types and access");
            Optional<String> obstacle = watch(plc);
            report("plc", obstacle.isEmpty(), obstacle.orElse("its program runs, and the conveyor is homed"));
            return obstacle.isEmpty() && plans.size() == settings.lanes().size() ? 0 : Main.FAILED;
        } catch (PlcException e) {
            report("plc", false, String.valueOf(e.getMessage()));
            return Main.FAILED;
        }
    }

    /** Reads until the PLC's beat has changed, or should have. */
    private static Optional<String> watch(PlcConnection plc) throws PlcException {
        List<Tag> tags = List.of(Tag.EPOCH, Tag.POSITION, Tag.PLC_BEAT);
        Conveyor conveyor = new Conveyor();
        Reading first = plc.read(tags);
        conveyor.observe(first);
        Reading now;
        do {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(50));
            now = plc.read(tags);
            conveyor.observe(now);
        } while (now.of(Tag.PLC_BEAT) == first.of(Tag.PLC_BEAT)
                && now.answeredNanos() - first.answeredNanos() < BEAT_WAIT_NANOS);
        return conveyor.obstacle();
    }

    private void report(String part, boolean ok, String text) {
        output.result(
                new Finding(part, ok, text),
                () -> String.format(Locale.ROOT, "%-5s %-8s %s", ok ? "ok" : "MEND", part, text));
    }
}
