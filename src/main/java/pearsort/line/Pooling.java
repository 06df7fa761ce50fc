package pearsort.line;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import pearsort.measure.Defect;
import pearsort.measure.FruitMeasurer;
import pearsort.measure.Measures;
import pearsort.measure.Ripeness;
import pearsort.measure.Shot;

/** Puts together what several cameras measured of one fruit. */
final class Pooling {
    /** Two cameras' blemishes of one kind are one blemish if their sizes are within this factor. */
    private static final double LIKE_SIZE = 2;

    private static final List<Measures.Stem> STEMS_BY_EVIDENCE =
            List.of(Measures.Stem.UNSEEN, Measures.Stem.MISSING, Measures.Stem.DAMAGED, Measures.Stem.INTACT);

    private Pooling() {}

    /** Leaning cameras' views join the leading camera's; every other camera measures the fruit by itself. */
    static Measures of(List<Judge.Testimony> cameras) {
        List<Shot> leaning = cameras.stream()
                .filter(camera -> camera.part().leans())
                .flatMap(camera -> camera.passage().views().stream()
                        .map(view -> new Shot(view, camera.part().leanDeg())))
                .toList();
        List<Judge.Testimony> upright =
                cameras.stream().filter(camera -> !camera.part().leans()).toList();
        List<Measures> measured = upright.stream()
                .map(camera -> FruitMeasurer.measure(
                        camera.passage().views(),
                        camera.part().leads() ? leaning : List.of(),
                        camera.passage().due()))
                .toList();
        return of(upright.stream().map(Judge.Testimony::part).toList(), measured);
    }

    static Measures of(List<Part> parts, List<Measures> measured) {
        List<Defect> defects = new ArrayList<>();
        double skinSeen = 0;
        int leader = 0;
        for (int i = 0; i < parts.size(); i++) {
            Measures one = measured.get(i);
            boolean adds = parts.get(i).seesOtherSkin();
            addDefects(defects, one.defects(), adds ? List.of() : defects);
            skinSeen = adds ? Math.min(1, skinSeen + one.skinSeen()) : Math.max(skinSeen, one.skinSeen());
            leader = parts.get(i).leads() ? i : leader;
        }
        Measures lead = measured.get(leader);
        Double angle = lead.stemAngleDeg();
        if (angle != null && parts.get(leader).isMirrored()) {
            angle = (360 - angle) % 360;
        }
        // A view can hide or shorten a stalk, but never lengthen it.
        Measures.Stem stem = measured.stream()
                .map(Measures::stem)
                .max(Comparator.comparingInt(STEMS_BY_EVIDENCE::indexOf))
                .orElseThrow();
        return new Measures(
                lead.form(),
                lead.colour(),
                stem,
                angle,
                List.copyOf(defects),
                skinSeen,
                Ripeness.vote(measured.stream().map(Measures::stages)));
    }

    /** Of a blemish that both saw, the larger measure is kept: the other camera had it at a slant. */
    private static void addDefects(List<Defect> all, List<Defect> found, List<Defect> mayBeSame) {
        List<Defect> unmatched = new ArrayList<>(mayBeSame);
        for (Defect defect : found) {
            Optional<Defect> same = unmatched.stream()
                    .filter(known -> known.kind() == defect.kind() && unlikeness(known, defect) <= Math.log(LIKE_SIZE))
                    .min(Comparator.comparingDouble(known -> unlikeness(known, defect)));
            same.ifPresent(unmatched::remove);
            same.ifPresent(all::remove);
            all.add(same.filter(known -> known.areaMm2() > defect.areaMm2()).orElse(defect));
        }
    }

    private static double unlikeness(Defect a, Defect b) {
        return Math.abs(Math.log(a.areaMm2() / b.areaMm2()));
    }
}
