package pearsort.detect;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import pearsort.picture.ClassList;
import pearsort.picture.DefectKind;

/** Turns a model's output into named boxes. */
final class Decoder {
    /** Bounds the work of merging, however low the score asked for. */
    private static final int MOST_ANCHORS = 2000;

    private final OutputLayout layout;
    private final List<String> names;
    private final ClassList classes;

    /** The scores that stand for things. In our models the rest only say what kind a defect is; elsewhere all do. */
    private final int things;

    Decoder(OutputLayout layout, List<String> names, int things) {
        this.layout = layout;
        this.names = names;
        this.things = things;
        classes = ClassList.of(names);
    }

    ClassList classes() {
        return classes;
    }

    int leastSide() {
        return layout.leastSide();
    }

    /** Best first. */
    List<Detection> decode(ModelOutput output, double leastScore) {
        List<OutputLayout.Hit> hits = layout.hits(output, things, leastScore);
        hits.sort((a, b) -> Float.compare(b.score(), a.score()));
        List<Detection> found = new ArrayList<>();
        for (OutputLayout.Hit hit : hits.subList(0, Math.min(hits.size(), MOST_ANCHORS))) {
            String name =
                    hit.classIndex() < names.size() ? names.get(hit.classIndex()) : String.valueOf(hit.classIndex());
            found.add(new Detection(classes.classOf(name), hit.score(), hit.box(), kinds(name, output, hit.place())));
        }
        return found;
    }

    private Map<DefectKind, Double> kinds(String name, ModelOutput output, int place) {
        if (!name.equals(ClassList.DEFECT)) {
            return DefectKind.named(name).map(kind -> Map.of(kind, 1.0)).orElse(Map.of());
        }
        Map<DefectKind, Double> kinds = new EnumMap<>(DefectKind.class);
        for (int i = things; i < names.size(); i++) {
            double score = layout.score(output, place, i) + 1e-12;
            DefectKind.named(names.get(i)).ifPresent(kind -> kinds.merge(kind, score, Double::sum));
        }
        double total = kinds.values().stream().mapToDouble(Double::doubleValue).sum();
        kinds.replaceAll((kind, belief) -> belief / total);
        return kinds;
    }
}
