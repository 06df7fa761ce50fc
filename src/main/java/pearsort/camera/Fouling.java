package pearsort.camera;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * Notices a patch that stays put. Whatever passes one place passes the place a pitch further on, at the same phase of
 * the frames, so a patch whose brightness swings far less than that of its twin is covered.
 */
final class Fouling {
    /** All that a twin saw in the middle three of five pitches has passed the patch too. */
    private static final int PITCHES = 5;

    private static final int LIVELY = 25;
    private static final double COVERED = 0.4;
    private static final double CLEAR = 0.6;
    private static final int GLINT = 245;
    /** No fruit is looked at in the very ends of the strip, where a hood may show. */
    private static final double END_SHARE = 0.06;

    /** Each cell's least and most level during one pitch of travel. */
    private record Swing(int[] least, int[] most) {
        static Swing from(Cells cells) {
            return new Swing(cells.levels().clone(), cells.levels().clone());
        }

        void add(int[] lows, int[] highs) {
            for (int i = 0; i < least.length; i++) {
                least[i] = Math.min(least[i], lows[i]);
                most[i] = Math.max(most[i], highs[i]);
            }
        }

        int at(int cell) {
            return most[cell] - least[cell];
        }
    }

    private final double pitchCells;
    private final List<Swing> swings = new ArrayList<>();
    private final BitSet covered = new BitSet();
    private double travelCells;
    private boolean isFouled;

    Fouling(double pitchCells) {
        this.pitchCells = pitchCells;
    }

    /** After a gap in the frames, a twin may have seen what the patch was never shown. */
    void skip() {
        swings.clear();
        travelCells = 0;
    }

    boolean isFouled(Cells now, double movedCells) {
        if (movedCells > 1.5 * pitchCells) {
            skip();
        }
        if (swings.isEmpty()) {
            swings.add(Swing.from(now));
        }
        swings.get(swings.size() - 1).add(now.levels(), now.levels());
        travelCells += Math.min(movedCells, pitchCells);
        if (travelCells >= 0.999 * pitchCells) {
            travelCells = 0;
            if (swings.size() == PITCHES) {
                judge(now, movedCells);
                swings.remove(0);
            }
            swings.add(Swing.from(now));
        }
        return isFouled;
    }

    private void judge(Cells now, double stepCells) {
        Swing whole = Swing.from(now);
        swings.forEach(swing -> whole.add(swing.least(), swing.most()));
        int columns = now.columns();
        int[] steady = new int[now.levels().length];
        Arrays.setAll(
                steady,
                i -> middle(
                        swings.get(1).at(i), swings.get(2).at(i), swings.get(3).at(i)));
        int end = (int) (END_SHARE * columns);
        int pitch = (int) Math.round(pitchCells);
        // Frames that do not divide the pitch can step over a fruit's neck; whole steps away, they do so alike.
        int steps = (int) Math.round(stepCells * Math.max(1, Math.round(pitchCells / stepCells)));
        for (int row = 0; row < now.rows(); row++) {
            for (int x = end; x < columns - end; x++) {
                int cell = row * columns + x;
                int twin = Math.max(
                        Math.min(leastAround(steady, now, x - pitch, row), leastAround(steady, now, x - steps, row)),
                        Math.min(leastAround(steady, now, x + pitch, row), leastAround(steady, now, x + steps, row)));
                if (twin >= LIVELY && whole.at(cell) < COVERED * twin && whole.least()[cell] < GLINT) {
                    covered.set(cell);
                } else if (whole.at(cell) > (twin >= LIVELY ? CLEAR * twin : 2 * LIVELY)) {
                    covered.clear(cell);
                }
            }
        }
        isFouled = covered.stream()
                .anyMatch(cell ->
                        covered.get(cell + 1) && covered.get(cell + columns) && covered.get(cell + columns + 1));
    }

    private static int middle(int a, int b, int c) {
        return Math.max(Math.min(a, b), Math.min(Math.max(a, b), c));
    }

    /**
     * The least of a cell and its eight neighbours. Perspective moves a twin a little, and a rolling fruit's end reaches
     * further out in one place than in the next.
     */
    private static int leastAround(int[] values, Cells grid, int column, int row) {
        if (column < 1 || column >= grid.columns() - 1 || row < 1 || row >= grid.rows() - 1) {
            return 0;
        }
        int least = Integer.MAX_VALUE;
        for (int near = row - 1; near <= row + 1; near++) {
            int cell = near * grid.columns() + column;
            least = Math.min(least, Math.min(values[cell], Math.min(values[cell - 1], values[cell + 1])));
        }
        return least;
    }
}
