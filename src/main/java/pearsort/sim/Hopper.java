package pearsort.sim;

import java.util.List;
import java.util.OptionalLong;

/** Loads the lanes' carriers from a crop, from the moment it opens until it has loaded as many as it was asked to. */
final class Hopper {
    private final Crop crop;
    private final int lanes;
    /** The place, counted across the lanes and then along them, after the last loaded carrier. */
    private final long end;

    private volatile long firstCarrier = Long.MAX_VALUE;

    Hopper(Crop crop, int lanes, OptionalLong loadedCarriers) {
        this.crop = crop;
        this.lanes = lanes;
        long place = 0;
        for (long left = loadedCarriers.orElse(0); left > 0; place++) {
            left -= crop.countOn((int) (place % lanes) + 1, place / lanes) > 0 ? 1 : 0;
        }
        end = loadedCarriers.isPresent() ? place : Long.MAX_VALUE;
    }

    void openAt(long carrier) {
        firstCarrier = carrier;
    }

    boolean isOpen() {
        return firstCarrier != Long.MAX_VALUE;
    }

    List<Crop.Lying> load(int lane, long carrier) {
        boolean isFed = carrier >= firstCarrier && (carrier - firstCarrier) * lanes + lane - 1 < end;
        return isFed ? crop.load(lane, carrier - firstCarrier) : List.of();
    }
}
