package pearsort.measure;

import java.util.Arrays;
import java.util.stream.IntStream;
import pearsort.picture.Picture;

/** The widest part of a fruit's near side, unrolled: its fine pattern of lenticels and mottling, and its colours. */
public final class SkinMap {
    static final int DEGREES_A_COLUMN = 3;
    static final int COLUMNS = 45;
    static final int ROWS = 28;

    /** In radii, from the calyx end. Rows are about as far apart as columns. */
    private static final double FIRST_ROW = 0.4;

    private static final double ROW_STEP = Math.toRadians(DEGREES_A_COLUMN);
    /** Shading and blush are broader than this many cells either way, and are taken out of the pattern. */
    private static final int BROAD = 2;
    /** Skin of a redder hue than this is blush. Russet lies above it. */
    private static final double BLUSH_HUE_DEG = 27;

    /** For the colours and the pattern's strength, one cell in this many is plenty. */
    private static final int SAMPLE_EVERY = 9;

    private static final double[] SINES = IntStream.range(0, COLUMNS)
            .mapToDouble(column -> Math.sin(azimuthOf(column)))
            .toArray();

    /** By column, then row. */
    private final float[] pattern = new float[COLUMNS * ROWS];

    private final double groundHueDeg;
    private final double blushShare;

    SkinMap(Picture picture, Solid solid) {
        double radius = solid.diameter() / 2;
        int cell = (int) Math.max(1, Math.round(radius * ROW_STEP));
        float[] brightness = new float[pattern.length];
        double[] hues = new double[pattern.length / SAMPLE_EVERY];
        double[] bgr = new double[3];
        for (int i = 0; i < pattern.length; i++) {
            double[] at = solid.pixelAt(radius * (FIRST_ROW + i % ROWS * ROW_STEP), SINES[i / ROWS]);
            meanColour(picture, at[0], at[1], cell, bgr);
            // A highlight adds the same to each channel, so it drops out of this.
            brightness[i] = (float) Math.log(Math.max(0, bgr[1] + bgr[2] - 2 * bgr[0]) + 20);
            if (i % SAMPLE_EVERY == 0) {
                hues[i / SAMPLE_EVERY] =
                        Math.toDegrees(Math.atan2(Math.sqrt(3) * (bgr[1] - bgr[0]), 2 * bgr[2] - bgr[1] - bgr[0]));
            }
        }
        keepFinePattern(brightness);
        double[] ground =
                Arrays.stream(hues).filter(hue -> hue >= BLUSH_HUE_DEG).toArray();
        blushShare = 1 - ground.length / (double) hues.length;
        // Blush and russet only ever pull the hue toward red, so the ground colour is near the top.
        groundHueDeg = Linear.quantile(ground.length == 0 ? hues : ground, 0.75);
    }

    private static double azimuthOf(int column) {
        return Math.toRadians(DEGREES_A_COLUMN * (column - (COLUMNS - 1) / 2.0));
    }

    private static void meanColour(Picture picture, double x, double y, int side, double[] bgr) {
        int left = (int) Math.max(0, Math.min(picture.width() - side, Math.round(x - side / 2.0)));
        int top = (int) Math.max(0, Math.min(picture.height() - side, Math.round(y - side / 2.0)));
        int blue = 0;
        int green = 0;
        int red = 0;
        for (int row = top; row < Math.min(picture.height(), top + side); row++) {
            for (int column = left; column < Math.min(picture.width(), left + side); column++) {
                blue += picture.at(column, row, 0);
                green += picture.at(column, row, 1);
                red += picture.at(column, row, 2);
            }
        }
        double share = 1.0 / (side * side);
        bgr[0] = blue * share;
        bgr[1] = green * share;
        bgr[2] = red * share;
    }

    /** Clipped hard, so that a highlight, which stays put while the fruit turns, weighs no more than a lenticel. */
    private void keepFinePattern(float[] brightness) {

        // The window stays symmetrical at the edges, where a lopsided one would turn shading into pattern.
        float[] alongRows = new float[pattern.length];
        for (int i = 0; i < pattern.length; i++) {
            alongRows[i] = mean(brightness, i, 1, Math.min(i % ROWS, ROWS - 1 - i % ROWS));
        }
        for (int i = 0; i < pattern.length; i++) {
            pattern[i] = brightness[i] - mean(alongRows, i, ROWS, Math.min(i / ROWS, COLUMNS - 1 - i / ROWS));
        }
        double[] sizes = new double[pattern.length / SAMPLE_EVERY];
        Arrays.setAll(sizes, i -> Math.abs(pattern[i * SAMPLE_EVERY]));
        float limit = (float) Linear.quantile(sizes, 0.7) + 1e-6f;
        for (int i = 0; i < pattern.length; i++) {
            pattern[i] = Math.max(-1, Math.min(1, pattern[i] / limit));
        }
    }

    private static float mean(float[] cells, int middle, int stride, int room) {
        int reach = Math.min(BROAD, room);
        float sum = 0;
        for (int i = -reach; i <= reach; i++) {
            sum += cells[middle + i * stride];
        }
        return sum / (2 * reach + 1);
    }

    /** The pattern as it would be if a fruit whose stem end dips by this angle lay level. Unknown cells are 0. */
    float[] levelled(double dip) {
        float[] level = new float[pattern.length];
        for (int column = 0; column < COLUMNS; column++) {
            double shift = Math.sin(dip) * (Math.cos(azimuthOf(column)) - 0.75) / ROW_STEP;
            int whole = (int) Math.floor(shift);
            float part = (float) (shift - whole);
            for (int row = Math.max(0, -whole); row < Math.min(ROWS, ROWS - whole - 1); row++) {
                int from = column * ROWS + row + whole;
                level[column * ROWS + row] = pattern[from] * (1 - part) + pattern[from + 1] * part;
            }
        }
        return level;
    }

    /** 60 is yellow, and greener skin is higher. */
    double groundHueDeg() {
        return groundHueDeg;
    }

    double blushShare() {
        return blushShare;
    }
}
