package pearsort.detect;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pearsort.picture.Box;
import pearsort.picture.Picture;

/**
 * How far two models, or one on two devices, agree on the same pictures. Both get them with all passes, in the trays of a
 * line.
 *
 * @param boxes the sure ones that each found, added up
 * @param unmatched those of them that the other lacks
 */
public record Agreement(
        int boxes,
        int unmatched,
        double worstScoreGap,
        double worstPixels,
        double framesASecond,
        double referenceFramesASecond) {
    /** As many pictures as a large line sends at a pulse. */
    public static final int BATCH = 10;

    /** A box this sure must be found by both. A weaker one may fall on either side of the least score. */
    private static final double SURE = 0.5;

    private static final double SAME_IOU = 0.5;

    /** What FP16 or a GPU's tensor cores may cost, and a fault would exceed. */
    private static final double MOST_SCORE_GAP = 0.05;

    private static final double MOST_PIXELS = 2;

    private record Outcome(List<List<Detection>> found, double framesASecond) {}

    private record Gap(double score, double pixels) {}

    public static Agreement of(OnnxModel model, OnnxModel reference, List<Picture> pictures) {
        Outcome tried = run(new Detector(model), pictures);
        Outcome right = run(new Detector(reference), pictures);
        List<Optional<Gap>> all = IntStream.range(0, pictures.size())
                .boxed()
                .flatMap(i -> Stream.concat(
                        gaps(tried.found().get(i), right.found().get(i)),
                        gaps(right.found().get(i), tried.found().get(i))))
                .toList();
        List<Gap> gaps = all.stream().flatMap(Optional::stream).toList();
        return new Agreement(
                all.size(),
                all.size() - gaps.size(),
                gaps.stream().mapToDouble(Gap::score).max().orElse(0),
                gaps.stream().mapToDouble(Gap::pixels).max().orElse(0),
                tried.framesASecond(),
                right.framesASecond());
    }

    /** Not if neither found anything, which would show nothing. */
    public boolean holds() {
        return boxes > 0 && unmatched == 0 && worstScoreGap <= MOST_SCORE_GAP && worstPixels <= MOST_PIXELS;
    }

    private static Outcome run(Detector detector, List<Picture> pictures) {
        List<Pass> passes = Tta.ALWAYS.passes(0);
        Tray tray = new Tray(BATCH * passes.size(), 0, 0);
        List<Detector.Query> queries = pictures.stream()
                .map(picture -> Detector.Query.asItIs(picture, passes))
                .toList();
        detector.detect(queries.subList(0, 1), tray, DetectorPool.LEAST_SCORE);
        long start = System.nanoTime();
        List<List<Detection>> found = detector.detect(queries, tray, DetectorPool.LEAST_SCORE);
        return new Outcome(found, pictures.size() * 1e9 / (System.nanoTime() - start));
    }

    private static Stream<Optional<Gap>> gaps(List<Detection> own, List<Detection> others) {
        return own.stream()
                .filter(one -> one.score() >= SURE)
                .map(one -> others.stream()
                        .filter(other -> other.className().equals(one.className())
                                && other.box().iou(one.box()) > SAME_IOU)
                        .max(Comparator.comparingDouble(other -> other.box().iou(one.box())))
                        .map(other -> new Gap(Math.abs(one.score() - other.score()), apart(one.box(), other.box()))));
    }

    private static double apart(Box a, Box b) {
        return Math.max(
                Math.max(Math.abs(a.x0() - b.x0()), Math.abs(a.x1() - b.x1())),
                Math.max(Math.abs(a.y0() - b.y0()), Math.abs(a.y1() - b.y1())));
    }
}
