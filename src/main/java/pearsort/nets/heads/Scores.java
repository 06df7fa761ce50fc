package pearsort.nets.heads;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import pearsort.nets.Layers;
import pearsort.nets.Ops;
import pearsort.nets.Unary;
import pearsort.picture.ClassList;
import pearsort.picture.Label;

/** The last layer of a head's class branch: a logit for each class, then one for each kind of defect. */
public record Scores(ClassList classes) {
    /** Nearly every place is background; starting there spares the first steps a huge loss. */
    private static final float START_LOGIT = -5;

    private static final String LAYER = ".names";

    public <T> T logits(Ops<T> ops, String name, T x) {
        return new Layers<>(ops, Unary.RELU)
                .output(
                        name + LAYER,
                        x,
                        classes.names().size(),
                        (channel, random) -> channel < classes.classes().size() ? START_LOGIT : 0);
    }

    /** Without the kinds. */
    public <T> T ofClasses(Ops<T> ops, T logits) {
        return classes.kinds().isEmpty()
                ? logits
                : ops.split(logits, classes.classes().size(), classes.kinds().size())
                        .get(0);
    }

    /** The exported [batch, 4 + names, places] of boxes and logits that are tokens. */
    public <T> T decode(Ops<T> ops, T boxes, T logits) {
        List<T> rows = new ArrayList<>(List.of(boxes));
        if (classes.kinds().isEmpty()) {
            rows.add(ops.sigmoid(logits));
        } else {
            List<T> parts = ops.split(
                    ops.sigmoid(logits),
                    classes.classes().size(),
                    classes.kinds().size());
            // A kind's score is a share of the defect's, so a tool that takes the best score still reports "defect".
            T defect = ops.chunks(parts.get(0), classes.classes().size())
                    .get(classes.classes().indexOf(ClassList.DEFECT));
            rows.addAll(List.of(parts.get(0), ops.mul(parts.get(1), defect)));
        }
        return ops.flatten(ops.concat(rows, 1), 4 + classes.names().size());
    }

    int classOf(Label label) {
        return classes.classes().indexOf(classes.classOf(label.name()));
    }

    /** Everything else carries over whatever the classes. A name that is new starts as background. */
    public Map<String, float[]> adopt(Map<String, float[]> weights, List<String> oldNames) {
        Map<String, float[]> adopted = new HashMap<>(weights);
        adopted.replaceAll((name, old) -> {
            if (!name.contains(LAYER + ".")) {
                return old;
            }
            int size = old.length / oldNames.size();
            float[] values = new float[size * classes.names().size()];
            Arrays.fill(values, name.endsWith(".bias") ? START_LOGIT : 0);
            for (int i = 0; i < classes.names().size(); i++) {
                int before = oldNames.indexOf(classes.names().get(i));
                if (before >= 0) {
                    System.arraycopy(old, before * size, values, i * size, size);
                }
            }
            return values;
        });
        return adopted;
    }
}
