package pearsort.track;

import java.util.Optional;

/** Finds out where the belt was for each frame of one camera. A tie is never guessed, and a doubt in it is final. */
public interface Tie {
    /** Empty until that is known. Frames are asked for in order. */
    Optional<Placing> place(Exposure exposure);

    default void exposed(Exposure exposure) {}

    /** Takes the pulses fired so far, by the reading that the belt's history has just been given. */
    default void counted(long fired) {}

    /** Why the tie cannot be trusted, with the mend. */
    default Optional<String> doubt() {
        return Optional.empty();
    }
}
