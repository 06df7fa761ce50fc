package pearsort.nets.heads;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pearsort.nets.heads.Matches.Pair;
import pearsort.picture.Box;
import pearsort.picture.Label;

/** Gives each label the cells inside it whose score and box are both best already. */
final class TaskAlignedAssigner {
    private static final int CELLS_A_LABEL = 10;
    private static final double SCORE_POWER = 0.5;
    private static final double IOU_POWER = 6;

    /** A speck counts as this wide, so that it always holds the centre of a cell. */
    private static final double LEAST_SIDE = 9;

    private record Claim(int label, int place, double iou, double alignment) {}

    private TaskAlignedAssigner() {}

    /** @param centres every cell's x, then every cell's y */
    static List<Pair> assign(Guesses guesses, float[] centres, List<List<Label>> labels) {
        return IntStream.range(0, labels.size())
                .boxed()
                .flatMap(picture -> assign(guesses, centres, picture, labels.get(picture)))
                .toList();
    }

    private static Stream<Pair> assign(Guesses guesses, float[] centres, int picture, List<Label> labels) {
        Map<Integer, Claim> won = new TreeMap<>();
        for (int i = 0; i < labels.size(); i++) {
            int label = i;
            Box box = labels.get(label).box();
            Box reach = Box.around(
                    box.centreX(),
                    box.centreY(),
                    Math.max(LEAST_SIDE, box.width()),
                    Math.max(LEAST_SIDE, box.height()));
            int classIndex = guesses.scores().classOf(labels.get(label));
            IntStream.range(0, guesses.places())
                    .filter(place -> reach.contains(centres[place], centres[guesses.places() + place]))
                    .mapToObj(place -> {
                        double iou = guesses.box(picture, place).iou(box);
                        return new Claim(
                                label,
                                place,
                                iou,
                                Math.pow(guesses.score(picture, place, classIndex), SCORE_POWER)
                                        * Math.pow(iou, IOU_POWER));
                    })
                    .filter(claim -> claim.alignment() > 0)
                    .sorted(Comparator.comparingDouble(Claim::alignment).reversed())
                    .limit(CELLS_A_LABEL)
                    .forEach(claim ->
                            won.merge(claim.place(), claim, (held, rival) -> rival.iou() > held.iou() ? rival : held));
        }
        double[] bestIou = new double[labels.size()];
        double[] bestAlignment = new double[labels.size()];
        for (Claim claim : won.values()) {
            bestIou[claim.label()] = Math.max(bestIou[claim.label()], claim.iou());
            bestAlignment[claim.label()] = Math.max(bestAlignment[claim.label()], claim.alignment());
        }
        return won.values().stream()
                .map(claim -> new Pair(
                        picture,
                        claim.place(),
                        labels.get(claim.label()),
                        bestIou[claim.label()] * claim.alignment() / bestAlignment[claim.label()]));
    }
}
