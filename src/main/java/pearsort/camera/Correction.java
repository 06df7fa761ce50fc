package pearsort.camera;

import org.jspecify.annotations.Nullable;

/**
 * What is done to each of a camera's pictures before anything looks at it.
 *
 * @param lens null for a lens that does not distort
 * @param red the gain of that channel; green stays as it is
 */
public record Correction(@Nullable Lens lens, double red, double blue) {
    public static final Correction NONE = new Correction(null, 1, 1);

    public Source on(Source raw) {
        return equals(NONE) ? raw : new Corrected(raw, this);
    }

    /** A source whose pictures are corrected. */
    public record Corrected(@Override Source raw, Correction correction) implements Source {
        @Override
        public Camera open() {
            return new CorrectedCamera(raw.open(), correction);
        }

        @Override
        public Source runningFree() {
            return new Corrected(raw.runningFree(), correction);
        }
    }
}
