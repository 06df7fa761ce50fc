package pearsort.journal;

import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import pearsort.detect.Detector;
import pearsort.detect.OnnxModel;
import pearsort.grade.Program;
import pearsort.line.LineObserver;
import pearsort.line.ModelFit;
import pearsort.picture.Picture;
import pearsort.plc.LaneState;
import pearsort.support.InputException;
import pearsort.track.Sight;

/**
 * Runs a second model on a sample of the line's frames, with the same augmentations, and keeps count of where the two disagree. It decides
 * nothing. It rests nine times as long as it works, and altogether while a lane is degraded.
 */
public final class Shadow implements LineObserver, AutoCloseable {
    private static final int REST_PER_WORK = 9;
    private static final long PAUSE_MILLIS = 100;

    private record Sample(int lane, Sight sight) {}

    private record Trial(OnnxModel model, Detector detector, Comparison comparison) {}

    private final AlarmBoard alarms;
    private final AtomicReference<@Nullable Sample> sample = new AtomicReference<>();
    private final Set<Integer> degraded = ConcurrentHashMap.newKeySet();
    private final Chore chore = new Chore("shadow", PAUSE_MILLIS, this::compare);
    private volatile @Nullable Trial trial;
    private long restUntilNanos = System.nanoTime();

    Shadow(AlarmBoard alarms) {
        this.alarms = alarms;
        chore.start();
    }

    @Override
    public void frameSeen(int lane, Sight sight) {
        // The line does not look at a flawed picture at all.
        if (trial != null && !sight.passes().isEmpty()) {
            sample.set(new Sample(lane, sight));
        }
    }

    @Override
    public void stateChanged(int lane, LaneState state, String note) {
        if (state == LaneState.DEGRADED) {
            degraded.add(lane);
        } else {
            degraded.remove(lane);
        }
    }

    /** Refuses a file that is no model that this program can sort with. */
    public void start(Path file, Program program) {
        OnnxModel model = OnnxModel.open(file);
        try {
            ModelFit.require(model, program);
        } catch (InputException e) {
            model.close();
            throw e;
        }
        replace(new Trial(
                model, new Detector(model), new Comparison(file.getFileName().toString())));
    }

    public void stop() {
        replace(null);
    }

    private synchronized void replace(@Nullable Trial next) {
        Trial old = trial;
        trial = next;
        sample.set(null);
        if (old != null) {
            old.model().close();
        }
    }

    public Optional<Comparison> comparison() {
        return Optional.ofNullable(trial).map(Trial::comparison);
    }

    private synchronized void compare() {
        Trial running = trial;
        long startNanos = System.nanoTime();
        Sample next = startNanos - restUntilNanos < 0 || !degraded.isEmpty() ? null : sample.getAndSet(null);
        if (running == null || next == null) {
            return;
        }
        try {
            Picture strip = next.sight().strip();
            running.comparison()
                    .add(
                            next.lane(),
                            next.sight(),
                            running.detector()
                                    .detect(
                                            strip,
                                            (int) strip.bounds().longSide(),
                                            next.sight().passes(),
                                            Comparison.LEAST_SCORE_TO_AGREE));
        } catch (RuntimeException e) {
            alarms.repeat(Trouble.SHADOW_FAILED, e.getMessage());
            stop();
        }
        restUntilNanos = System.nanoTime() + REST_PER_WORK * (System.nanoTime() - startNanos);
    }

    @Override
    public void close() {
        chore.close();
        stop();
    }
}
