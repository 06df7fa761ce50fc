package pearsort.detect;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import pearsort.picture.Box;
import pearsort.picture.ClassList;
import pearsort.picture.DefectKind;
import pearsort.picture.Picture;

/** Finds things in pictures with one model. Any thread may call it. */
public final class Detector {
    /** Photographs are shrunk to this long side, and thumbnails enlarged to the next: the sizes that training has. */
    private static final int USUAL_LONG_SIDE = 640;

    private static final int LEAST_LONG_SIDE = 160;
    /** Bounds the work of merging, however low the score asked for. */
    private static final int MOST_ANCHORS = 2000;

    private final OnnxModel model;
    private final ClassList classes;

    @SuppressWarnings("ThreadLocalUsage") // The buffers must go when the model is swapped.
    private final ThreadLocal<InputPlanes> planes = ThreadLocal.withInitial(InputPlanes::new);

    public Detector(OnnxModel model) {
        this.model = model;
        classes = model.classes();
    }

    public ClassList classes() {
        return classes;
    }

    /** The long side at which a picture of unknown scale is best looked at. */
    public static int longSideFor(Picture picture) {
        return Math.max(LEAST_LONG_SIDE, Math.min(USUAL_LONG_SIDE, Math.max(picture.width(), picture.height())));
    }

    /** Boxes are in the picture's own pixels, best first. */
    public List<Detection> detect(Picture picture, int longSide, List<Pass> passes, double leastScore) {
        Picture sized = scaled(picture, longSide / picture.bounds().longSide());
        // A box can be weak in one pass and still have a mean that counts.
        double leastInAPass = passes.size() == 1 ? leastScore : leastScore / 2;
        List<List<Detection>> found = passes.stream()
                .map(pass -> run(sized, pass, leastInAPass, picture.bounds()))
                .toList();
        return BoxFusion.acrossPasses(found).stream()
                .filter(detection -> detection.score() >= leastScore)
                .toList();
    }

    private static Picture scaled(Picture picture, double scale) {
        return picture.resize((int) Math.max(1, Math.round(picture.width() * scale)), (int)
                Math.max(1, Math.round(picture.height() * scale)));
    }

    private List<Detection> run(Picture sized, Pass pass, double leastScore, Box original) {
        Picture shown = scaled(sized, pass.scale);
        FloatBuffer output = model.run(
                planes.get().fill(shown, pass.mirrors),
                InputPlanes.padded(shown.height()),
                InputPlanes.padded(shown.width()));
        List<Detection> anchors = new ArrayList<>();
        for (Detection anchor : decode(output, leastScore)) {
            Box box = (pass.mirrors ? anchor.box().mirror(shown.width()) : anchor.box())
                    .scale(original.width() / shown.width(), original.height() / shown.height())
                    .intersect(original);
            if (box.area() > 0) {
                anchors.add(anchor.at(box));
            }
        }
        return BoxFusion.withinPass(anchors);
    }

    private List<Detection> decode(FloatBuffer output, double leastScore) {
        int anchors = output.remaining() / (4 + model.names().size());
        List<Detection> found = new ArrayList<>();
        float[] scores = new float[anchors];
        for (String name : classes.classes()) {
            output.get(rowOf(name) * anchors, scores);
            for (int i = 0; i < anchors; i++) {
                if (scores[i] >= leastScore && scores[i] > 0) {
                    Box box = Box.around(
                            output.get(i),
                            output.get(anchors + i),
                            output.get(2 * anchors + i),
                            output.get(3 * anchors + i));
                    found.add(new Detection(name, scores[i], box, kinds(name, output, anchors, i)));
                }
            }
        }
        found.sort(Comparator.comparingDouble(Detection::score).reversed());
        return found.subList(0, Math.min(found.size(), MOST_ANCHORS));
    }

    private Map<DefectKind, Double> kinds(String className, FloatBuffer output, int anchors, int anchor) {
        if (!className.equals(ClassList.DEFECT)) {
            return DefectKind.named(className).map(kind -> Map.of(kind, 1.0)).orElse(Map.of());
        }
        Map<DefectKind, Double> kinds = new EnumMap<>(DefectKind.class);
        for (String name : classes.kinds()) {
            kinds.put(DefectKind.named(name).orElseThrow(), output.get(rowOf(name) * anchors + anchor) + 1e-12);
        }
        double total = kinds.values().stream().mapToDouble(Double::doubleValue).sum();
        kinds.replaceAll((kind, belief) -> belief / total);
        return kinds;
    }

    private int rowOf(String name) {
        return 4 + model.names().indexOf(name);
    }
}
