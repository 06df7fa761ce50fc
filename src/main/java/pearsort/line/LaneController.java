package pearsort.line;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pearsort.grade.Program;
import pearsort.plc.Arming;
import pearsort.plc.Conveyor;
import pearsort.plc.LaneState;
import pearsort.plc.Reading;
import pearsort.plc.Tag;

/** One lane's state, arming and faults. It has no I/O: it is handed readings and camera events, and says what to write. */
final class LaneController {
    private static final long ALARM_NANOS = TimeUnit.SECONDS.toNanos(5);
    private static final long RETRY_NANOS = TimeUnit.MILLISECONDS.toNanos(500);
    private static final long ARMING_NANOS = TimeUnit.SECONDS.toNanos(3);

    private final LanePlan plan;
    private final Program program;
    private final Conveyor conveyor;
    private final LineObserver observer;
    private final Arming arming = new Arming();
    private final EchoWatch echoes;
    private final Map<Alarm, Long> alarmNanos = new EnumMap<>(Alarm.class);
    /** Events that overtook the PLC's word that it is armed. */
    private final List<CameraEvent> early = new ArrayList<>();

    private @Nullable Take take;
    private int takeNumber;
    private long nanos;
    private long stepNanos;
    /** Why the last take was given up; it stands until a new one is armed. */
    private @Nullable String fault;

    private boolean isRecordingOver;
    private LaneState state = LaneState.STOPPED;
    private String note = "";

    LaneController(LanePlan plan, Program program, Conveyor conveyor, LineObserver observer) {
        this.plan = plan;
        this.program = program;
        this.conveyor = conveyor;
        this.observer = observer;
        echoes = new EchoWatch(plan, conveyor);
    }

    List<Tag> tagsToRead() {
        Tag.Lane tags = plan.tags();
        return Stream.concat(Stream.of(tags.armed(), tags.firstTrigger(), tags.triggerCount()), echoes.due().stream())
                .toList();
    }

    /** Drops every fruit in flight, and starts again from the handshake. */
    void reset() {
        abandonTake();
        isRecordingOver = false;
    }

    private void abandonTake() {
        take = null;
        early.clear();
        echoes.clear();
        arming.disarm();
        stepNanos = nanos;
    }

    private void fail(String why) {
        fault = why;
        abandonTake();
    }

    void accept(CameraEvent event) {
        if (event.take() != takeNumber || arming.step() == Arming.Step.DISARMING) {
            return;
        }
        if (event instanceof CameraEvent.Failed failed) {
            fail(failed.why());
        } else if (event instanceof CameraEvent.Drained) {
            arming.cameraDrained();
            stepNanos = nanos;
        } else if (take != null) {
            take.accept(event, nanos);
        } else {
            early.add(event);
        }
    }

    /** Adds the lane's tags to {@code writes}, and returns the decisions whose words are among them. */
    List<Decision> step(Reading reading, Map<Tag, Long> writes) {
        nanos = reading.answeredNanos();
        Optional<String> obstacle = conveyor.obstacle();
        if (obstacle.isPresent()) {
            reset();
        } else if (!isRecordingOver) {
            advanceArming(reading);
        }
        List<Decision> decisions = take == null ? List.of() : sort(take, reading);
        decisions.forEach(decision -> writes.put(
                plan.tags().command(decision.carrier()), decision.word().encode()));
        report(obstacle);
        writes.put(plan.tags().state(), (long) state.code());
        writes.put(plan.tags().arm(), (long) arming.arm());
        return decisions;
    }

    private void advanceArming(Reading reading) {
        Arming.Step before = arming.step();
        if (before == Arming.Step.DISARMING && fault != null && nanos - stepNanos < RETRY_NANOS) {
            return;
        }
        arming.observe((int) reading.of(plan.tags().armed()));
        if (arming.step() == before) {
            if (before == Arming.Step.ARMING && nanos - stepNanos > ARMING_NANOS) {
                fail("The PLC does not copy Arm to Armed; check that its program serves this lane.");
            }
        } else if (arming.step() == Arming.Step.DRAINING) {
            takeNumber++;
        } else if (arming.step() == Arming.Step.ARMED) {
            Take armed = new Take(plan, program, conveyor, reading, this::raise);
            early.forEach(event -> armed.accept(event, nanos));
            early.clear();
            take = armed;
            fault = null;
        } else {
            abandonTake();
        }
    }

    private List<Decision> sort(Take running, Reading reading) {
        Optional<String> doubt = running.observe(reading);
        if (doubt.isPresent()) {
            fail("Frames cannot be tied to carriers: " + doubt.get() + ".");
            return List.of();
        }
        echoes.observe(reading, echo -> observer.echoed(plan.number(), echo), this::raise);
        if (running.isOver()) {
            abandonTake();
            isRecordingOver = true;
            return List.of();
        }
        List<Decision> decisions = running.decide();
        decisions.forEach(echoes::expect);
        return decisions;
    }

    private void raise(Alarm alarm) {
        alarmNanos.put(alarm, nanos);
        observer.alarm(plan.number(), alarm);
    }

    private void report(Optional<String> obstacle) {
        alarmNanos.values().removeIf(raised -> nanos - raised > ALARM_NANOS);
        if (obstacle.isPresent()) {
            show(LaneState.STOPPED, obstacle.get());
        } else if (fault != null) {
            show(LaneState.FAULT, fault);
        } else if (take == null) {
            show(LaneState.STOPPED, isRecordingOver ? "The recording is over." : "Arming.");
        } else {
            show(
                    alarmNanos.isEmpty() ? LaneState.READY : LaneState.DEGRADED,
                    alarmNanos.keySet().stream().map(Alarm::text).collect(Collectors.joining(" ")));
        }
    }

    void show(LaneState newState, String newNote) {
        if (newState != state || !newNote.equals(note)) {
            state = newState;
            note = newNote;
            observer.stateChanged(plan.number(), state, note);
        }
    }

    CameraOrder cameraOrder() {
        if (take != null) {
            return take.order(takeNumber);
        }
        return arming.step() == Arming.Step.DISARMING
                ? CameraOrder.REST
                : new CameraOrder(takeNumber, 0, Long.MIN_VALUE);
    }

    Tag.Lane tags() {
        return plan.tags();
    }
}
