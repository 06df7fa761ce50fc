package pearsort.journal;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pearsort.detect.Detection;
import pearsort.detect.DetectionJson;
import pearsort.detect.Role;
import pearsort.grade.Verdict;
import pearsort.measure.View;
import pearsort.picture.Box;
import pearsort.picture.DefectKind;
import pearsort.track.Look;
import pearsort.track.Sight;

/**
 * What is drawn over a picture, in its pixels.
 *
 * @param marks the fruit in it that have been judged
 */
public record Drawing(int camera, int width, int height, List<Found> boxes, List<Mark> marks) {
    /** The model's weaker finds are neither shown nor used as labels. */
    static final double LEAST_SCORE = 0.4;

    /** Less of a neighbour than this is a sliver that nobody would label. */
    private static final double LEAST_SHARE_INSIDE = 0.15;

    /**
     * @param label a class, or a defect's kind
     * @param score null if a person drew it
     * @param box x0, y0, x1, y1
     */
    public record Found(String label, @Nullable Double score, double[] box) {
        static Found of(Detection detection, Box window) {
            return new Found(
                    labelOf(detection),
                    Math.rint(detection.score() * 100) / 100,
                    DetectionJson.corners(detection.box().intersect(window).shift(-window.x0(), -window.y0())));
        }

        Box bounds() {
            return new Box(box[0], box[1], box[2], box[3]);
        }
    }

    /** @param stemAngleDeg counter-clockwise from the right */
    public record Mark(double x, double y, @Nullable Double stemAngleDeg, String grade, int outlet, boolean doNotPack) {
        public static Mark of(Look<View> look, Verdict verdict) {
            View view = look.view();
            double x = view == null
                    ? look.centreX()
                    : Arrays.stream(view.outline().xs()).average().orElseThrow();
            double y = view == null
                    ? look.sight().strip().height() / 2.0
                    : Arrays.stream(view.outline().ys()).average().orElseThrow();
            Double angle = view == null || view.stemAngleDeg().isEmpty()
                    ? null
                    : Math.rint(view.stemAngleDeg().getAsDouble());
            return new Mark(Math.rint(x), Math.rint(y), angle, verdict.grade(), verdict.outlet(), verdict.doNotPack());
        }
    }

    /** Those on a marked fruit, and not on a neighbour. */
    List<Box> ownBlemishes() {
        List<Box> own = boxesOf(Role.FRUIT)
                .filter(fruit -> marks.stream().anyMatch(mark -> fruit.contains(mark.x(), mark.y())))
                .toList();
        return boxesOf(Role.DEFECT)
                .filter(blemish -> own.stream().anyMatch(fruit -> fruit.contains(blemish.centreX(), blemish.centreY())))
                .toList();
    }

    /** The view that shows the most blemish, or else the middle one. */
    static <V> Optional<V> mostTelling(List<V> views, Function<V, Drawing> drawingOf) {
        return Stream.concat(views.stream().skip(views.size() / 2), views.stream())
                .max(Comparator.comparingDouble(view -> drawingOf.apply(view).ownBlemishes().stream()
                        .mapToDouble(Box::area)
                        .sum()));
    }

    private Stream<Box> boxesOf(Role role) {
        return boxes.stream().filter(found -> Role.of(found.label()) == role).map(Found::bounds);
    }

    static String labelOf(Detection detection) {
        return detection.kind().map(DefectKind::label).orElse(detection.className());
    }

    /** Of the part of a sight that lies in the window. */
    static Drawing of(Sight sight, Box window, List<Mark> marks) {
        return new Drawing(
                sight.camera(),
                (int) window.width(),
                (int) window.height(),
                sight.detections().stream()
                        .filter(found ->
                                found.score() >= LEAST_SCORE && found.box().shareInside(window) >= LEAST_SHARE_INSIDE)
                        .map(found -> Found.of(found, window))
                        .toList(),
                marks.stream()
                        .map(mark -> new Mark(
                                mark.x() - window.x0(),
                                mark.y() - window.y0(),
                                mark.stemAngleDeg(),
                                mark.grade(),
                                mark.outlet(),
                                mark.doNotPack()))
                        .toList());
    }
}
