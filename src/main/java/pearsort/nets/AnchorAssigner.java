package pearsort.nets;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import pearsort.picture.Box;
import pearsort.picture.Label;

/** Says which anchors must find which label: those of a like size, in the label's cell and its two nearest neighbours. */
final class AnchorAssigner {
    /** A side may be this many times the anchor's, or the anchor's this many times the side. */
    private static final double WORST_FIT = 3;

    record Slot(int level, int picture, int anchor, int row, int column) {}

    /** A label's matches together weigh about this much, or a pear's fifteen would drown a speck's three. */
    private static final double MATCHES_A_LABEL = 6;

    record Match(Slot slot, Label label, double fit, double weight) {}

    private AnchorAssigner() {}

    /** Where two labels want one slot, the one that fits its anchor better has it. */
    static List<Match> assign(List<List<Label>> labels, int pictureHeight, int pictureWidth) {
        Map<Slot, Match> matches = new LinkedHashMap<>();
        for (int picture = 0; picture < labels.size(); picture++) {
            for (Label label : labels.get(picture)) {
                for (Match match : candidates(picture, label)) {
                    Slot slot = match.slot();
                    int stride = AnchorHead.LEVELS.get(slot.level()).stride();
                    if (new Box(0, 0, pictureWidth, pictureHeight)
                            .contains(slot.column() * stride, slot.row() * stride)) {
                        matches.merge(slot, match, (held, rival) -> rival.fit() < held.fit() ? rival : held);
                    }
                }
            }
        }
        return List.copyOf(matches.values());
    }

    private static List<Match> candidates(int picture, Label label) {
        Box box = label.box();
        List<Match> all = new ArrayList<>();
        for (int level = 0; level < AnchorHead.LEVELS.size(); level++) {
            AnchorHead.Level anchors = AnchorHead.LEVELS.get(level);
            double x = box.centreX() / anchors.stride();
            double y = box.centreY() / anchors.stride();
            int column = (int) x;
            int row = (int) y;
            int nearColumn = x - column < 0.5 ? column - 1 : column + 1;
            int nearRow = y - row < 0.5 ? row - 1 : row + 1;
            for (int anchor = 0; anchor < AnchorHead.ANCHORS; anchor++) {
                double fit = Math.max(
                        ratio(box.width(), anchors.widths()[anchor]), ratio(box.height(), anchors.heights()[anchor]));
                all.add(new Match(new Slot(level, picture, anchor, row, column), label, fit, 1));
                all.add(new Match(new Slot(level, picture, anchor, row, nearColumn), label, fit, 1));
                all.add(new Match(new Slot(level, picture, anchor, nearRow, column), label, fit, 1));
            }
        }
        // A sliver that fits no anchor still gets its best one.
        double limit =
                Math.max(WORST_FIT, all.stream().mapToDouble(Match::fit).min().orElseThrow());
        List<Match> fitting = all.stream().filter(match -> match.fit() <= limit).toList();
        double weight = MATCHES_A_LABEL / fitting.size();
        return fitting.stream()
                .map(match -> new Match(match.slot(), label, match.fit(), weight))
                .toList();
    }

    private static double ratio(double a, double b) {
        return Math.max(a / b, b / a);
    }
}
