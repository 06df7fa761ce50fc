package pearsort.camera;

/**
 * A colour source and a depth source that is aligned to it, as one camera.
 *
 * @param mmPerUnit what a step of the depth's 16 bits is
 */
public record DepthPair(Source colour, Source depth, double mmPerUnit) implements Source {
    @Override
    public Camera open() {
        Camera first = colour.open();
        try {
            return new PairedCamera(first, depth.open(), mmPerUnit, System::nanoTime);
        } catch (RuntimeException e) {
            first.close();
            throw e;
        }
    }

    /** Setting a camera up needs its colour alone, and two cameras that run free are not in step. */
    @Override
    public Source runningFree() {
        return colour.runningFree();
    }

    @Override
    public Source raw() {
        return colour.raw();
    }
}
