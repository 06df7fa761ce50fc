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
 * A picture with its drawing, so that boxes can never be drawn on another.
 *
 * @param doubt from 0 to 1: how near the model came to even odds on anything that lies whole in it
 */
public record Snapshot(Drawing drawing, double doubt, byte[] jpeg) {
    private static final int JPEG_QUALITY = 85;
    private static final int MOST_VIEWS = 12;

    public static Snapshot of(Sight sight, List<Drawing.Mark> marks) {
        return of(sight, sight.strip().bounds(), marks);
    }

    private static Snapshot of(Sight sight, Box window, List<Drawing.Mark> marks) {
        Picture part = sight.strip().crop((int) window.x0(), 0, (int) window.width(), (int) window.height());
        double doubt = sight.detections().stream()
                .filter(found ->
                        found.box().x0() > window.x0() + 1 && found.box().x1() < window.x1() - 1)
                .mapToDouble(found -> 1 - 2 * Math.abs(found.score() - 0.5))
                .max()
                .orElse(0);
        return new Snapshot(Drawing.of(sight, window, marks), doubt, PictureFiles.jpeg(part, JPEG_QUALITY));
    }

    /** A carrier's whole views or, if it has none, whatever showed its load. A strip's height holds any fruit, so each is a square. */
    static List<Snapshot> viewsOf(List<Look<View>> looks, Verdict verdict) {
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
}
