package pearsort.detect;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import pearsort.picture.Box;
import pearsort.picture.ClassList;
import pearsort.picture.Picture;

/** Finds things in pictures with one model. Any thread may call it. */
public final class Detector {
    /** The line's own least scores assume a model whose thresholds are no lower than this. */
    private static final double LINE_THRESHOLD = 0.33;

    /** Thumbnails are enlarged to this long side, as training enlarges them. */
    private static final int LEAST_LONG_SIDE = 160;

    /** A fruit smaller than this shows no stalk or blemish, and is itself easily missed. */
    private static final double TINY_FRUIT_PIXELS = 56;

    private static final int MOST_LONG_SIDE = 2560;
    private static final double LEAST_GROWTH = 1.25;

    private final OnnxModel model;
    private final Tuning tuning;

    @SuppressWarnings("ThreadLocalUsage") // The buffers must go when the model is swapped.
    private final ThreadLocal<InputPlanes> planes = ThreadLocal.withInitial(InputPlanes::new);

    public Detector(OnnxModel model) {
        this(model, model.tuning());
    }

    public Detector(OnnxModel model, Tuning tuning) {
        this.model = model;
        this.tuning = tuning;
    }

    public ClassList classes() {
        return model.classes();
    }

    public Tuning tuning() {
        return tuning;
    }

    /** The long side at which a picture of unknown scale is first looked at. */
    public int longSideFor(Picture picture) {
        return (int) Math.min(model.input().usualSide(), Math.max(LEAST_LONG_SIDE, tuning.zoom() * picture.bounds().longSide()));
    }

    /**
     * For the line: like {@link #look}, but a class whose threshold is lower than the line assumes has its scores raised
     * to match, so that a timid model's blemishes still count. No score is ever lowered.
     */
    public List<Detection> detect(Picture picture, int longSide, List<Pass> passes, double leastScore) {
        double lowest = Math.min(LINE_THRESHOLD, tuning.lowestThreshold());
        return look(picture, longSide, passes, leastScore * lowest / LINE_THRESHOLD).stream()
                .map(this::levelled)
                .filter(found -> found.score() >= leastScore)
                .sorted(Comparator.comparingDouble(Detection::score).reversed())
                .toList();
    }

    private Detection levelled(Detection found) {
        double threshold = Math.min(LINE_THRESHOLD, tuning.thresholdOf(found.className()));
        double score = found.score() < threshold
                ? found.score() * LINE_THRESHOLD / threshold
                : 1 - (1 - found.score()) * (1 - LINE_THRESHOLD) / (1 - threshold);
        return new Detection(found.className(), score, found.box(), found.kinds());
    }

    /** For a photograph of unknown scale: while a large one shows no fruit or only tiny ones, it is looked at closer. */
    public List<Detection> search(Picture photo, List<Pass> passes, double leastScore) {
        double own = photo.bounds().longSide();
        double least = Math.min(leastScore, tuning.thresholdOf(ClassList.PEAR));
        boolean mayGrow = !model.input().isFixed() && classes().classes().contains(ClassList.PEAR);
        int side = longSideFor(photo);
        List<Detection> found = look(photo, side, passes, least);
        int closest = (int) Math.min(own, MOST_LONG_SIDE);
        while (mayGrow && LEAST_GROWTH * side < closest && largestFruit(found) * side / own < TINY_FRUIT_PIXELS) {
            side = Math.min(closest, 2 * side);
            List<Detection> closer = look(photo, side, passes, least);
            found = largestFruit(closer) > 0 ? closer : found;
        }
        return found.stream().filter(detection -> detection.score() >= leastScore).toList();
    }

    private double largestFruit(List<Detection> found) {
        return found.stream()
                .filter(detection -> detection.role() == Role.FRUIT && tuning.accepts(detection))
                .mapToDouble(detection -> detection.box().longSide())
                .max()
                .orElse(0);
    }

    /** At one size, or as near it as a model of fixed size allows. Boxes are in the picture's own pixels, best first. */
    public List<Detection> look(Picture picture, int longSide, List<Pass> passes, double leastScore) {
        Picture sized = scaled(picture, Math.min(longSide / picture.bounds().longSide(), model.input().mostScale(picture)));
        // A box can be weak in one pass and still have a mean that counts.
        double leastInAPass = passes.size() == 1 ? leastScore : leastScore / 2;
        List<List<Detection>> found = passes.stream().map(pass -> run(sized, pass, leastInAPass, picture.bounds())).toList();
        return BoxFusion.acrossPasses(found).stream().filter(detection -> detection.score() >= leastScore).toList();
    }

    private static Picture scaled(Picture picture, double scale) {
        return picture.resize((int) Math.max(1, Math.round(picture.width() * scale)), (int) Math.max(1, Math.round(picture.height() * scale)));
    }

    private List<Detection> run(Picture sized, Pass pass, double leastScore, Box original) {
        Picture shown = scaled(sized, pass.scale);
        List<Detection> anchors = new ArrayList<>();
        for (Detection anchor : model.find(shown, pass.mirrors, planes.get(), leastScore)) {
            Box box = (pass.mirrors ? anchor.box().mirror(shown.width()) : anchor.box())
                    .scale(original.width() / shown.width(), original.height() / shown.height())
                    .intersect(original);
            if (box.area() > 0) {
                anchors.add(anchor.at(box));
            }
        }
        return BoxFusion.withinPass(anchors);
    }
}
