package pearsort.journal;

/** A change was asked for on the strength of something that has changed since. The message says what to do. */
public final class ConflictException extends RuntimeException {
    private static final long serialVersionUID = 1;

    ConflictException(String sentence) {
        super(sentence);
    }
}
