package pearsort.track;

import java.util.stream.LongStream;

/**
 * Where carriers are in a lane's strip. Frames and carriers are counted from an arming: frame 0 is taken at
 * {@code FirstTrigger}, and carrier 0 is the one numbered {@code FirstTrigger} / 256.
 */
public record LaneGeometry(
        int width, int height, double datumX, double pitchPixels, double offsetCarriers, int framesPerCarrier) {
    public double centreX(long carrier, long frame) {
        return datumX + (frame / (double) framesPerCarrier - offsetCarriers - carrier) * pitchPixels;
    }

    /** The first frame that looks at a carrier. It is negative for carriers that were in view at the arming. */
    public long firstFrame(long carrier) {
        return (long) Math.ceil(frameAt(carrier, margin()) - 1e-9);
    }

    public long lastFrame(long carrier) {
        return (long) Math.floor(frameAt(carrier, width - margin()) + 1e-9);
    }

    public int looksAtEachCarrier() {
        return (int) (lastFrame(0) - firstFrame(0) + 1);
    }

    /** The carriers that a frame looks at. */
    public LongStream carriersIn(long frame) {
        long atRightEdge = (long) Math.floor((centreX(0, frame) - width) / pitchPixels);
        return LongStream.rangeClosed(atRightEdge, atRightEdge + (long) (width / pitchPixels) + 2)
                .filter(carrier -> firstFrame(carrier) <= frame && frame <= lastFrame(carrier));
    }

    private double frameAt(long carrier, double x) {
        return ((x - datumX) / pitchPixels + offsetCarriers + carrier) * framesPerCarrier;
    }

    /** A look needs the whole carrier in the strip or, in a strip too short for that, as much as every carrier gets. */
    private double margin() {
        return Math.max(0, Math.min(pitchPixels / 2, (width - pitchPixels / framesPerCarrier) / 2));
    }
}
