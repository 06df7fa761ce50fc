package pearsort.camera;

import pearsort.picture.Picture;

/** The brightness of the fruit's path in coarse squares, which noise and compression hardly change. */
record Cells(int columns, int rows, int[] levels) {
    static final int SIDE = 8;
    private static final double PATH_SHARE = 0.6;

    static int pathTop(Picture strip) {
        return (int) (strip.height() * (1 - PATH_SHARE) / 2);
    }

    static int pathBottom(Picture strip) {
        return strip.height() - pathTop(strip);
    }

    static Cells of(Picture strip) {
        int top = pathTop(strip);
        int columns = strip.width() / SIDE;
        int rows = (pathBottom(strip) - top) / SIDE;
        int[] levels = new int[columns * rows];
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                int x = column * SIDE + SIDE / 4;
                int y = top + row * SIDE + SIDE / 4;
                int far = SIDE / 2;
                levels[row * columns + column] = (luma(strip, x, y)
                                + luma(strip, x + far, y)
                                + luma(strip, x, y + far)
                                + luma(strip, x + far, y + far))
                        / 4;
            }
        }
        return new Cells(columns, rows, levels);
    }

    static int luma(Picture picture, int x, int y) {
        return (picture.at(x, y, 0) + 4 * picture.at(x, y, 1) + 3 * picture.at(x, y, 2)) / 8;
    }

    int at(int column, int row) {
        return levels[row * columns + column];
    }
}
