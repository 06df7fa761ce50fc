package pearsort.track;

/** Notices that fruit after fruit sits to one side of its carrier's centre, which chance does not do. */
public final class Drift {
    /** In carriers. */
    private static final double NOTICED_OFFSET = 0.17;

    private static final int RUN = 5;

    private int run;

    /** Returns whether the tie has drifted. */
    public boolean observe(Passage<?> passage) {
        passage.offset().ifPresent(offset -> {
            // A fruit halfway between two carriers shows on both, once on each side.
            boolean isBetween = Math.abs(offset) > Look.MOST_OFFSET;
            int side = isBetween && run != 0 ? Integer.signum(run) : (int) Math.signum(offset);
            run = Math.abs(offset) < NOTICED_OFFSET ? 0 : side + (side == Integer.signum(run) ? run : 0);
        });
        return Math.abs(run) >= RUN;
    }

    /** Whether the last fruit sat as far off as one of a drift. */
    public boolean isUnderWay() {
        return run != 0;
    }
}
