package pearsort.camera;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Notices a picture that stays the same although it should have changed. An empty plain belt, or a periodic one taken
 * at the same phase, rightly stays the same: so the picture is shifted by the belt's travel and compared with itself.
 */
final class Freeze {
    private static final int CHANGE = 12;
    private static final double STRAY_SHARE = 0.004;
    private static final int EDGE = 30;
    private static final double LEAST_EDGE_SHARE = 0.015;
    private static final double LEAST_SHIFT_CELLS = 5;
    private static final int LEAST_OVERLAP_CELLS = 12;
    private static final int COPIES = 3;

    private @Nullable Cells held;
    private double shiftCells;
    private int copies;
    private boolean isFrozen;

    boolean isFrozen(Cells now, double movedCells) {
        if (held == null || differ(held, now)) {
            held = now;
            shiftCells = 0;
            copies = 0;
            isFrozen = false;
            return false;
        }
        shiftCells += movedCells;
        int mostShift = now.columns() - LEAST_OVERLAP_CELLS;
        if (movedCells > mostShift) {
            // Successive frames share nothing, so only the want of sensor noise can tell.
            copies = Arrays.equals(held.levels(), now.levels()) ? copies + 1 : 0;
            isFrozen |= copies >= COPIES;
        } else if (shiftCells >= LEAST_SHIFT_CELLS && shiftCells <= mostShift) {
            isFrozen = isFrozen || wouldHaveChanged(now);
        }
        return isFrozen;
    }

    private static boolean differ(Cells a, Cells b) {
        int changed = 0;
        for (int i = 0; i < a.levels().length; i++) {
            changed += Math.abs(a.levels()[i] - b.levels()[i]) > CHANGE ? 1 : 0;
        }
        return changed > STRAY_SHARE * a.levels().length;
    }

    /** Counts edges that have no like where the travel would have taken them. Uneven light has no edges. */
    private boolean wouldHaveChanged(Cells cells) {
        int shift = (int) Math.round(shiftCells);
        int slack = 1 + shift / 16;
        int lonely = 0;
        int compared = 0;
        for (int row = 0; row < cells.rows(); row++) {
            for (int x = slack; x + shift + slack + 2 < cells.columns(); x++) {
                compared++;
                lonely +=
                        isLonely(cells, row, x, x + shift, slack) || isLonely(cells, row, x + shift, x, slack) ? 1 : 0;
            }
        }
        return lonely > LEAST_EDGE_SHARE * compared;
    }

    private static boolean isLonely(Cells cells, int row, int column, int twinColumn, int slack) {
        int edge = cells.at(column + 2, row) - cells.at(column, row);
        if (Math.abs(edge) < EDGE) {
            return false;
        }
        for (int x = twinColumn - slack; x <= twinColumn + slack; x++) {
            if ((cells.at(x + 2, row) - cells.at(x, row)) * Integer.signum(edge) > Math.abs(edge) / 4) {
                return false;
            }
        }
        return true;
    }
}
