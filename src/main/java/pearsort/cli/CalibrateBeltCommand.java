package pearsort.cli;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import pearsort.calibrate.BeltFit;
import pearsort.calibrate.BeltLog;
import pearsort.calibrate.BeltRun;
import pearsort.calibrate.Feed;
import pearsort.camera.Strip;
import pearsort.detect.Detector;
import pearsort.detect.OnnxModel;
import pearsort.line.CameraSettings;
import pearsort.plc.PlcException;
import pearsort.support.InputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code pearsort calibrate belt}. */
@Command(
        name = "belt",
        description =
                "Finds the datum, pitch and latency while you run the belt, full of fruit, slowly and then fast. It only reads from the PLC.")
final class CalibrateBeltCommand implements Callable<Integer> {
    private static final double PITCH_TOLERANCE = 0.01;
    /** Less than this may be the PLC's scan or chance, and correcting for it could spoil the proof of triggered frames. */
    private static final double NOTABLE_LATENCY_MS = 8;

    /** @param latencyMs null if the run did not show it */
    record Result(
            double datumPixel,
            double carrierPitchMm,
            @Nullable Double latencyMs,
            int fruit,
            double scatterMm) {}

    @Mixin
    private CameraChoice choice;

    @Option(names = "--seconds", paramLabel = "N", description = "How long the belt is watched (30).")
    private int seconds = 30;

    @Mixin
    private Output output;

    @Override
    public Integer call() throws PlcException {
        Ranges.check("--seconds", seconds, 2, 600);
        CameraChoice.Chosen chosen = choice.chosen();
        CameraSettings camera = chosen.camera();
        try (Feed feed = new Feed(camera.source());
                OnnxModel model = OnnxModel.of(chosen.line().model())) {
            if (feed.isRecording()) {
                throw new InputException(
                        camera.place() + ": a recording does not follow the belt; calibrate with a live camera.");
            }
            feed.connect();
            Strip strip = chosen.aim().stripOf(feed.first());
            output.notes()
                    .println("For " + seconds
                            + " s, run the belt full of single fruit: half the time slowly, and half at full speed.");
            BeltLog log = BeltRun.watch(
                    feed, strip, new Detector(model), chosen.line().plc(), Duration.ofSeconds(seconds));
            BeltFit fit = BeltFit.of(
                    log,
                    new BeltFit.Guess(
                            strip.xOf(camera.datumPixel()),
                            chosen.line().carrierPitchMm() / strip.mmPerPixel(),
                            camera.offsetCarriers(),
                            camera.sync().latencyNanos() / 1e6));
            Result result = new Result(
                    strip.cameraPixelOf(fit.datumX()),
                    fit.pitchPixels() * strip.mmPerPixel(),
                    fit.isLatencyMeasured() ? fit.latencyMs() : null,
                    fit.fruit(),
                    fit.scatterPixels() * strip.mmPerPixel());
            output.result(result, () -> lines(result, chosen));
        }
        return 0;
    }

    private static String lines(Result result, CameraChoice.Chosen chosen) {
        List<String> lines = new ArrayList<>();
        lines.add(String.format(
                Locale.ROOT,
                "# %d fruit sat %.1f mm off their carriers' centres, as a standard deviation.",
                result.fruit(),
                result.scatterMm()));
        double ratio = result.carrierPitchMm() / chosen.line().carrierPitchMm();
        if (Math.abs(ratio - 1) > PITCH_TOLERANCE) {
            lines.add(String.format(
                    Locale.ROOT,
                    "# Measure ten carriers with a tape. If the pitch is %.1f mm after all, keep it and set mmPerPixel: %.4f.",
                    chosen.line().carrierPitchMm(),
                    chosen.camera().mmPerPixel() / ratio));
        }
        lines.add(String.format(Locale.ROOT, "carrierPitchMm: %.1f  # under conveyor", result.carrierPitchMm()));
        lines.add(String.format(Locale.ROOT, "datumPixel: %.1f  # under the camera", result.datumPixel()));
        Double latencyMs = result.latencyMs();
        if (latencyMs == null) {
            lines.add(
                    "# The speed changed too little to show the latency, so the datum holds for the config's. Run again at two speeds to find it.");
        } else if (chosen.camera().sync().isTriggered() && Math.abs(latencyMs) < NOTABLE_LATENCY_MS) {
            lines.add("# The frames' times are true enough for trigger mode; leave latencyMs out.");
        } else {
            lines.add(String.format(Locale.ROOT, "latencyMs: %.0f  # under the camera's sync", latencyMs));
        }
        return String.join("\n", lines);
    }
}
