package pearsort.line;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pearsort.track.BeltHistory;
import pearsort.track.ClockTie;
import pearsort.track.Exposure;
import pearsort.track.IndexTie;
import pearsort.track.Placing;
import pearsort.track.Sync;
import pearsort.track.Tie;
import pearsort.track.TriggerTie;

/**
 * One camera as the controller knows it: its frames wait here until they are both placed on the belt and looked at.
 * The first lane that it sees arms it, and in trigger mode it is that lane's pulses that fire it. It has no I/O.
 */
final class Eye {
    /** A frame that is placed and looked at. */
    record Shot(Placing placing, List<CameraEvent.Outcome> outcomes) {}

    private record Waiting(Exposure exposure, List<CameraEvent.Outcome> outcomes) {}

    private final List<Outlook> outlooks;
    private final Sync sync;
    private final boolean isRecording;
    private final BeltHistory belt;
    private final Map<Long, Waiting> waiting = new LinkedHashMap<>();
    private final Map<Integer, Double> wantedFromByLane = new HashMap<>();
    private List<Viewpoint> viewpoints = List.of();
    private @Nullable Tie tie;
    private @Nullable String fault;
    private int take;
    private boolean isOpen;
    private boolean hasEnded;
    private double positionOfStepZero;
    private long pulses;

    Eye(List<Outlook> outlooks, boolean isRecording, BeltHistory belt) {
        this.outlooks = outlooks;
        this.isRecording = isRecording;
        this.belt = belt;
        sync = outlooks.get(0).settings().sync();
    }

    List<Outlook> outlooks() {
        return outlooks;
    }

    int armingLane() {
        return outlooks.get(0).lane();
    }

    /** Has the camera drained. */
    void open() {
        close();
        take++;
        isOpen = true;
    }

    void close() {
        isOpen = false;
        hasEnded = false;
        tie = null;
        viewpoints = List.of();
        pulses = 0;
        waiting.clear();
        wantedFromByLane.clear();
    }

    boolean isOpen() {
        return isOpen;
    }

    boolean isDrained() {
        return !viewpoints.isEmpty();
    }

    /** @param firstPulse {@code FirstTrigger}, in carriers */
    void armed(double firstPulse) {
        tie = switch (sync.mode()) {
            case TRIGGER -> new TriggerTie(belt, firstPulse, sync.framesPerCarrier(), isRecording);
            case CLOCK -> new ClockTie(belt);
            case INDEX -> new IndexTie(belt, sync);
        };

        positionOfStepZero = sync.isTriggered() ? firstPulse : 0;

        fault = null;
    }

    /** The number of the take whose frames are being placed, or 0. */
    int runningTake() {
        return tie == null ? 0 : take;
    }

    Viewpoint viewpointOf(Outlook outlook) {
        return viewpoints.get(outlooks.indexOf(outlook));
    }

    /** Why the last take was given up. It stands until a new one is armed. */
    Optional<String> fault() {
        return Optional.ofNullable(fault);
    }

    private void fail(String why) {
        fault = why;
        close();
    }

    void accept(CameraEvent event) {
        if (event.take() != take || !isOpen) {
            return;
        }
        if (event instanceof CameraEvent.Drained drained) {
            viewpoints = drained.viewpoints();
        } else if (event instanceof CameraEvent.Exposed exposed) {
            waiting.put(exposed.exposure().number(), new Waiting(exposed.exposure(), new ArrayList<>()));
            requireNonNull(tie, "Frames come only once the order has a motion").exposed(exposed.exposure());
        } else if (event instanceof CameraEvent.Outcome outcome) {
            Optional.ofNullable(waiting.get(outcome.frame()))
                    .ifPresent(frame -> frame.outcomes().add(outcome));
        } else if (event instanceof CameraEvent.Ended) {
            hasEnded = true;
        } else if (event instanceof CameraEvent.Failed failed) {
            fail(failed.why());
        }
    }

    boolean isTriggered() {
        return sync.isTriggered();
    }

    /** Takes a reading's {@code TriggerCount}. */
    void count(long triggerCount) {
        if (tie != null) {
            pulses += (int) (triggerCount - pulses);
            tie.counted(pulses);
            tie.doubt().ifPresent(doubt -> fail("Frames cannot be tied to carriers: " + doubt + "."));
        }
    }

    /** The frames that are now done, in order. */
    List<Shot> takeShots() {
        if (tie == null || waiting.isEmpty()) {
            return List.of();
        }
        List<Shot> shots = new ArrayList<>();
        for (Iterator<Waiting> frames = waiting.values().iterator(); frames.hasNext(); frames.remove()) {
            Waiting frame = frames.next();
            Optional<Placing> placing =
                    frame.outcomes().size() < outlooks.size() ? Optional.empty() : tie.place(frame.exposure());
            if (placing.isEmpty()) {
                break;
            }
            shots.add(new Shot(placing.get(), frame.outcomes()));
        }
        return shots;
    }

    /** Whether a recording is over, and all its frames are done. */
    boolean hasEnded() {
        return hasEnded && waiting.isEmpty();
    }

    /** A lane has no use for frames from before this position. */
    void want(int lane, double position) {
        wantedFromByLane.put(lane, position);
    }

    CameraOrder order() {
        if (!isOpen) {
            return CameraOrder.REST;
        }
        double wantedFrom =
                wantedFromByLane.values().stream().min(Double::compare).orElse(Double.NEGATIVE_INFINITY);
        // A free-running camera's steps are guesses, so a carrier's worth of them is spared.
        double spared = sync.isTriggered() ? 0 : 1;
        return new CameraOrder(
                take,
                pulses,
                tie == null ? null : belt.motion(),
                (wantedFrom - spared - positionOfStepZero) * sync.framesPerCarrier());
    }
}
