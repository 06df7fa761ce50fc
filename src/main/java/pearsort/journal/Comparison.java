package pearsort.journal;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import pearsort.detect.Detection;
import pearsort.picture.Box;
import pearsort.track.Sight;

/**
 * Where a shadow model and the line's disagree: one is sure of something of which the other sees next to nothing.
 * The gap between the two scores keeps mere wavering out.
 */
public final class Comparison {
    static final double LEAST_SCORE_TO_AGREE = 0.25;

    private static final double LEAST_SURE_SCORE = 0.55;
    private static final double LEAST_IOU = 0.2;
    private static final int MOST_EXAMPLES = 12;

    public record Tally(String label, long both, long onlyLine, long onlyShadow) {
        Tally plus(Tally other) {
            return new Tally(label, both + other.both, onlyLine + other.onlyLine, onlyShadow + other.onlyShadow);
        }
    }

    /** @param number of the frame among those compared */
    public record Example(
            long number, int lane, Snapshot picture, List<Drawing.Found> onlyLine, List<Drawing.Found> onlyShadow) {}

    /** @param examples the latest frames with a disagreement */
    public record Summary(String file, long frames, long framesInDispute, List<Tally> labels, List<Example> examples) {}

    private final String file;
    private final Map<String, Tally> tallies = new TreeMap<>();
    private final Deque<Example> examples = new ArrayDeque<>();
    private long frames;
    private long framesInDispute;

    Comparison(String file) {
        this.file = file;
    }

    synchronized void add(int lane, Sight sight, List<Detection> shadow) {
        Box strip = sight.strip().bounds();
        List<Drawing.Found> onlyLine = new ArrayList<>();
        List<Drawing.Found> onlyShadow = new ArrayList<>();
        for (Detection found : sure(sight.detections(), strip)) {
            if (isAmong(found, shadow)) {
                tally(found, 1, 0, 0);
            } else {
                tally(found, 0, 1, 0);
                onlyLine.add(Drawing.Found.of(found, strip));
            }
        }
        for (Detection found : sure(shadow, strip)) {
            if (!isAmong(found, sight.detections())) {
                tally(found, 0, 0, 1);
                onlyShadow.add(Drawing.Found.of(found, strip));
            }
        }
        frames++;
        if (!onlyLine.isEmpty() || !onlyShadow.isEmpty()) {
            framesInDispute++;
            examples.addFirst(new Example(frames, lane, Snapshot.of(sight, List.of()), onlyLine, onlyShadow));
            if (examples.size() > MOST_EXAMPLES) {
                examples.removeLast();
            }
        }
    }

    private void tally(Detection found, long both, long onlyLine, long onlyShadow) {
        String label = Drawing.labelOf(found);
        tallies.merge(label, new Tally(label, both, onlyLine, onlyShadow), Tally::plus);
    }

    /** What the picture's ends cut off is never graded. */
    private static List<Detection> sure(List<Detection> detections, Box strip) {
        return detections.stream()
                .filter(found -> found.score() >= LEAST_SURE_SCORE
                        && found.box().x0() > 1
                        && found.box().x1() < strip.x1() - 1)
                .toList();
    }

    private static boolean isAmong(Detection found, List<Detection> others) {
        return others.stream()
                .anyMatch(other -> other.score() >= LEAST_SCORE_TO_AGREE
                        && other.box().iou(found.box()) >= LEAST_IOU
                        && other.role() == found.role()
                        && (other.kind().isEmpty()
                                || found.kind().isEmpty()
                                || other.kind().equals(found.kind())));
    }

    public synchronized Summary summary() {
        return new Summary(file, frames, framesInDispute, List.copyOf(tallies.values()), List.copyOf(examples));
    }
}
