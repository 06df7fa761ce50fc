package pearsort.line;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import pearsort.camera.Strip;
import pearsort.camera.Travel;
import pearsort.detect.Detector;
import pearsort.detect.DetectorPool;
import pearsort.detect.Tta;
import pearsort.grade.Grader;
import pearsort.grade.Program;
import pearsort.grade.Reason;
import pearsort.grade.Verdict;
import pearsort.measure.FruitMeasurer;
import pearsort.measure.Measures;
import pearsort.measure.View;
import pearsort.measure.ViewMeasurer;
import pearsort.picture.Box;
import pearsort.picture.Picture;
import pearsort.track.SeenFruit;

/** Grades the pears in a photograph as the line would from a single view, at the line's scale. */
public final class PhotoGrader {
    /** {@code view} and {@code measures} are null for a fruit that the picture's edge cuts off. */
    public record Graded(
            Box box,
            Verdict verdict,
            @Nullable View view,
            @Nullable Measures measures) {}

    /** Boxes and outlines are in pixels of the photograph enlarged by {@code scale}. */
    public record Result(double scale, List<Graded> fruit) {}

    /** The longest side that is looked at, about 2.5 m. */
    private static final int MOST_PIXELS = 4096;
    /** A fruit photographed tightly touches the edges; it is cut off only if its outline runs along one. */
    private static final double MOST_OUTLINE_AT_EDGE = 0.25;

    private final Detector detector;
    private final Program program;

    public PhotoGrader(Detector detector, Program program) {
        this.detector = detector;
        this.program = program.forOneSide();
    }

    /** Empty if at this scale the photograph would show more than 2.5 m, or less than a pear. */
    public Optional<Result> atScale(Picture photo, double photoMmPerPixel) {
        return grade(photo, photoMmPerPixel, (picture, fruit) -> OptionalDouble.empty());
    }

    /** At the scale that gives the largest pear this diameter. A first look finds it roughly, and the second exactly. */
    public Optional<Result> byDiameter(Picture photo, double diameterMm) {
        BiFunction<Picture, List<SeenFruit>, OptionalDouble> mmPerPixel = (picture, fruit) -> fruit.stream()
                .mapToDouble(seen ->
                        diameterMm / ViewMeasurer.measure(0, picture, seen, 1).diameterMm())
                .min();
        Picture small = photo.fitWithin(detector.longSideFor(photo));
        OptionalDouble rough = mmPerPixel.apply(small, find(small, detector.longSideFor(photo)));
        return rough.isEmpty()
                ? Optional.of(new Result(1, List.of()))
                : grade(photo, rough.getAsDouble() * small.width() / photo.width(), mmPerPixel);
    }

    private Optional<Result> grade(
            Picture photo, double photoMmPerPixel, BiFunction<Picture, List<SeenFruit>, OptionalDouble> betterScale) {
        Strip strip = new Strip(photo.bounds(), Travel.RIGHT, photoMmPerPixel);
        if (Math.max(strip.width(), strip.height()) > MOST_PIXELS || Math.min(strip.width(), strip.height()) < 32) {
            return Optional.empty();
        }
        Picture picture = strip.cut(photo);
        List<SeenFruit> found = find(picture, Math.max(picture.width(), picture.height()));
        double mmPerPixel = betterScale.apply(picture, found).orElse(strip.mmPerPixel());
        List<Graded> fruit = found.stream()
                .sorted(Comparator.comparingDouble(seen -> seen.body().box().centreX()))
                .map(seen -> grade(picture, seen, mmPerPixel))
                .toList();
        return Optional.of(new Result(photoMmPerPixel / strip.mmPerPixel(), fruit));
    }

    private List<SeenFruit> find(Picture picture, int longSide) {
        return SeenFruit.group(detector.detect(picture, longSide, Tta.ALWAYS.passes(0), DetectorPool.LEAST_SCORE));
    }

    private Graded grade(Picture picture, SeenFruit seen, double mmPerPixel) {
        View view = ViewMeasurer.measure(0, picture, seen, mmPerPixel);
        if (view.outline().shareOutside(picture.bounds().grow(-1.5)) > MOST_OUTLINE_AT_EDGE) {
            return new Graded(
                    seen.body().box(), program.fallback(Reason.NOT_SEEN, "Cut off by the picture's edge"), null, null);
        }
        Measures measures = FruitMeasurer.measure(List.of(view), 1);
        return new Graded(seen.body().box(), Grader.grade(measures, program), view, measures);
    }
}
