package pearsort.detect;

/** One run of the model over a changed copy of a picture. */
public enum Pass {
    PLAIN(false, 1),
    MIRRORED(true, 1),
    RESCALED(false, 0.8);

    final boolean mirrors;
    final double scale;

    Pass(boolean mirrors, double scale) {
        this.mirrors = mirrors;
        this.scale = scale;
    }
}
