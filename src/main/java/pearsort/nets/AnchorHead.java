package pearsort.nets;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import pearsort.picture.ClassList;

/**
 * YOLOv7's head: three anchors in each cell of three levels. A map's channels are field-major (x of each anchor, then
 * y of each, ...), so that decoding is a split and not a transpose. The fields are x, y, width, height, objectness,
 * the classes and the kinds of defect.
 */
final class AnchorHead {
    static final int ANCHORS = 3;
    static final int OBJECTNESS = 4;
    static final int FIRST_CLASS = 5;

    /** Sizes are in pixels. */
    record Level(int stride, float[] widths, float[] heights) {}

    /** From a speck of scab to a pear that fills the picture. */
    static final List<Level> LEVELS = List.of(
            new Level(8, new float[] {8, 11, 24}, new float[] {8, 24, 11}),
            new Level(16, new float[] {44, 72, 120}, new float[] {44, 120, 72}),
            new Level(32, new float[] {130, 230, 400}, new float[] {130, 230, 400}));

    /** Nearly every anchor is background; starting there spares the first steps a huge loss. */
    private static final double OBJECTNESS_START = -5;

    private static final String NAME = "head.";

    private final ClassList classes;

    AnchorHead(ClassList classes) {
        this.classes = classes;
    }

    int fields() {
        return FIRST_CLASS + classes.names().size();
    }

    /** Boxes and objectness carry over whatever the classes. A class that is new starts with no opinion. */
    Map<String, float[]> adopt(Map<String, float[]> weights, List<String> oldNames) {
        Map<String, float[]> adopted = new HashMap<>(weights);
        adopted.replaceAll((name, old) -> {
            if (!name.startsWith(NAME)) {
                return old;
            }
            int size = old.length / (FIRST_CLASS + oldNames.size());
            float[] values = Arrays.copyOf(Arrays.copyOf(old, FIRST_CLASS * size), fields() * size);
            for (int i = 0; i < classes.names().size(); i++) {
                int before = oldNames.indexOf(classes.names().get(i));
                if (before >= 0) {
                    System.arraycopy(old, (FIRST_CLASS + before) * size, values, (FIRST_CLASS + i) * size, size);
                }
            }
            return values;
        });
        return adopted;
    }

    <T> List<T> forward(Ops<T> ops, Layers<T> layers, List<T> features) {
        Parameter.Start bias = (channel, random) -> channel / ANCHORS == OBJECTNESS ? OBJECTNESS_START : 0;
        return IntStream.range(0, LEVELS.size())
                .mapToObj(i -> layers.output(NAME + i, ops.fullPrecision(features.get(i)), fields() * ANCHORS, bias))
                .toList();
    }

    <T> T decode(Ops<T> ops, List<T> maps) {
        return ops.concat(
                IntStream.range(0, LEVELS.size())
                        .mapToObj(i -> decode(ops, maps.get(i), LEVELS.get(i)))
                        .toList(),
                2);
    }

    private <T> T decode(Ops<T> ops, T map, Level level) {
        int[] sizes = new int[fields()];
        Arrays.fill(sizes, ANCHORS);
        List<T> field = ops.split(ops.sigmoid(map), sizes);
        T stride = ops.constant(level.stride());
        List<T> rows = new ArrayList<>(List.of(
                centre(ops, field.get(0), ops.cellNumbers(map, 3), stride),
                centre(ops, field.get(1), ops.cellNumbers(map, 2), stride),
                side(ops, field.get(2), ops.constant(level.widths(), 1, ANCHORS, 1, 1)),
                side(ops, field.get(3), ops.constant(level.heights(), 1, ANCHORS, 1, 1))));
        int firstScore = rows.size();
        for (int i = 0; i < classes.names().size(); i++) {
            // A kind's score is a share of the defect's, so a tool that takes the best score still reports "defect".
            T whole = i < classes.classes().size()
                    ? field.get(OBJECTNESS)
                    : rows.get(firstScore + classes.classes().indexOf(ClassList.DEFECT));
            rows.add(ops.mul(whole, field.get(FIRST_CLASS + i)));
        }
        return ops.flatten(ops.concat(rows, 1), rows.size());
    }

    /** A centre may lie up to half a cell outside its own, so that neighbouring cells can learn it too. */
    static <T> T centre(Ops<T> ops, T squashed, T cell, T stride) {
        return ops.mul(ops.add(ops.mul(squashed, ops.constant(2)), ops.add(cell, ops.constant(-0.5f))), stride);
    }

    /** Up to four times the anchor's. */
    static <T> T side(Ops<T> ops, T squashed, T anchor) {
        return ops.mul(ops.mul(squashed, squashed), ops.mul(anchor, ops.constant(4)));
    }
}
