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

    /** A photograph in which no fruit shows is searched up to this long side. */
    private static final int MOST_SEARCHED_SIDE = 2560;

    /** Fruit that have been found are enlarged no further than this long side, nor than this many times. */
    private static final int MOST_ENLARGED_SIDE = 1600;

    private static final double MOST_ENLARGEMENT = 2;

    /** A look that is less than this much closer shows nothing new. */
    private static final double LEAST_GROWTH = 1.15;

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
        return (int) Math.min(
                model.input().usualSide(),
                Math.max(model.input().leastSide(), picture.bounds().longSide()));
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

    /** For a photograph of unknown scale: quick looks find its fruit, and then it is looked at with them at their best size. */
    public List<Detection> search(Picture photo, List<Pass> passes, double leastScore) {
        boolean isFree = !model.input().isFixed() && classes().classes().contains(ClassList.PEAR);
        return look(photo, isFree ? bestSide(photo) : longSideFor(photo), passes, leastScore);
    }

    private int bestSide(Picture photo) {
        double own = photo.bounds().longSide();
        int closest = (int) Math.min(own, MOST_SEARCHED_SIDE);
        int side = longSideFor(photo);
        double fruit = usualFruit(photo, side);
        while (fruit == 0 && LEAST_GROWTH * side < closest) {
            side = Math.min(closest, 2 * side);
            fruit = usualFruit(photo, side);
        }
        if (fruit == 0) {
            return longSideFor(photo);
        }
        double wanted =
                Math.min(tuning.fruitPixels() * own / fruit, Math.min(MOST_ENLARGED_SIDE, MOST_ENLARGEMENT * own));
        return wanted < LEAST_GROWTH * side ? side : (int) wanted;
    }

    /** The median size of the fruit that one pass finds, in the photograph's pixels; 0 if it finds none. */
    private double usualFruit(Picture photo, int longSide) {
        double[] sizes = look(photo, longSide, List.of(Pass.PLAIN), tuning.thresholdOf(ClassList.PEAR)).stream()
                .filter(found -> found.role() == Role.FRUIT)
                .mapToDouble(found -> Math.sqrt(found.box().area()))
                .sorted()
                .toArray();
        return sizes.length == 0 ? 0 : sizes[sizes.length / 2];
    }

    /** At one size, or as near it as a model of fixed size allows. Boxes are in the picture's own pixels, best first. */
    public List<Detection> look(Picture picture, int longSide, List<Pass> passes, double leastScore) {
        Picture sized = scaled(
                picture,
                Math.min(longSide / picture.bounds().longSide(), model.input().mostScale(picture)));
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
        List<Detection> anchors = new ArrayList<>();
        for (Detection anchor : model.find(shown, pass.mirrors, planes.get(), leastScore)) {
            Box box = (pass.mirrors ? anchor.box().mirror(shown.width()) : anchor.box())
                    .scale(original.width() / shown.width(), original.height() / shown.height())
                    .intersect(original);
            if (box.area() > 0) {
                anchors.add(anchor.at(box));
            }
        }
        return model.isOneToOne() ? anchors : BoxFusion.withinPass(anchors);
    }
}
