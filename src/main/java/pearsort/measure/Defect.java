package pearsort.measure;

import org.jspecify.annotations.Nullable;
import pearsort.picture.DefectKind;

/**
 * One blemish of a fruit, however many views showed it.
 *
 * @param kind null if the model knows no kinds
 */
public record Defect(@Nullable DefectKind kind, double areaMm2, double lengthMm) {}
