package pearsort.detect;

import java.util.List;

/** How test-time augmentation is spent. */
public enum Tta {
    /** One pass a frame, in turn, so that a fruit's views share the augmentations between them at no cost. */
    AUTO,
    /** The paper's: every pass on every picture. */
    ALWAYS,
    OFF;

    public List<Pass> passes(long frameNumber) {
        return switch (this) {
            case AUTO -> List.of(Pass.values()[(int) (frameNumber % Pass.values().length)]);
            case ALWAYS -> List.of(Pass.values());
            case OFF -> List.of(Pass.PLAIN);
        };
    }
}
