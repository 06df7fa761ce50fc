package pearsort.line;

import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import pearsort.plc.LaneState;

/** A lane's state and its recent alarms, as the PLC and people are shown them. */
final class LaneLamp {
    private static final long ALARM_NANOS = TimeUnit.SECONDS.toNanos(5);

    private final int lane;
    private final LineObserver observer;
    private final Map<Alarm, Long> raisedNanos = new EnumMap<>(Alarm.class);
    private LaneState state = LaneState.STOPPED;
    private String note = "";

    LaneLamp(int lane, LineObserver observer) {
        this.lane = lane;
        this.observer = observer;
    }

    void raise(Alarm alarm, long nanos) {
        raisedNanos.put(alarm, nanos);
        observer.alarm(lane, alarm);
    }

    void showSorting(long nanos) {
        raisedNanos.values().removeIf(raised -> nanos - raised > ALARM_NANOS);
        if (raisedNanos.isEmpty()) {
            show(LaneState.READY, "");
        } else {
            show(
                    LaneState.DEGRADED,
                    raisedNanos.keySet().stream().map(Alarm::text).collect(Collectors.joining(" ")));
        }
    }

    void show(LaneState newState, String newNote) {
        if (newState != state || !newNote.equals(note)) {
            state = newState;
            note = newNote;
            observer.stateChanged(lane, state, note);
        }
    }

    LaneState state() {
        return state;
    }
}
