package pearsort.camera;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;

/**
 * Tells bad light from a dark or a white belt. It remembers the brightest that the lane has been while it ran well, and
 * never lowers that, so a lamp that fades over weeks is not learned as normal.
 */
final class Brightness {
    private static final int BLACK = 12;
    private static final double DIMMED = 0.55;
    /** A picture with parts this bright is not dark, whatever it was before. */
    private static final int LIT = 120;

    private static final int DARKEST_FRUIT = 45;
    private static final int MIST = 100;
    private static final int DARK_BELT = 90;
    private static final double PITCHES_A_LESSON = 3;

    private final double lessonCells;
    private final List<Levels> lesson = new ArrayList<>();
    private double travelCells;
    private double darkest;
    private double low;
    private double brightest;
    private double firstMedian = Double.NaN;
    private double median = Double.NaN;

    Brightness(double pitchCells) {
        lessonCells = PITCHES_A_LESSON * pitchCells;
    }

    Optional<Flaw> flawOf(Levels now) {
        // Fruit coming or going changes one end of the levels. Light changes both.
        boolean isDimmed = now.darkest() + 1 < DIMMED * darkest
                && now.low() < DIMMED * low
                && now.brightest() < Math.min(LIT, DIMMED * brightest);
        if (now.brightest() < BLACK || isDimmed) {
            return Optional.of(Flaw.DARK);
        }
        boolean isClipped = now.clipped() > (firstMedian < DARK_BELT ? 0.1 : 0.7) || now.clippedSkin() > 0.05;
        boolean isMisted = now.darkest() > Math.max(MIST, median + 30) && now.brightest() < 2 * now.darkest();
        return isClipped || isMisted ? Optional.of(Flaw.WASHED_OUT) : Optional.empty();
    }

    static Optional<Flaw> flawOfFruit(Levels skin) {
        if (skin.brightest() < DARKEST_FRUIT) {
            return Optional.of(Flaw.DARK);
        }
        return skin.clipped() > 0.5 || skin.darkest() > 235 ? Optional.of(Flaw.WASHED_OUT) : Optional.empty();
    }

    void learn(Levels good, double movedCells) {
        if (movedCells < 1) {
            return;
        }
        lesson.add(good);
        travelCells += Math.min(movedCells, lessonCells / PITCHES_A_LESSON);
        if (travelCells >= lessonCells) {
            darkest = Math.max(darkest, typical(Levels::darkest));
            low = Math.max(low, typical(Levels::low));
            brightest = Math.max(brightest, typical(Levels::brightest));
            double typicalMedian = typical(Levels::median);
            firstMedian = Double.isNaN(firstMedian) ? typicalMedian : firstMedian;
            // Mist that gathers slowly must not lift its own limit, so only a picture with dark parts raises it.
            if (Double.isNaN(median) || typical(Levels::darkest) < MIST / 2.0) {
                median = Double.isNaN(median) ? typicalMedian : Math.max(median, typicalMedian);
            }
            lesson.clear();
            travelCells = 0;
        }
    }

    private double typical(ToIntFunction<Levels> level) {
        return lesson.stream().mapToInt(level).sorted().toArray()[lesson.size() / 2];
    }
}
