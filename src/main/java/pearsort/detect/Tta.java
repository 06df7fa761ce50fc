package pearsort.detect;

import java.util.List;

/** How test-time augmentation is spent. */
public enum Tta {
    /** One pass a frame, in turn, so that a fruit's views share the augmentations between them at no cost. */
    AUTO,
    /** The paper's: every pass on every picture. */
    ALWAYS,
    OFF;

    private static final List<Pass> ALL = List.of(Pass.values());

    public List<Pass> passes(long frameNumber) {
        return switch (this) {
            case AUTO -> List.of(ALL.get((int) (frameNumber % ALL.size())));
            case ALWAYS -> ALL;
            case OFF -> List.of(Pass.PLAIN);
        };
    }
}
