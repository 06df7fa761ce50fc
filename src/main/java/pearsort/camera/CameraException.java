package pearsort.camera;

/** A live camera fails for now. The message is the problem and its mend, and holds no password. */
public final class CameraException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public CameraException(String problemAndMend) {
        super(problemAndMend);
    }
}
