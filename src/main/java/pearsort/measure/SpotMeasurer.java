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
import pearsort.picture.Box;
import pearsort.picture.DefectKind;
import pearsort.picture.Picture;

/** Measures a blemish by its own pixels on the curved skin: a box overstates a round spot by a quarter, a scratch by far more. */
final class SpotMeasurer {
    /** Nearer the rim than this, a pixel stands for too much skin to be trusted. */
    private static final double LEAST_FACING = 0.38;

    private static final double RIM = 0.15;
    private static final double GRAZING = 0.45;
    private static final double USUAL_CUT_WIDTH_MM = 2;
    /** The band of sound skin round the box, in pixels. */
    private static final int BAND = 4;

    private static final double BOX_SLACK = 1.5;

    private record Pixel(double x, double y, Place place, double[] colour) {}

    private SpotMeasurer() {}

    static Spot measure(Picture picture, Solid solid, Detection defect, double mmPerPixel) {
        if (isThin(defect)) {
            List<Place> line = Scratch.pixels(picture, defect.box()).stream()
                    .map(pixel -> solid.placeAt(pixel[0], pixel[1]))
                    .filter(place -> place.facing() > RIM)
                    .toList();
            return line.isEmpty() ? byBox(solid, defect, mmPerPixel) : spot(solid, line, defect, mmPerPixel);
        }
        Box inner = defect.box().grow(BOX_SLACK);
        Box outer = inner.grow(BAND).intersect(picture.bounds());
        List<Pixel> inside = new ArrayList<>();
        List<Pixel> around = new ArrayList<>();
        for (int y = (int) outer.y0(); y < outer.y1(); y++) {
            for (int x = (int) outer.x0(); x < outer.x1(); x++) {
                Place place = solid.placeAt(x + 0.5, y + 0.5);
                if (place.facing() > RIM) {
                    Pixel pixel = new Pixel(
                            x + 0.5 - inner.centreX(),
                            y + 0.5 - inner.centreY(),
                            place,
                            ColourContrast.colour(picture, x, y));
                    (inner.contains(x + 0.5, y + 0.5) ? inside : around).add(pixel);
                }
            }
        }
        if (inside.isEmpty() || around.size() < 8) {
            return byBox(solid, defect, mmPerPixel);
        }
        Spot spot = spot(solid, unlikeSkin(inside, around), defect, mmPerPixel);
        return spot.facing() < GRAZING ? byBox(solid, defect, mmPerPixel) : spot;
    }

    /** At the rim a blemish is a sliver that keeps only its length, and it is taken to be as wide as it is long. */
    private static Spot byBox(Solid solid, Detection defect, double mmPerPixel) {
        Box box = defect.box();
        Place place = solid.placeAt(box.centreX(), box.centreY());
        double lengthMm = box.longSide() * mmPerPixel;
        return new Spot(
                defect,
                Math.PI / 4 * lengthMm * (isThin(defect) ? USUAL_CUT_WIDTH_MM : lengthMm),
                lengthMm,
                new Place(
                                place.along(),
                                place.azimuth(),
                                place.radius(),
                                Math.max(0.1, Math.min(GRAZING, place.facing())))
                        .scaled(mmPerPixel),
                List.of());
    }

    private static boolean isThin(Detection defect) {
        return defect.kind().equals(Optional.of(DefectKind.CUT));
    }

    /** The pixels that differ from the skin round them by about half as much as the blemish's core does. */
    private static List<Place> unlikeSkin(List<Pixel> inside, List<Pixel> around) {
        Function<Pixel, double[]> skin = fitSkin(around);
        ToDoubleFunction<Pixel> difference = pixel -> Linear.distance(pixel.colour(), skin.apply(pixel));
        double[] differences = inside.stream().mapToDouble(difference).toArray();
        double core = Linear.quantile(differences, 0.75);
        double noise = Linear.quantile(around.stream().mapToDouble(difference).toArray(), 0.5);
        double threshold = Math.min(core, Math.max(0.45 * core + 0.3 * noise, noise));
        return IntStream.range(0, inside.size())
                .filter(i -> differences[i] >= threshold)
                .mapToObj(i -> inside.get(i).place())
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

    private static Spot spot(Solid solid, List<Place> pixels, Detection defect, double mmPerPixel) {
        double area = 0;
        double[] centre = new double[3];
        for (Place pixel : pixels) {
            double skin = 1 / Math.max(LEAST_FACING, pixel.facing());
            double[] point = pixel.point(0);
            area += skin;
            Arrays.setAll(centre, i -> centre[i] + skin * point[i]);
        }
        double total = area;
        Arrays.setAll(centre, i -> centre[i] / total);
        Place middle = Collections.min(pixels, byDistanceFrom(centre));
        Place oneEnd = Collections.max(pixels, byDistanceFrom(centre));
        Place otherEnd = Collections.max(pixels, byDistanceFrom(oneEnd.point(0)));
        double length = Linear.distance(solid.inSpace(oneEnd), solid.inSpace(middle))
                + Linear.distance(solid.inSpace(middle), solid.inSpace(otherEnd))
                + 1;
        return new Spot(
                defect,
                area * mmPerPixel * mmPerPixel,
                length * mmPerPixel,
                middle.scaled(mmPerPixel),
                List.of(oneEnd.scaled(mmPerPixel), otherEnd.scaled(mmPerPixel)));
    }

    private static Comparator<Place> byDistanceFrom(double[] point) {
        return Comparator.comparingDouble(pixel -> Linear.distance(pixel.point(0), point));
    }
}
