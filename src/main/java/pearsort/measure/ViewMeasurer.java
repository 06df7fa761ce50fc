package pearsort.measure;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import pearsort.detect.Detection;
import pearsort.detect.Role;
import pearsort.detect.Stages;
import pearsort.picture.Box;
import pearsort.picture.Picture;
import pearsort.track.SeenFruit;

/** Measures one fruit in one picture. */
public final class ViewMeasurer {
    private static final double LEAST_END_SCORE = 0.3;
    private static final double SURE_SCORE = 0.5;
    /** An outline this much longer than wide shows the fruit's axis by itself. */
    private static final double PLAINLY_LONG = 1.1;

    private static final double MOST_SQUAT = 1.35;
    private static final double DIP_A_RADIUS = 2.4;
    private static final double MOST_DIP = 0.5;
    private static final double SIDE_ON_INSET = 0.3;
    /** An end this much narrower than the other is the stem's. */
    private static final double PLAIN_TAPER = 0.85;
    /** Stem and calyx closer than this share of the diameter mean a fruit on end, which points nowhere. */
    private static final double LEAST_LEVER = 0.12;
    /** A bare stem end must lie this far inside the picture, or its stalk might be outside. */
    private static final double STEM_ROOM_MM = 5;

    private final Picture picture;
    private final SeenFruit fruit;
    private final double mmPerPixel;
    private final List<Detection> defects;
    private final Outline outline;
    private final Outline.Moments moments;
    private final Optional<Box> stem;
    private final Optional<Box> calyx;

    public static View measure(double frame, Picture picture, SeenFruit fruit, double mmPerPixel) {
        return new ViewMeasurer(picture, fruit, mmPerPixel).view(frame);
    }

    private ViewMeasurer(Picture picture, SeenFruit fruit, double mmPerPixel) {
        this.picture = picture;
        this.fruit = fruit;
        this.mmPerPixel = mmPerPixel;
        defects = defects(fruit);
        outline = Outline.find(
                picture,
                fruit.body().box(),
                defects.stream().map(defect -> defect.box().grow(1)).toList());
        moments = outline.moments();
        stem = best(fruit, Role.STEM);
        calyx = best(fruit, Role.CALYX);
    }

    private static Optional<Box> best(SeenFruit fruit, Role role) {
        return fruit.parts(role)
                .filter(part -> part.score() >= LEAST_END_SCORE)
                .max(Comparator.comparingDouble(Detection::score))
                .map(Detection::box);
    }

    private View view(double frame) {
        OptionalDouble byEnds = axisByEnds();
        // An Asian pear is wider than it is long, so its stem lies across the outline's long axis.
        boolean isSquat = moments.elongation() < MOST_SQUAT
                && byEnds.stream().anyMatch(ends -> Math.abs(Math.cos(ends - moments.axisRadians())) < 0.6);
        boolean isLong = moments.elongation() >= PLAINLY_LONG && !isSquat;
        double axis = isLong ? moments.axisRadians() : byEnds.orElse(moments.axisRadians());
        Solid solid = new Solid(outline, axis);
        boolean tapers = isLong && Math.min(solid.taper(), 1 / solid.taper()) < PLAIN_TAPER;
        if ((byEnds.isPresent() && !tapers) ? Math.cos(byEnds.getAsDouble() - axis) < 0 : solid.taper() > 1) {
            axis += Math.PI;
            solid = new Solid(outline, axis);
        }

        return view(frame, solid, tapers ? OptionalDouble.of(endToEnd(solid)) : byEnds, tapers);
    }

    private View view(double frame, Solid solid, OptionalDouble pointing, boolean tapers) {
        return new View(
                frame,
                mmPerPixel,
                outline,
                solid,
                dip(solid),
                pointing.stream()
                        .map(radians -> (720 - Math.toDegrees(radians)) % 360)
                        .findFirst(),
                stemMm(solid, tapers),
                defects.stream()
                        .map(defect -> Patch.of(picture, ground(solid, defect), defect))
                        .toList(),
                new SkinMap(picture, solid),
                Stages.scores(fruit.parts(Role.STAGE)));
    }

    /** From calyx to the stalk's foot; the body's centre stands in for an end that is hidden. */
    private OptionalDouble axisByEnds() {
        double dx = stem.map(box -> Math.max(box.x0(), Math.min(box.x1(), moments.x())))
                        .orElse(moments.x())
                - calyx.map(Box::centreX).orElse(moments.x());
        double dy = stem.map(box -> Math.max(box.y0(), Math.min(box.y1(), moments.y())))
                        .orElse(moments.y())
                - calyx.map(Box::centreY).orElse(moments.y());
        boolean points = Math.hypot(dx, dy) > LEAST_LEVER * fruit.body().box().longSide();
        return points ? OptionalDouble.of(Math.atan2(dy, dx)) : OptionalDouble.empty();
    }

    /** How far in from the blunt end the calyx shows, in radii. */
    private Optional<Double> calyxInset(Solid solid) {
        return calyx.map(box -> solid.alongOf(box.centreX(), box.centreY()) / Math.max(1, solid.diameter() / 2));
    }

    private boolean showsCalyxSideOn(Solid solid) {
        return calyxInset(solid).filter(inset -> inset < SIDE_ON_INSET).isPresent();
    }

    /** A level pear shows its calyx on its outline. The more its stem end dips, the further in the calyx comes. */
    private double dip(Solid solid) {
        return calyxInset(solid)
                .map(inset -> Math.max(0, Math.min(MOST_DIP, DIP_A_RADIUS * inset)))
                .orElse(0.0);
    }

    /** On a tapering fruit the outline places the stem's end better than a curved stalk's box does. */
    private double endToEnd(Solid solid) {
        double[] tip = solid.pixelAt(0.96 * solid.length(), 0);
        // A "calyx" on the flank of a fruit that shows its whole length is a blotch.
        Optional<Box> foot = calyx.filter(box -> showsCalyxSideOn(solid));
        return Math.atan2(
                tip[1] - foot.map(Box::centreY).orElse(moments.y()),
                tip[0] - foot.map(Box::centreX).orElse(moments.x()));
    }

    private OptionalDouble stemMm(Solid solid, boolean tapers) {
        if (stem.isPresent()) {
            Box box = stem.get();
            // A stalk that leaves the picture is at least as long as it looks, but not known to be short.
            boolean isCutOff = box.shareInside(picture.bounds().grow(-1)) < 0.9999;
            double lengthMm = Math.hypot(box.width(), box.height()) * mmPerPixel;
            return isCutOff && lengthMm < FruitMeasurer.LEAST_WHOLE_STEM_MM
                    ? OptionalDouble.empty()
                    : OptionalDouble.of(lengthMm);
        }
        double[] tip = solid.pixelAt(solid.length(), 0);
        boolean liesOnItsSide = tapers || showsCalyxSideOn(solid);
        boolean isInSight = liesOnItsSide
                && picture.bounds().grow(-STEM_ROOM_MM / mmPerPixel).contains(tip[0], tip[1]);
        return isInSight && fruit.parts(Role.STEM).findAny().isEmpty() ? OptionalDouble.of(0) : OptionalDouble.empty();
    }

    /** A blemish beside the calyx is as dark as it is, and would take it in. */
    private Patch.Ground ground(Solid solid, Detection defect) {
        Box hole = calyx.filter(box -> defect.box().shareInside(box) < 0.6).orElse(null);
        return hole == null
                ? solid::holds
                : (x, y) -> solid.holds(x, y)
                        && Math.hypot((x - hole.centreX()) / hole.width(), (y - hole.centreY()) / hole.height()) > 0.5;
    }

    private static List<Detection> defects(SeenFruit fruit) {
        return fruit.parts(Role.DEFECT)
                .filter(defect -> fruit.parts().stream()
                        .noneMatch(other ->
                                explainsAway(other, defect, fruit.body().box())))
                .toList();
    }

    /** A stem or a calyx is never a defect, and a less sure box in or round a blemish is that same blemish. */
    private static boolean explainsAway(Detection other, Detection defect, Box body) {
        double inside = defect.box().shareInside(other.box().grow(2));
        if (other.role() != Role.DEFECT) {
            return other.role() != Role.STAGE && other.score() > defect.score() && inside > 0.6;
        }
        if (defect.box().iou(body) > 0.6) {
            // A box round the whole fruit stands only if the model finds no blemish within it.
            return other.box().iou(body) < 0.3;
        }
        boolean isNested = inside > 0.8 || other.box().shareInside(defect.box().grow(2)) > 0.8;
        return other.score() > defect.score()
                && isNested
                && other.box().iou(body) <= 0.6
                && (defect.score() < SURE_SCORE || defect.kind().equals(other.kind()));
    }
}
