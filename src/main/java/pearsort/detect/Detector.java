package pearsort.detect;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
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

    /** A picture, the long side at which to look at it, and how. */
    record Query(Picture picture, int longSide, List<Pass> passes) {
        static Query asItIs(Picture picture, List<Pass> passes) {
            return new Query(picture, Math.max(picture.width(), picture.height()), passes);
        }
    }

    private final OnnxModel model;
    private final Tuning tuning;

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

    int batch() {
        return model.batch();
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
        return detect(new Query(picture, longSide, passes), leastScore);
    }

    List<Detection> detect(Query query, double leastScore) {
        return detect(List.of(query), trayFor(query.passes()), leastScore).get(0);
    }

    List<List<Detection>> detect(List<Query> queries, Tray tray, double leastScore) {
        double lowest = Math.min(LINE_THRESHOLD, tuning.lowestThreshold());
        return look(queries, tray, leastScore * lowest / LINE_THRESHOLD).stream()
                .map(all -> all.stream()
                        .map(this::levelled)
                        .filter(found -> found.score() >= leastScore)
                        .sorted(Comparator.comparingDouble(Detection::score).reversed())
                        .toList())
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
        return look(List.of(new Query(picture, longSide, passes)), trayFor(passes), leastScore)
                .get(0);
    }

    private static Tray trayFor(List<Pass> passes) {
        return new Tray(passes.size(), 0, 0);
    }

    private List<List<Detection>> look(List<Query> queries, Tray tray, double leastScore) {
        List<Showing> showings = queries.stream().flatMap(this::showingsOf).toList();
        boolean isMerged = queries.stream().anyMatch(query -> query.passes().size() > 1);
        // A box can be weak in one pass and still have a mean that counts.
        Iterator<List<Detection>> anchors =
                run(showings, tray, isMerged ? leastScore / 2 : leastScore).iterator();
        Iterator<Showing> shown = showings.iterator();
        List<List<Detection>> found = new ArrayList<>();
        for (Query query : queries) {
            double leastInAPass = query.passes().size() == 1 ? leastScore : 0;
            List<List<Detection>> passes = new ArrayList<>();
            while (passes.size() < query.passes().size()) {
                passes.add(restored(
                        anchors.next(),
                        leastInAPass,
                        shown.next(),
                        query.picture().bounds()));
            }
            found.add(BoxFusion.acrossPasses(passes).stream()
                    .filter(detection -> detection.score() >= leastScore)
                    .toList());
        }
        return found;
    }

    private Stream<Showing> showingsOf(Query query) {
        Picture picture = query.picture();
        Picture sized = scaled(
                picture,
                Math.min(
                        query.longSide() / picture.bounds().longSide(),
                        model.input().mostScale(picture)));
        return query.passes().stream().map(pass -> new Showing(scaled(sized, pass.scale), pass.mirrors));
    }

    private static Picture scaled(Picture picture, double scale) {
        return picture.resize((int) Math.max(1, Math.round(picture.width() * scale)), (int)
                Math.max(1, Math.round(picture.height() * scale)));
    }

    /** A core is fastest with each showing alone at its own size, which keeps to its cache. */
    private List<List<Detection>> run(List<Showing> showings, Tray tray, double leastScore) {
        Tray each = model.batch() > 0 ? tray : new Tray(1, 0, 0);
        List<List<Detection>> anchors = new ArrayList<>();
        for (int from = 0; from < showings.size(); from += each.pictures()) {
            anchors.addAll(model.find(
                    showings.subList(from, Math.min(showings.size(), from + each.pictures())), each, leastScore));
        }
        return anchors;
    }

    private List<Detection> restored(List<Detection> anchors, double leastScore, Showing showing, Box original) {
        Picture shown = showing.picture();
        List<Detection> moved = new ArrayList<>();
        for (Detection anchor : anchors) {
            Box box = (showing.mirrored() ? anchor.box().mirror(shown.width()) : anchor.box())
                    .scale(original.width() / shown.width(), original.height() / shown.height())
                    .intersect(original);
            if (box.area() > 0 && anchor.score() >= leastScore) {
                moved.add(anchor.at(box));
            }
        }
        return model.isOneToOne() ? moved : BoxFusion.withinPass(moved);
    }
}
