package pearsort.line;

import java.util.List;
import pearsort.plc.CommandWord;
import pearsort.plc.LaneState;
import pearsort.track.Sight;

/** Is told what the line does. Calls come on the sorting path's threads, so each must return at once. */
public interface LineObserver {
    /** A lane begins to sort, by this plan. */
    default void armed(LanePlan plan) {}

    /** On a detector thread. */
    default void frameSeen(int lane, Sight sight) {}

    /** The PLC has taken this word into its slot. Either {@link #echoed} or {@link #unconfirmed} follows, once. */
    default void written(Decision decision, long nanos) {}

    /** {@code echo} is the word that the PLC acted on, which may be its own. */
    default void echoed(Decision decision, CommandWord echo) {}

    /** What the PLC did with this carrier could not be read back. */
    default void unconfirmed(Decision decision) {}

    /** So many carriers pass the latch with no word of ours. */
    default void unsorted(int lane, long carriers) {}

    /** Repeated for as long as its cause lasts. */
    default void alarm(int lane, Alarm alarm) {}

    /** {@code note} says why the lane is not simply ready, and is empty if it is. */
    default void stateChanged(int lane, LaneState state, String note) {}

    static LineObserver all(List<LineObserver> observers) {
        return new LineObserver() {
            @Override
            public void armed(LanePlan plan) {
                observers.forEach(observer -> observer.armed(plan));
            }

            @Override
            public void frameSeen(int lane, Sight sight) {
                observers.forEach(observer -> observer.frameSeen(lane, sight));
            }

            @Override
            public void written(Decision decision, long nanos) {
                observers.forEach(observer -> observer.written(decision, nanos));
            }

            @Override
            public void echoed(Decision decision, CommandWord echo) {
                observers.forEach(observer -> observer.echoed(decision, echo));
            }

            @Override
            public void unconfirmed(Decision decision) {
                observers.forEach(observer -> observer.unconfirmed(decision));
            }

            @Override
            public void unsorted(int lane, long carriers) {
                observers.forEach(observer -> observer.unsorted(lane, carriers));
            }

            @Override
            public void alarm(int lane, Alarm alarm) {
                observers.forEach(observer -> observer.alarm(lane, alarm));
            }

            @Override
            public void stateChanged(int lane, LaneState state, String note) {
                observers.forEach(observer -> observer.stateChanged(lane, state, note));
            }
        };
    }
}
