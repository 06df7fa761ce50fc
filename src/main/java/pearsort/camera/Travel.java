package pearsort.camera;

/** Where fruit move in a camera's picture. */
public enum Travel {
    RIGHT(0),
    DOWN(1),
    LEFT(2),
    UP(3);

    /** The counter-clockwise quarter turns after which fruit move right. */
    final int quarterTurns;

    Travel(int quarterTurns) {
        this.quarterTurns = quarterTurns;
    }
}
