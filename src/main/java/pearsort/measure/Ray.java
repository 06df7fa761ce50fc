package pearsort.measure;

import java.util.List;
import pearsort.picture.Box;

/**
 * The evidence along one line from a box's centre to just beyond its edge, a sample at a time. The search takes whole
 * pixels, and only the edge that it chooses is looked at between them.
 */
final class Ray {
    /** The model's box is good to about this many samples. */
    static final double BOX_SLACK = 2.5;

    /** Shading darkens the rim, so a colour counts as the fruit's well below halfway from the belt's. */
    private static final double FRUIT_LEVEL = 0.3;
    /** A change of colour of this many grey levels is a full edge, whichever way it goes. */
    private static final double EDGE_LEVELS = 80;

    private static final double REGION_WEIGHT = 0.2;
    /** This share of the way out is surely fruit, and is not looked at. */
    private static final double CORE = 0.15;

    private final ColourContrast contrast;
    private final List<Box> blemishes;
    private final double startX;
    private final double startY;
    private final double dx;
    private final double dy;
    private final int first;
    private final int[] colours;

    /** @param blemishes boxes inside which colour says nothing of where the fruit ends */
    Ray(ColourContrast contrast, Box box, List<Box> blemishes, double dx, double dy) {
        this.contrast = contrast;
        this.blemishes = blemishes;
        this.dx = dx;
        this.dy = dy;
        startX = box.centreX();
        startY = box.centreY();
        double slack = BOX_SLACK * Math.sqrt(dx * dx + dy * dy);
        int length =
                (int) Math.min((box.width() / 2 + slack) / Math.abs(dx), (box.height() / 2 + slack) / Math.abs(dy)) + 1;
        first = (int) (CORE * length) + 1;
        colours = new int[length + 1];
        for (int i = first - 1; i <= length; i++) {
            colours[i] = contrast.colourAt(startX + i * dx, startY + i * dy);
        }
    }

    /** How well the fruit would end at each sample. */
    double[] merits() {
        double[] merits = new double[colours.length - 1];
        double region = 0;
        double before = contrast.of(colours[first - 1]);
        double here = contrast.of(colours[first]);
        for (int i = first; i < merits.length; i++) {
            double after = contrast.of(colours[i + 1]);
            double belonging = here > FRUIT_LEVEL + 0.25 ? 0.25 : Math.max(-0.25, here - FRUIT_LEVEL);
            boolean isBlemish = isInBlemish(i);
            region += isBlemish ? Math.max(0, belonging) : belonging;
            merits[i] = REGION_WEIGHT * region + (isBlemish ? 0 : Math.min(1, before - after + change(i)));
            before = here;
            here = after;
        }
        return merits;
    }

    private double change(int sample) {
        return Math.min(1, ColourContrast.distance(colours[sample - 1], colours[sample + 1]) * (1 / EDGE_LEVELS));
    }

    private boolean isInBlemish(int sample) {
        for (int i = 0; i < blemishes.size(); i++) {
            if (blemishes.get(i).contains(startX + sample * dx, startY + sample * dy)) {
                return true;
            }
        }
        return false;
    }

    /** The centre of the edge near a sample, to a fraction of one. */
    double edgeNear(int sample) {
        double weights = 1e-9;
        double offset = 0;
        for (int i = Math.max(first, sample - 2); i <= Math.min(colours.length - 2, sample + 2); i++) {
            double edge = isInBlemish(i) ? 0 : Math.max(0, likeness(i - 1) - likeness(i + 1) + change(i));
            weights += edge * edge;
            offset += edge * edge * (i - sample);
        }
        return sample + offset / weights;
    }

    private double likeness(int sample) {
        return contrast.at(startX + sample * dx, startY + sample * dy);
    }
}
