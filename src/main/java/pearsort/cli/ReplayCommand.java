package pearsort.cli;

import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import pearsort.config.Config;
import pearsort.detect.OnnxModel;
import pearsort.grade.Verdict;
import pearsort.line.Replay;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code pearsort replay}. */
@Command(
        name = "replay",
        description = "Judges a lane's recording again, and lists the carriers whose outlet would change.")
final class ReplayCommand implements Runnable {
    record Side(String grade, int outlet, int reason, String why) {
        static Side of(Verdict verdict) {
            return new Side(verdict.grade(), verdict.outlet(), verdict.reason().code(), verdict.why());
        }
    }

    record Replayed(long carrier, boolean changed, Side recorded, Side replayed) {}

    @Parameters(paramLabel = "DIR", description = "A folder that a lane's `record` key made.")
    private Path folder;

    @Option(
            names = "--config",
            paramLabel = "FILE",
            description = "Use this file's program (default: the one that the line had).")
    private @Nullable Path config;

    @Mixin
    private ModelChoice model;

    @Mixin
    private Output output;

    private final Map<String, Integer> moves = new TreeMap<>();
    private int carriers;
    private boolean isOtherModel;

    @Override
    public void run() {
        try (OnnxModel opened = model.open()) {
            new Replay(folder, opened, config == null ? null : Config.readProgram(config)).run(this::report);
        }
        output.notes()
                .println(moves.values().stream().mapToInt(Integer::intValue).sum() + " of " + carriers
                        + " carriers change" + (isOtherModel ? ", with another model than the line had." : "."));
        moves.forEach((move, count) -> output.notes().println("  " + count + " from " + move));
    }

    private void report(Replay.Comparison comparison) {
        Side was = Side.of(comparison.recorded());
        Side now = Side.of(comparison.replayed());
        boolean isChanged = was.outlet() != now.outlet() || !was.grade().equals(now.grade());
        carriers++;
        isOtherModel |= !comparison.isSameModel();
        if (isChanged) {
            moves.merge(
                    was.grade() + " (outlet " + was.outlet() + ") to " + now.grade() + " (outlet " + now.outlet() + ")",
                    1,
                    Integer::sum);
        }
        if (isChanged || output.isJson()) {
            output.result(
                    new Replayed(comparison.carrier(), isChanged, was, now),
                    () -> "Carrier " + comparison.carrier() + " was \"" + was.why() + "\", and would be \"" + now.why()
                            + "\"");
        }
    }
}
