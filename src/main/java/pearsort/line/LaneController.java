package pearsort.line;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import pearsort.plc.Arming;
import pearsort.plc.Conveyor;
import pearsort.plc.LaneState;
import pearsort.plc.Reading;
import pearsort.plc.Tag;
import pearsort.track.Placing;

/** One lane's arming and faults. It has no I/O: it is handed readings and placed frames, and says what to write. */
final class LaneController {
    private static final long RETRY_NANOS = TimeUnit.MILLISECONDS.toNanos(500);
    private static final long ARMING_NANOS = TimeUnit.SECONDS.toNanos(3);

    private final int number;
    private final Tag.Lane tags;
    private final Conveyor conveyor;
    private final LineObserver observer;
    private final LaneEyes eyes;
    private final Arming arming = new Arming();
    private final EchoWatch echoes;
    private final LaneLamp lamp;
    private final Set<Outlook> fouled = new HashSet<>();
    private @Nullable Take take;

    private long firstTrigger;
    private long nanos;
    private long stepNanos;
    /** Why the last take was given up; it stands until a new one begins. */
    private @Nullable String fault;

    private boolean isRecordingOver;

    LaneController(int number, LineSettings settings, List<Eye> allEyes, Conveyor conveyor, LineObserver observer) {
        this.number = number;
        this.conveyor = conveyor;
        this.observer = observer;
        tags = Tag.Lane.of(number, settings.plc().slots());
        eyes = new LaneEyes(number, allEyes);
        echoes = new EchoWatch(number, tags, settings.latchCarrier(), conveyor, observer);
        lamp = new LaneLamp(number, observer);
    }

    Tag.Lane tags() {
        return tags;
    }

    EchoWatch echoes() {
        return echoes;
    }

    LaneLamp lamp() {
        return lamp;
    }

    int armValue() {
        return arming.arm();
    }

    List<Tag> tagsToRead() {
        // Armed comes first, since the PLC sets it last: what is read after it is then of the same arming.
        List<Tag> wanted = new ArrayList<>(List.of(tags.armed(), tags.firstTrigger()));
        if (eyes.needPulses()) {
            wanted.add(tags.triggerCount());
        }
        if (arming.step() == Arming.Step.DISARMING) {
            wanted.add(tags.arm());
        }
        wanted.addAll(echoes.due());
        return wanted;
    }

    /** The belt's numbering is new. */
    void startAfresh(long readingNanos) {
        nanos = readingNanos;
        reset();
        echoes.renumber();
    }

    /** Drops every fruit in flight, and starts again from the handshake. */
    void reset() {
        abandonTake();
        isRecordingOver = false;
    }

    /** Disarming makes the PLC clear the lane's slots, so no word that rested on this take is acted on. */
    private void abandonTake() {
        take = null;
        eyes.closeOwn();
        echoes.slotsCleared();
        arming.disarm();
        stepNanos = nanos;
    }

    private void fail(String why) {
        fault = why;
        abandonTake();
    }

    /** Comes before the cameras' frames are handed out, since it may put them in doubt. */
    void observe(Reading reading) {
        nanos = reading.answeredNanos();
        echoes.observe(reading, this::raise);
        if (conveyor.obstacle().isPresent()) {
            reset();
        } else if (!isRecordingOver) {
            advanceArming(reading);
            if (take == null && arming.step() == Arming.Step.ARMED && eyes.areAllTied()) {
                beginTake();
            }
        }
        if (eyes.needPulses()) {
            eyes.count(reading.of(tags.triggerCount()));
        }
    }

    private void advanceArming(Reading reading) {
        Arming.Step before = arming.step();
        arming.avoid(reading.values().getOrDefault(tags.arm(), 0L).intValue());
        if (before == Arming.Step.DISARMING && fault != null && nanos - stepNanos < RETRY_NANOS) {
            return;
        }
        arming.observe((int) reading.of(tags.armed()));
        if (before == Arming.Step.DRAINING && eyes.areOwnDrained()) {
            arming.cameraDrained();
        }
        if (arming.step() != before) {
            stepNanos = nanos;
            enter(arming.step(), reading);
        } else if (before.awaitsThePlc() && nanos - stepNanos > ARMING_NANOS) {
            fail("The PLC does not copy Arm to Armed; check that its program serves this lane.");
        } else if (before == Arming.Step.ARMED && reading.of(tags.firstTrigger()) != firstTrigger) {
            fail("FirstTrigger changed while the lane was armed; check that no other daemon serves this lane.");
        }
    }

    private void enter(Arming.Step step, Reading reading) {
        switch (step) {
            case DISARMING -> abandonTake();
            case DRAINING -> eyes.openOwn();
            case ARMING -> {}
            case ARMED -> {
                firstTrigger = reading.of(tags.firstTrigger());
                eyes.tieOwn(conveyor.unwrap(firstTrigger) / (double) Tag.TICKS_A_CARRIER);
            }
        }
    }

    private void beginTake() {
        LanePlan plan = eyes.plan();
        take = new Take(plan, conveyor, tags.commands().size(), echoes.firstUnworded(), this::raise);

        observer.armed(plan);
        fault = null;
    }

    void settle(Placing placing, CameraEvent.Outcome outcome) {
        if (take == null) {
            return;
        }
        take.settle(placing, outcome);
        if (outcome instanceof CameraEvent.Seen) {
            fouled.remove(outcome.outlook());
        } else if (outcome instanceof CameraEvent.Flawed flawed
                && flawed.why() == Alarm.FOULED
                && fouled.add(outcome.outlook())) {
            // Dirt takes some carriers to show, so the words of those that are still in flight are withdrawn.
            fail(Alarm.FOULED.text());
        }
    }

    /** The decisions whose words are to be written; without orders, none. */
    List<Decision> decide(@Nullable Orders orders) {
        boolean hasLostOwnEye = arming.step() != Arming.Step.DISARMING && !eyes.areOwnOpen();
        if (hasLostOwnEye || (take != null && eyes.haveMovedOn())) {
            fault = eyes.fault().orElse(fault);
            abandonTake();
        }
        List<Decision> decisions = take == null || orders == null ? List.of() : sort(take, orders);
        report();
        return decisions;
    }

    private List<Decision> sort(Take running, Orders orders) {
        eyes.forEach((outlook, eye) -> {
            if (eye.hasEnded()) {
                running.end(outlook);
            }
        });
        if (running.isOver()) {
            abandonTake();
            isRecordingOver = true;
            return List.of();
        }
        List<Decision> decisions = running.decide(orders);
        if (running.hasDrifted()) {
            fail(
                    "Frames cannot be tied to carriers: fruit sit off their carriers' centres; run `pearsort calibrate` for sync.latencyMs and datumPixel.");
            return List.of();
        }
        decisions.forEach(decision -> echoes.worded(decision.carrier()));
        eyes.forEach((outlook, eye) -> eye.want(number, running.wantedFrom(outlook)));
        return decisions;
    }

    void raise(Alarm alarm) {
        lamp.raise(alarm, nanos);
    }

    private void report() {
        Optional<String> obstacle = conveyor.obstacle();
        if (obstacle.isPresent()) {
            lamp.show(LaneState.STOPPED, obstacle.get());
        } else if (take != null) {
            lamp.showSorting(nanos);
        } else {
            eyes.fault()
                    .or(() -> Optional.ofNullable(fault))
                    .ifPresentOrElse(
                            why -> lamp.show(LaneState.FAULT, why), () -> lamp.show(LaneState.STOPPED, whyStopped()));
        }
    }

    private String whyStopped() {
        if (isRecordingOver) {
            return "The recording is over.";
        }
        return arming.step() == Arming.Step.ARMED
                ? "Waiting for the first lane of a shared camera to arm it."
                : "Arming.";
    }
}
