package pearsort.sim.bench;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import pearsort.camera.PictureHealth;
import pearsort.camera.Reel;
import pearsort.detect.Detector;
import pearsort.detect.DetectorPool;
import pearsort.detect.OnnxModel;
import pearsort.detect.Pass;
import pearsort.detect.Tta;
import pearsort.grade.Program;
import pearsort.line.Judge;
import pearsort.line.Viewpoint;
import pearsort.measure.View;
import pearsort.picture.Picture;
import pearsort.sim.LaneScene;
import pearsort.track.CarrierLedger;
import pearsort.track.LaneGeometry;
import pearsort.track.Placing;
import pearsort.track.Sight;

/**
 * The time of each stage of one lane, in milliseconds a frame, on one thread.
 *
 * @param inference inside ONNX Runtime, for the passes that a frame gets
 * @param boxes the rest of detection: filling the input, decoding and merging
 */
public record Stages(double decode, double health, double inference, double boxes, double measure, double judge) {
    private static final int WARM_ROUNDS = 3;
    private static final int FRAMES_A_CARRIER = 2;

    private static final class Stopwatch {

        private long nanos;

        <T> T time(Supplier<T> work) {
            long start = System.nanoTime();
            T result = work.get();
            nanos += System.nanoTime() - start;
            return result;
        }
    }

    /** The recording is played until Java has compiled the code, and then once more to be timed. */
    public static Stages of(Path recording, OnnxModel model, Tta tta, Program program) {
        Detector detector = new Detector(model);
        IntStream.range(0, WARM_ROUNDS).forEach(round -> play(recording, model, detector, tta, program));
        return play(recording, model, detector, tta, program);
    }

    public double total() {
        return decode + health + inference + boxes + measure + judge;
    }

    private static Stages play(Path recording, OnnxModel model, Detector detector, Tta tta, Program program) {
        Stopwatch decode = new Stopwatch();
        Stopwatch health = new Stopwatch();
        Stopwatch detect = new Stopwatch();
        Stopwatch measure = new Stopwatch();
        Stopwatch judge = new Stopwatch();
        LaneGeometry lane = new LaneGeometry(
                LaneScene.WIDTH,
                LaneScene.HEIGHT,
                LaneScene.DATUM_X,
                LaneScene.PITCH_MM / LaneScene.MM_PER_PIXEL,
                0,
                FRAMES_A_CARRIER);
        CarrierLedger<View> ledger = new CarrierLedger<>(lane, lane.placesInView(), 1, 0);
        PictureHealth check = new PictureHealth(LaneScene.MM_PER_PIXEL, LaneScene.PITCH_MM);
        long inferenceBefore = model.inferenceNanos();
        int frames = 0;
        try (Reel reel = Reel.open(recording)) {
            for (Optional<Picture> next = decode.time(reel::next);
                    next.isPresent();
                    next = decode.time(reel::next), frames++) {
                Picture strip = next.get();
                double position = frames / (double) FRAMES_A_CARRIER;
                List<Pass> passes = tta.passes(frames);
                health.time(() -> check.check(strip, position * LaneScene.PITCH_MM));
                Sight sight = new Sight(
                        1, 0, frames, strip, passes, detect.time(() -> DetectorPool.onStrip(detector, strip, passes)));
                ledger.settle(
                        new Placing(position, position, true),
                        measure.time(() -> Viewpoint.measure(sight, LaneScene.MM_PER_PIXEL)));
                while (ledger.isNextComplete()) {
                    judge.time(() -> Judge.rule(ledger.takeNext(), program));
                }
            }
        }
        long inference = model.inferenceNanos() - inferenceBefore;
        double each = 1e-6 / frames;
        return new Stages(
                each * decode.nanos,
                each * health.nanos,
                each * inference,
                each * (detect.nanos - inference),
                each * measure.nanos,
                each * judge.nanos);
    }
}
