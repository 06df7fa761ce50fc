package pearsort.measure;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import pearsort.detect.Detection;
import pearsort.picture.Box;
import pearsort.picture.Picture;

/** Finds the pixels of a blemish that is no line: those in its box that differ from the skin round it. */
final class Blotch {
    /** The band of sound skin round the box, in pixels. */
    private static final int BAND = 4;

    private static final double BOX_SLACK = 1.5;
    private static final int MOST_SAMPLES = 150;
    private static final int NEAR = 2;
    /** The share of its box that a blemish's core fills. */
    private static final double CORE_SHARE = 0.27;
    /** A highlight adds white to skin and blemish alike, so this much of any added white is left out. */
    private static final double GLARE = 0.9;

    private static final double DARK_LEVELS = 40;

    /** x and y count from the box's centre. */
    private record Pixel(double x, double y, double blue, double green, double red) {}

    /** A plane through the sound skin's colours, which follows the shading: for each colour its level and its two slopes. */
    private record Plane(double[] blue, double[] green, double[] red) {
        static Plane through(List<Pixel> pixels) {
            // The added terms hold the slopes near zero where the skin lies to one side only.
            double[][] normal = {{0, 0, 0}, {0, 2.0 * pixels.size(), 0}, {0, 0, 2.0 * pixels.size()}};
            double[][] right = new double[3][3];
            for (Pixel pixel : pixels) {
                add(normal[0], pixel, 1);
                add(normal[1], pixel, pixel.x);
                add(normal[2], pixel, pixel.y);
                add(right[0], pixel, pixel.blue);
                add(right[1], pixel, pixel.green);
                add(right[2], pixel, pixel.red);
            }
            return new Plane(
                    Linear.solve(normal, right[0]), Linear.solve(normal, right[1]), Linear.solve(normal, right[2]));
        }

        private static void add(double[] sums, Pixel pixel, double value) {
            sums[0] += value;
            sums[1] += value * pixel.x;
            sums[2] += value * pixel.y;
        }

        /** As shares of the skin's brightness, so that shade does not hide a blemish. */
        double[] differences(List<Pixel> pixels) {
            double[] differences = new double[pixels.size()];
            for (int i = 0; i < differences.length; i++) {
                Pixel pixel = pixels.get(i);
                double b = pixel.blue - at(blue, pixel);
                double g = pixel.green - at(green, pixel);
                double r = pixel.red - at(red, pixel);
                double white = Math.max(0, b + g + r);
                differences[i] = Math.sqrt(b * b + g * g + r * r - GLARE * white * white / 3)
                        / (DARK_LEVELS + Math.max(0, at(green, pixel) + at(red, pixel)));
            }
            return differences;
        }

        private static double at(double[] plane, Pixel pixel) {
            return plane[0] + plane[1] * pixel.x + plane[2] * pixel.y;
        }
    }

    private Blotch() {}

    static Patch find(Picture picture, Patch.Ground ground, Detection defect) {
        Box inner = defect.box().grow(BOX_SLACK);
        Box outer = inner.grow(BAND).intersect(picture.bounds());
        List<Pixel> inside = new ArrayList<>();
        List<Pixel> around = new ArrayList<>();
        for (int y = (int) outer.y0(); y < outer.y1(); y++) {
            for (int x = (int) outer.x0(); x < outer.x1(); x++) {
                if (ground.holds(x + 0.5, y + 0.5)) {
                    Pixel pixel = new Pixel(
                            x + 0.5 - inner.centreX(),
                            y + 0.5 - inner.centreY(),
                            picture.at(x, y, 0),
                            picture.at(x, y, 1),
                            picture.at(x, y, 2));
                    (inner.contains(x + 0.5, y + 0.5) ? inside : around).add(pixel);
                }
            }
        }
        List<Pixel> unlike = inside.isEmpty() || around.size() < 8 ? List.of() : unlikeSkin(inner, inside, around);
        int every = unlike.size() / MOST_SAMPLES + 1;
        List<double[]> sample = IntStream.iterate(0, i -> i < unlike.size(), i -> i + every)
                .mapToObj(i -> new double[] {inner.centreX() + unlike.get(i).x, inner.centreY() + unlike.get(i).y})
                .toList();
        return new Patch(defect, sample, unlike.size());
    }

    /** The pixels that differ from the skin round them by half as much as the blemish does, in one piece. */
    private static List<Pixel> unlikeSkin(Box inner, List<Pixel> inside, List<Pixel> around) {
        Plane skin = fitSkin(around);
        double[] differences = skin.differences(inside);
        double core = Linear.quantile(
                differences, 1 - CORE_SHARE * inner.grow(-BOX_SLACK).area() / inner.area());
        double noise = Linear.quantile(skin.differences(around), 0.5);
        double plain = Math.min(core, Math.max(0.5 * core + 0.3 * noise, noise));
        double faint = 0.22 * core + 0.8 * noise;
        Mask mask = new Mask(inner.grow(NEAR));
        int[] cells = inside.stream()
                .mapToInt(pixel -> mask.cellOf(inner.centreX() + pixel.x, inner.centreY() + pixel.y))
                .toArray();
        double[] grid = new double[mask.cells()];
        for (int i = 0; i < cells.length; i++) {
            grid[cells[i]] = differences[i];
        }
        for (int cell : cells) {
            // Where a blemish is pale, its edge is at half of what it is there.
            if (grid[cell] >= plain || (grid[cell] >= faint && 2 * grid[cell] >= mostNear(grid, mask.width(), cell))) {
                mask.set(cell);
            }
        }
        mask.keepLargest(1);
        // The pale flecks of a mottled blemish are as light as sound skin, at its edge too.
        mask.close(NEAR);
        return those(inside, i -> mask.has(cells[i]));
    }

    private static double mostNear(double[] grid, int width, int cell) {
        double most = 0;
        for (int row = -NEAR; row <= NEAR; row++) {
            for (int column = -NEAR; column <= NEAR; column++) {
                most = Math.max(most, grid[cell + row * width + column]);
            }
        }
        return most;
    }

    /** Fitted again without the outliers. */
    private static Plane fitSkin(List<Pixel> around) {
        double[] errors = Plane.through(around).differences(around);
        double limit = Linear.quantile(errors, 0.75);
        return Plane.through(those(around, i -> errors[i] <= limit));
    }

    private static List<Pixel> those(List<Pixel> pixels, IntPredicate test) {
        return IntStream.range(0, pixels.size())
                .filter(test)
                .mapToObj(pixels::get)
                .toList();
    }
}
