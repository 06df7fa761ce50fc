package pearsort.line;

import java.util.List;
import pearsort.measure.View;
import pearsort.track.Look;

/** What a lane's camera thread and the detectors tell its controller. Each event names the take that it belongs to. */
sealed interface CameraEvent {
    int take();

    /** The camera is empty, and its next frame will be number 0. */
    record Drained(int take) implements CameraEvent {}

    record Exposed(int take, long frame, long nanos) implements CameraEvent {}

    record Seen(int take, long frame, List<Look<View>> looks, boolean gaveUpTta) implements CameraEvent {}

    /** An exposed frame that will not be looked at. */
    record Lost(int take, long frame, Alarm why) implements CameraEvent {}

    record Ended(int take, long frames) implements CameraEvent {}

    record Failed(int take, String why) implements CameraEvent {}
}
