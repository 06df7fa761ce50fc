package pearsort.journal;

import java.util.List;
import java.util.stream.IntStream;
import pearsort.grade.Verdict;
import pearsort.measure.View;
import pearsort.picture.Box;
import pearsort.picture.Picture;
import pearsort.picture.PictureFiles;
import pearsort.track.Look;
import pearsort.track.Sight;

/**
 * A {@link Snapshot} before it is encoded, which is most of what recording a fruit costs.
 *
 * @param left where it begins in the strip
 */
record Cut(Drawing drawing, double doubt, Picture strip, int left) {
    private static final int JPEG_QUALITY = 85;
    private static final int MOST_VIEWS = 12;

    static Cut of(Sight sight, Box window, List<Drawing.Mark> marks) {
        double doubt = sight.detections().stream()
                .filter(found ->
                        found.box().x0() > window.x0() + 1 && found.box().x1() < window.x1() - 1)
                .mapToDouble(found -> 1 - 2 * Math.abs(found.score() - 0.5))
                .max()
                .orElse(0);
        return new Cut(Drawing.of(sight, window, marks), doubt, sight.strip(), (int) window.x0());
    }

    /** A carrier's whole views or, if it has none, whatever showed its load. A strip's height holds any fruit, so each is a square. */
    static List<Cut> viewsOf(List<Look<View>> looks, Verdict verdict) {
        List<Look<View>> whole =
                looks.stream().filter(look -> look.view() != null).toList();
        List<Look<View>> shown = whole.isEmpty()
                ? looks.stream().filter(look -> look.fruit() > 0).toList()
                : whole;
        int count = Math.min(MOST_VIEWS, shown.size());
        return IntStream.range(0, count)
                .mapToObj(i -> shown.get(i * shown.size() / count))
                .map(look -> {
                    Picture strip = look.sight().strip();
                    Drawing.Mark mark = Drawing.Mark.of(look, verdict);
                    int side = Math.min(strip.width(), strip.height());
                    int left = (int) Math.max(0, Math.min(strip.width() - side, mark.x() - side / 2.0));
                    return of(look.sight(), new Box(left, 0, left + side, strip.height()), List.of(mark));
                })
                .toList();
    }

    Snapshot encode() {
        // A crop would move the depth along too.
        Picture part = strip.with(null).crop(left, 0, drawing.width(), drawing.height());
        return new Snapshot(drawing, doubt, PictureFiles.jpeg(part, JPEG_QUALITY));
    }
}
