package pearsort.measure;

import org.jspecify.annotations.Nullable;
import pearsort.picture.DefectKind;

/**
 * One blemish of a fruit, however many views showed it.
 *
 * @param kind null if the model knows no kinds
 * @param doubt the share by which it may well be larger than measured
 */
public record Defect(@Nullable DefectKind kind, double areaMm2, double lengthMm, double doubt) {
    /** One whose size is known exactly. */
    public Defect(@Nullable DefectKind kind, double areaMm2, double lengthMm) {
        this(kind, areaMm2, lengthMm, 0);
    }
}
