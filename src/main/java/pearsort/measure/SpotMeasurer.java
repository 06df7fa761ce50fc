package pearsort.measure;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import pearsort.detect.Detection;
import pearsort.measure.Solid.Place;
import pearsort.picture.Box;
import pearsort.picture.DefectKind;
import pearsort.picture.Picture;

/** Measures a blemish by its own pixels on the curved skin: a box overstates a round spot by a quarter, a scratch by far more. */
final class SpotMeasurer {
    /** Nearer the rim than this, a pixel stands for too much skin to be trusted. */
    private static final double LEAST_FACING = 0.3;
    /** The band of sound skin round the box, in pixels. */
    private static final int BAND = 4;

    private static final double BOX_SLACK = 1.5;

    private record Pixel(double x, double y, Place place, double[] colour) {}

    private SpotMeasurer() {}

    /** Nothing if the box lies off the fruit. */
    static Optional<Spot> measure(Picture picture, Solid solid, Detection defect, double mmPerPixel) {
        Box inner = defect.box().grow(BOX_SLACK);
        Box outer = inner.grow(BAND).intersect(picture.bounds());
        List<Pixel> inside = new ArrayList<>();
        List<Pixel> around = new ArrayList<>();
        for (int y = (int) outer.y0(); y < outer.y1(); y++) {
            for (int x = (int) outer.x0(); x < outer.x1(); x++) {
                Place place = solid.placeAt(x + 0.5, y + 0.5);
                if (place != null && place.facing() > 0.15) {
                    Pixel pixel = new Pixel(
                            x + 0.5 - inner.centreX(),
                            y + 0.5 - inner.centreY(),
                            place,
                            ColourContrast.colour(picture, x, y));
                    (inner.contains(x + 0.5, y + 0.5) ? inside : around).add(pixel);
                }
            }
        }
        if (inside.isEmpty()) {
            return Optional.empty();
        }
        // With no sound skin to compare with, the box is taken at its word.
        List<Pixel> marked = around.size() < 8 ? inside : unlikeSkin(inside, around, defect);
        return Optional.of(spot(marked, defect, mmPerPixel));
    }

    /** The pixels that differ from the skin round them by about half as much as the blemish's core does. */
    private static List<Pixel> unlikeSkin(List<Pixel> inside, List<Pixel> around, Detection defect) {
        Function<Pixel, double[]> skin = fitSkin(around);
        ToDoubleFunction<Pixel> difference = pixel -> Linear.distance(pixel.colour(), skin.apply(pixel));
        double[] differences = inside.stream().mapToDouble(difference).toArray();
        boolean isThin = defect.kind().equals(Optional.of(DefectKind.CUT));
        double core = Linear.quantile(differences, isThin ? 0.96 : 0.75);
        double noise = Linear.quantile(around.stream().mapToDouble(difference).toArray(), 0.5);
        double threshold = Math.min(core, Math.max(0.45 * core + 0.3 * noise, noise));
        return IntStream.range(0, inside.size())
                .filter(i -> differences[i] >= threshold)
                .mapToObj(inside::get)
                .toList();
    }

    /** A plane through the sound skin's colours, which follows the shading. It is fitted again without the outliers. */
    private static Function<Pixel, double[]> fitSkin(List<Pixel> around) {
        Function<Pixel, double[]> rough = fitPlane(around);
        ToDoubleFunction<Pixel> error = pixel -> Linear.distance(pixel.colour(), rough.apply(pixel));
        double limit = Linear.quantile(around.stream().mapToDouble(error).toArray(), 0.75);
        return fitPlane(around.stream()
                .filter(pixel -> error.applyAsDouble(pixel) <= limit)
                .toList());
    }

    private static Function<Pixel, double[]> fitPlane(List<Pixel> pixels) {
        // The added terms hold the slopes near zero where the skin lies to one side only.
        double[][] normal = {{0, 0, 0}, {0, 2.0 * pixels.size(), 0}, {0, 0, 2.0 * pixels.size()}};
        double[][] right = new double[3][3];
        for (Pixel pixel : pixels) {
            double[] terms = terms(pixel);
            for (int i = 0; i < 9; i++) {
                normal[i / 3][i % 3] += terms[i / 3] * terms[i % 3];
                right[i / 3][i % 3] += pixel.colour()[i / 3] * terms[i % 3];
            }
        }
        double[][] planes = Arrays.stream(right)
                .map(channel -> Linear.solve(normal, channel))
                .toArray(double[][]::new);
        return pixel -> {
            double[] terms = terms(pixel);
            return new double[] {
                Linear.dot(planes[0], terms), Linear.dot(planes[1], terms), Linear.dot(planes[2], terms)
            };
        };
    }

    private static double[] terms(Pixel pixel) {
        return new double[] {1, pixel.x(), pixel.y()};
    }

    private static Spot spot(List<Pixel> pixels, Detection defect, double mmPerPixel) {
        double area = 0;
        double[] centre = new double[3];
        for (Pixel pixel : pixels) {
            double skin = 1 / Math.max(LEAST_FACING, pixel.place().facing());
            double[] point = pixel.place().point(0);
            area += skin;
            Arrays.setAll(centre, i -> centre[i] + skin * point[i]);
        }
        double total = area;
        Arrays.setAll(centre, i -> centre[i] / total);
        Place middle = Collections.min(pixels, byDistanceFrom(centre)).place();
        double[] oneEnd =
                Collections.max(pixels, byDistanceFrom(centre)).place().point(0);
        double[] otherEnd =
                Collections.max(pixels, byDistanceFrom(oneEnd)).place().point(0);
        double length = Linear.distance(oneEnd, middle.point(0)) + Linear.distance(middle.point(0), otherEnd) + 1;
        return new Spot(
                defect,
                area * mmPerPixel * mmPerPixel,
                length * mmPerPixel,
                middle.along() * mmPerPixel,
                middle.azimuth(),
                middle.radius() * mmPerPixel,
                middle.facing());
    }

    private static Comparator<Pixel> byDistanceFrom(double[] point) {
        return Comparator.comparingDouble(pixel -> Linear.distance(pixel.place().point(0), point));
    }
}
