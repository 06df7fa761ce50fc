package pearsort.detect;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import pearsort.picture.Box;
import pearsort.picture.DefectKind;

/** Merges boxes that show the same thing by averaging them, where plain suppression would keep only the best. */
final class BoxFusion {
    /** Fruit in a heap overlap a good deal; two stems or spots do not, and their small boxes agree less closely. */
    private static final double SAME_FRUIT_IOU = 0.55;

    private static final double SAME_PART_IOU = 0.3;
    /** A box that overlaps less is dropped as a duplicate, but is too far off to improve the average. */
    private static final double AVERAGED_IOU = 0.6;

    private BoxFusion() {}

    /** One pass's anchors. A merged box has its best anchor's score. */
    static List<Detection> withinPass(List<Detection> anchors) {
        List<Detection> merged = new ArrayList<>();
        for (List<Detection> group : groups(anchors)) {
            Detection best = group.get(0);
            group.removeIf(member -> member.box().iou(best.box()) < AVERAGED_IOU);
            merged.add(average(group, best.score()));
        }
        return merged;
    }

    /** A merged box has the mean score over all passes, so what only one of them saw is marked down. */
    static List<Detection> acrossPasses(List<List<Detection>> passes) {
        if (passes.size() == 1) {
            return passes.get(0);
        }
        return groups(passes.stream().flatMap(List::stream).toList()).stream()
                .map(group -> group.subList(0, Math.min(group.size(), passes.size())))
                .map(group -> average(
                        group, group.stream().mapToDouble(Detection::score).sum() / passes.size()))
                .sorted(Comparator.comparingDouble(Detection::score).reversed())
                .toList();
    }

    /** Each box joins the group whose best box it overlaps most. Groups and their members are best first. */
    private static List<List<Detection>> groups(List<Detection> boxes) {
        List<List<Detection>> groups = new ArrayList<>();
        for (Detection box : boxes.stream()
                .sorted(Comparator.comparingDouble(Detection::score).reversed())
                .toList()) {
            List<Detection> home = null;
            double best =
                    switch (box.role()) {
                        case FRUIT, STAGE, NONE -> SAME_FRUIT_IOU;
                        case STEM, CALYX, DEFECT -> SAME_PART_IOU;
                    };
            for (List<Detection> group : groups) {
                Detection leader = group.get(0);
                double iou = leader.className().equals(box.className())
                        ? leader.box().iou(box.box())
                        : 0;
                if (iou > best) {
                    best = iou;
                    home = group;
                }
            }
            if (home == null) {
                home = new ArrayList<>();
                groups.add(home);
            }
            home.add(box);
        }
        return groups;
    }

    private static Detection average(List<Detection> group, double score) {
        double total = group.stream().mapToDouble(Detection::score).sum();
        double x0 = 0;
        double y0 = 0;
        double x1 = 0;
        double y1 = 0;
        Map<DefectKind, Double> kinds = new EnumMap<>(DefectKind.class);
        for (Detection member : group) {
            double weight = member.score() / total;
            x0 += weight * member.box().x0();
            y0 += weight * member.box().y0();
            x1 += weight * member.box().x1();
            y1 += weight * member.box().y1();
            member.kinds().forEach((kind, belief) -> kinds.merge(kind, weight * belief, Double::sum));
        }
        return new Detection(group.get(0).className(), score, new Box(x0, y0, x1, y1), kinds);
    }
}
