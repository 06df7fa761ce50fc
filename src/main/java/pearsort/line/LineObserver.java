package pearsort.line;

import java.util.List;
import pearsort.camera.Frame;
import pearsort.detect.Detection;
import pearsort.picture.Picture;
import pearsort.plc.CommandWord;
import pearsort.plc.LaneState;

/** Is told what the line does. Calls come on the sorting path's threads, so each must return at once. */
public interface LineObserver {
    /** On a detector thread. */
    default void frameSeen(int lane, Frame frame, Picture strip, List<Detection> detections) {}

    /** The PLC has taken this word into its slot. */
    default void written(Decision decision, long nanos) {}

    /** The word that the PLC acted on. */
    default void echoed(int lane, CommandWord word) {}

    default void alarm(int lane, Alarm alarm) {}

    /** {@code note} says why the lane is not simply ready, and is empty if it is. */
    default void stateChanged(int lane, LaneState state, String note) {}

    static LineObserver both(LineObserver first, LineObserver second) {
        return new LineObserver() {
            @Override
            public void frameSeen(int lane, Frame frame, Picture strip, List<Detection> detections) {
                first.frameSeen(lane, frame, strip, detections);
                second.frameSeen(lane, frame, strip, detections);
            }

            @Override
            public void written(Decision decision, long nanos) {
                first.written(decision, nanos);
                second.written(decision, nanos);
            }

            @Override
            public void echoed(int lane, CommandWord word) {
                first.echoed(lane, word);
                second.echoed(lane, word);
            }

            @Override
            public void alarm(int lane, Alarm alarm) {
                first.alarm(lane, alarm);
                second.alarm(lane, alarm);
            }

            @Override
            public void stateChanged(int lane, LaneState state, String note) {
                first.stateChanged(lane, state, note);
                second.stateChanged(lane, state, note);
            }
        };
    }
}
