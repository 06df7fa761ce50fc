package pearsort.camera;

import java.util.Optional;

/** A source that gives one frame for each of the PLC's pulses. One thread makes every call. */
public interface Camera extends AutoCloseable {
    int width();

    int height();

    /** Whether frame k belongs to pulse k by definition. A real camera can miss a pulse, so its frames need proof. */
    boolean isRecording();

    /** Throws away waiting frames, so that the next one is number 0. Reopens a source that has failed. */
    void restart();

    /**
     * The next frame, or nothing if there is none yet. Does not wait.
     *
     * @param pulses how many pulses the PLC has fired since the restart
     * @throws RuntimeException if the source has failed; the message says why
     */
    Optional<Frame> poll(long pulses);

    /** Whether no more frames will come before a restart, because a recording is over. */
    boolean hasEnded();

    @Override
    void close();
}
