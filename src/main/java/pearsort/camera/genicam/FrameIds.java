package pearsort.camera.genicam;

/** Counts exposures from a camera's frame ids, which have 64 bits or have 16, wrap and leave out 0. */
final class FrameIds {
    private static final long LAST_SHORT_ID = 0xffff;

    private long lastId = -1;
    private long count;

    long count(long id) {
        if (lastId >= 0) {
            boolean hasWrapped = id < lastId && lastId <= LAST_SHORT_ID;
            count += id - lastId + (!hasWrapped ? 0 : id == 0 ? LAST_SHORT_ID + 1 : LAST_SHORT_ID);
        }
        lastId = id;
        return count;
    }
}
