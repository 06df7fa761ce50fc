package pearsort.track;

import java.util.stream.LongStream;

/**
 * Where carriers are in a lane's strip. Positions of the belt are in carriers.
 *
 * @param placesPerCarrier at how many evenly spaced places in each carrier of travel frames are taken
 */
public record LaneGeometry(
        int width, int height, double datumX, double pitchPixels, double offsetCarriers, int placesPerCarrier) {
    /** Keeps a carrier that is exactly at the edge of the view from being lost to rounding, far down the belt too. */
    private static final double HAIR = 1e-5;

    public double centreX(long carrier, double position) {
        return datumX + (position - carrier - offsetCarriers) * pitchPixels;
    }

    /** The position from which frames look at a carrier. */
    public double enters(long carrier) {
        return positionAt(carrier, margin()) - HAIR;
    }

    public double leaves(long carrier) {
        return positionAt(carrier, width - margin()) + HAIR;
    }

    /** The position of the last frame that looks at carrier 0. */
    public double lastPlace() {
        return Math.floor(leaves(0) * placesPerCarrier) / placesPerCarrier;
    }

    public int placesInView() {
        return (int) (Math.floor(leaves(0) * placesPerCarrier) - Math.ceil(enters(0) * placesPerCarrier) + 1);
    }

    /** The carriers that a frame looks at. */
    public LongStream carriersAt(double position) {
        return LongStream.rangeClosed((long) Math.ceil(position - leaves(0)), (long) Math.floor(position - enters(0)));
    }

    private double positionAt(long carrier, double x) {
        return (x - datumX) / pitchPixels + offsetCarriers + carrier;
    }

    /** A look needs the whole carrier in the strip or, in a strip too short for that, as much as every carrier gets. */
    private double margin() {
        return Math.max(0, Math.min(pitchPixels / 2, (width - pitchPixels / placesPerCarrier) / 2));
    }
}
