package pearsort.line;

import java.util.List;
import pearsort.measure.View;
import pearsort.track.Exposure;
import pearsort.track.Sighting;

/** What a camera's thread and the detectors tell the controller. Each event names the take that it belongs to. */
sealed interface CameraEvent {
    int take();

    /** The camera is empty, and its next frame will be number 0. It has a viewpoint for each lane that it sees. */
    record Drained(int take, List<Viewpoint> viewpoints) implements CameraEvent {}

    record Exposed(int take, Exposure exposure) implements CameraEvent {}

    /** Each exposed frame has one outcome for each of the camera's viewpoints. */
    sealed interface Outcome extends CameraEvent {
        long frame();

        Outlook outlook();
    }

    record Seen(int take, long frame, Outlook outlook, Sighting<View> sighting, boolean gaveUpTta) implements Outcome {}

    /** A frame that will not be looked at. */
    record Lost(int take, long frame, Outlook outlook, Alarm why) implements Outcome {}

    /** A frame whose picture shows that the camera cannot be believed. */
    record Flawed(int take, long frame, Outlook outlook, Alarm why) implements Outcome {}

    record Ended(int take) implements CameraEvent {}

    record Failed(int take, String why) implements CameraEvent {}
}
