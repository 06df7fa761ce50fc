package pearsort.calibrate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import pearsort.camera.Lens;
import pearsort.camera.Link;
import pearsort.support.InputException;

/**
 * Scale and distortion, from views of the board.
 *
 * @param mmPerPixel on the board, in the middle of the corrected picture
 * @param errorPixels the root mean square of what the fit leaves
 * @param distortionPixels the most that the lens moves a dot
 * @param reach how far towards the picture's ends there were dots, 0 to 1
 * @param slant the share by which the scale changes from one edge of the picture to the other
 * @param spread the share by which the views' scales differ
 */
public record LensFit(
        Lens lens,
        double mmPerPixel,
        int dots,
        double errorPixels,
        double distortionPixels,
        double reach,
        double slant,
        double spread) {
    public static final int MOST_VIEWS = 12;

    private static final int LENS_TERMS = 4;
    private static final int VIEW_TERMS = 8;
    private static final double MOST_ERROR_PIXELS = 1.5;
    /** Pixels of error for each unit of k1, k2 and the centre's shift: they hold what the dots leave open near 0. */
    private static final double[] RESTRAINT = {0.2, 2, 2, 2};

    /** @throws InputException if the views do not fit a flat board */
    public static LensFit of(List<BoardView> views, double spacingMm) {
        Link.Size size = views.get(0).size;
        if (views.stream().anyMatch(view -> !view.size.equals(size))) {
            throw new InputException(
                    "The pictures of the board differ in size; give those of one camera, as it took them.");
        }
        double[] start = new double[LENS_TERMS + VIEW_TERMS * views.size()];
        for (int i = 0; i < views.size(); i++) {
            List<BoardView> one = views.subList(i, i + 1);
            double[] flat = LeastSquares.minimise(new double[6], terms -> {
                double[] all = new double[LENS_TERMS + VIEW_TERMS];
                System.arraycopy(terms, 0, all, LENS_TERMS, terms.length);
                return errors(one, all);
            });
            System.arraycopy(flat, 0, start, LENS_TERMS + VIEW_TERMS * i, flat.length);
        }
        return summarise(views, LeastSquares.minimise(start, terms -> errors(views, terms)), spacingMm);
    }

    private static double unit(Link.Size size) {
        return Math.round(Math.hypot(size.width(), size.height()) / 2);
    }

    private static Lens lens(Link.Size size, double[] terms) {
        double unit = unit(size);
        return new Lens(
                terms[0], terms[1], size.width() / 2.0 + terms[2] * unit, size.height() / 2.0 + terms[3] * unit, unit);
    }

    private static double[] homography(double[] terms, int view) {
        return Arrays.copyOfRange(terms, LENS_TERMS + VIEW_TERMS * view, LENS_TERMS + VIEW_TERMS * (view + 1));
    }

    /** From a place in the grid to the corrected picture. */
    private static double[] project(double[] h, Link.Size size, BoardView.Place place) {
        double scale = unit(size) / (1 + h[6] * place.column() + h[7] * place.row());
        return new double[] {
            size.width() / 2.0 + scale * (h[0] * place.column() + h[1] * place.row() + h[2]),
            size.height() / 2.0 + scale * (h[3] * place.column() + h[4] * place.row() + h[5])
        };
    }

    private static double[] errors(List<BoardView> views, double[] terms) {
        Link.Size size = views.get(0).size;
        Lens lens = lens(size, terms);
        DoubleStream.Builder errors = DoubleStream.builder();
        for (int i = 0; i < views.size(); i++) {
            double[] h = homography(terms, i);
            views.get(i).dots.forEach((place, dot) -> {
                double[] straight = project(h, size, place);
                double[] seen = lens.distort(straight[0], straight[1]);
                errors.add(seen[0] - dot.x()).add(seen[1] - dot.y());
            });
        }
        IntStream.range(0, LENS_TERMS).forEach(i -> errors.add(RESTRAINT[i] * terms[i]));
        return errors.build().toArray();
    }

    /** Grid steps a pixel, at a place given in units from the picture's middle. */
    private static double scaleAt(double[] h, Link.Size size, double x, double y) {
        double a = h[0] - x * h[6];
        double b = h[1] - x * h[7];
        double c = h[3] - y * h[6];
        double d = h[4] - y * h[7];
        double area = a * d - b * c;
        double column = ((x - h[2]) * d - b * (y - h[5])) / area;
        double row = (a * (y - h[5]) - (x - h[2]) * c) / area;
        return (1 + h[6] * column + h[7] * row) / Math.sqrt(Math.abs(area)) / unit(size);
    }

    private static LensFit summarise(List<BoardView> views, double[] terms, double spacingMm) {
        Link.Size size = views.get(0).size;
        double[] errors = errors(views, terms);
        List<Dot> dots =
                views.stream().flatMap(view -> view.dots.values().stream()).toList();
        double error = Math.sqrt(LeastSquares.dot(errors, errors) / dots.size());
        if (!(error < MOST_ERROR_PIXELS * Math.max(1, unit(size) / 700))) {
            throw new InputException(
                    "The board's dots do not lie on a grid; glue it to something flat, and keep it still.");
        }
        Lens lens = lens(size, terms);
        List<double[]> planes = IntStream.range(0, views.size())
                .mapToObj(i -> homography(terms, i))
                .toList();
        double[] scales = planes.stream()
                .mapToDouble(h -> scaleAt(h, size, 0, 0))
                .sorted()
                .toArray();
        double x = size.width() / 2.0 / unit(size);
        double y = size.height() / 2.0 / unit(size);
        return new LensFit(
                lens,
                spacingMm * LeastSquares.median(Arrays.stream(scales)),
                dots.size(),
                error,
                dots.stream()
                        .mapToDouble(dot -> {
                            double[] moved = lens.distort(dot.x(), dot.y());
                            return dot.distanceTo(moved[0], moved[1]);
                        })
                        .max()
                        .orElseThrow(),
                dots.stream()
                                .mapToDouble(dot -> dot.distanceTo(size.width() / 2.0, size.height() / 2.0))
                                .max()
                                .orElseThrow()
                        / unit(size),
                LeastSquares.median(planes.stream()
                        .mapToDouble(h -> Math.hypot(
                                scaleAt(h, size, x, 0) / scaleAt(h, size, -x, 0) - 1,
                                scaleAt(h, size, 0, y) / scaleAt(h, size, 0, -y) - 1))),
                scales[scales.length - 1] / scales[0] - 1);
    }

    /** The scale at the fruit's widest section, which is nearer to the lens than the board was. */
    public double mmPerPixelAt(double heightAboveBoardMm, double lensToBoardMm) {
        return mmPerPixel * (1 - heightAboveBoardMm / lensToBoardMm);
    }

    public List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        if (reach < 0.75) {
            warnings.add(
                    "The board never came near the picture's ends, so the distortion there is a guess; add views with it at each end.");
        }
        if (slant > 0.03) {
            warnings.add(String.format(
                    Locale.ROOT,
                    "The scale changes by %.0f%% across the picture, and so will sizes; set the camera square to the belt and the board flat on it.",
                    100 * slant));
        }
        if (spread > 0.015) {
            warnings.add(String.format(
                    Locale.ROOT, "The views' scales differ by %.1f%%; keep the board at one height.", 100 * spread));
        }
        return warnings;
    }
}
