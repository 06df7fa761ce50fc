package pearsort.measure;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import pearsort.picture.Box;
import pearsort.picture.DefectKind;

/**
 * Works out which spots in a fruit's views are the same blemish. Adding them all up would count one several times, and
 * the largest single view would miss the far side. So each is put on the turning fruit, and those that land together
 * are one.
 */
final class SpotMatcher {
    /** How far apart two sightings of one small blemish may land. */
    private static final double TOLERANCE_MM = 10;
    /** A blemish that faces a camera this well should be found, and one that faces it less than this need not be. */
    private static final double PLAIN_SIGHT = 0.8;

    private static final double POOR_SIGHT = 0.5;
    private static final double MISFIT_AN_ABSENCE = 0.7;
    private static final double ON_THE_LINE_MM = 4;
    /** Over the views that show a blemish or should, with 0 for those that do not. */
    private static final double LEAST_MEAN_SCORE = 0.4;

    private static final double LEAST_MEAN_SCORE_OF_ROT = 0.33;

    /** Any blemish but rot needs up to this much more on a fruit whose skin misleads the model. */
    private static final double MOST_MARGIN = 0.2;
    /** In that mean, against 1 for a view that faces the blemish: of one that shows it at a slant, and of one that misses it beside the calyx. */
    private static final double LEAST_SAY = 0.3;

    private static final double SAY_BESIDE_CALYX = 0.25;
    private static final double SURE_SCORE = 0.55;

    private final List<Side> sides;
    private final double[] turned;
    private final List<Sightings> blemishes = new ArrayList<>();
    private double misfit;

    SpotMatcher(List<Side> sides, Roll roll) {
        this.sides = sides;
        turned = roll.turned();
        List<PlacedSpot> sightings = new ArrayList<>();
        for (int view = 0; view < turned.length; view++) {
            for (Spot spot : sides.get(view).spots()) {
                sightings.add(new PlacedSpot(view, spot, turned[view]));
            }
        }
        sightings.sort(Comparator.comparingDouble(sighting -> -sighting.spot().weight()));
        sightings.forEach(this::place);
        blemishes.forEach(this::countAbsences);
    }

    private void place(PlacedSpot sighting) {
        Sightings home = null;
        double nearest = 1;
        for (Sightings blemish : blemishes) {
            double gap = gap(blemish.best(), sighting, nearest);
            if (gap < nearest && !showsBoth(blemish, sighting)) {
                nearest = gap;
                home = blemish;
            }
        }
        // The middle of what is visible of a long blemish is not the same place from view to view.
        double trust = home == null ? 1 : 1 / (1 + Math.pow(sighting.spot().lengthMm() / 15, 2));
        misfit += sighting.spot().detection().score() * nearest * trust;
        if (home == null) {
            home = new Sightings();
            blemishes.add(home);
        }
        home.add(sighting);
    }

    /** Below 1 for one blemish. It is worked out no further than to know that it is above {@code enough}. */
    private static double gap(PlacedSpot best, PlacedSpot other, double enough) {
        // Near the rim a spot's place is vague, and so is the centre of a large one that is partly hidden.
        double tolerance = TOLERANCE_MM
                + 0.3 * best.spot().lengthMm()
                + 8 * (1 - Math.min(other.spot().facing(), best.spot().facing()));
        double apart = best.distanceTo(other.point()) / tolerance;
        return apart >= enough
                ? apart
                : apart + 0.25 * unlikeness(best.spot(), other.spot()) + sizeGap(best.spot(), other.spot());
    }

    /** Two spots of one view are two blemishes, unless one lies in the other. */
    private static boolean showsBoth(Sightings blemish, PlacedSpot sighting) {
        Box box = sighting.spot().detection().box();
        for (PlacedSpot known : blemish.all()) {
            Box other = known.spot().detection().box();
            if (known.view() == sighting.view()
                    && Math.max(box.shareInside(other), other.shareInside(box)) < 0.6
                    && !(known.spot().is(DefectKind.CUT) && known.distanceTo(sighting.point()) < ON_THE_LINE_MM)) {
                return true;
            }
        }
        return false;
    }

    /** 0 for the same kind, up to 1. */
    private static double unlikeness(Spot a, Spot b) {
        double sum = 0;
        for (Map.Entry<DefectKind, Double> kind : a.detection().kinds().entrySet()) {
            sum += Math.max(0, kind.getValue() - b.detection().kinds().getOrDefault(kind.getKey(), 0.0));
        }
        return sum;
    }

    /** 0 for the same area, up to 1. Sizes tell two blemishes apart only where both face the camera, and two cuts never. */
    private static double sizeGap(Spot a, Spot b) {
        return a.is(DefectKind.CUT) && b.is(DefectKind.CUT)
                ? 0
                : Math.pow(Math.min(a.facing(), b.facing()), 2)
                        * Math.min(1, Math.abs(Math.log(a.areaMm2() / b.areaMm2())));
    }

    /** From 0 to 1: how surely this view should show the blemish. */
    private double due(Sightings blemish, int view) {
        PlacedSpot best = blemish.best();
        double facing = Linear.dot(sides.get(view).gaze(), best.spot().centre().normal(best.turned() - turned[view]));
        return Math.max(0, Math.min(1, (facing - POOR_SIGHT) / (PLAIN_SIGHT - POOR_SIGHT)));
    }

    private void countAbsences(Sightings blemish) {
        for (int view = 0; view < turned.length; view++) {
            misfit += blemish.scoreIn(view) > 0
                    ? 0
                    : MISFIT_AN_ABSENCE
                            * due(blemish, view)
                            * blemish.best().spot().detection().score();
        }
    }

    /** How badly this roll explains the spots. */
    double misfit() {
        return misfit;
    }

    List<Defect> defects() {
        double margin = Math.min(MOST_MARGIN, falseAlarms());
        return blemishes.stream()
                .filter(blemish -> (blemish.isPlainlyRot() || isBelieved(blemish, margin)) && !blemish.isStalkOrCalyx())
                .map(Sightings::defect)
                .toList();
    }

    /** The scores, for each view, of what faces a camera and is not believed. Patchy russet has the model guess all over the fruit. */
    private double falseAlarms() {
        return blemishes.stream()
                        .filter(blemish -> !isBelieved(blemish, 0))
                        .flatMap(blemish -> blemish.all().stream())
                        .map(PlacedSpot::spot)
                        .filter(spot -> spot.facing() > POOR_SIGHT)
                        .mapToDouble(spot -> spot.detection().score())
                        .sum()
                / turned.length;
    }

    /** Russet and shade look like a blemish from one direction, and a blemish does from all that face it. */
    private boolean isBelieved(Sightings blemish, double margin) {
        // The model often takes a blemish beside the calyx for a part of it.
        Spot best = blemish.best().spot();
        double excuse = best.centre().isAtCalyxEnd() && best.detection().score() > SURE_SCORE ? SAY_BESIDE_CALYX : 1;
        double scores = 0;
        double views = 0;
        for (int view = 0; view < turned.length; view++) {
            double score = blemish.scoreIn(view);
            double say = score > 0 ? Math.max(due(blemish, view), LEAST_SAY) : due(blemish, view) * excuse;
            scores += say * score;
            views += say;
        }
        return scores / views
                        >= (blemish.kind() == DefectKind.ROT ? LEAST_MEAN_SCORE_OF_ROT : LEAST_MEAN_SCORE + margin)
                && blemish.all().stream().anyMatch(sighting -> sighting.spot().isConvincing());
    }
}
