package pearsort.measure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import pearsort.Fixtures;
import pearsort.detect.Detection;
import pearsort.picture.Box;
import pearsort.picture.DefectKind;
import pearsort.picture.Picture;
import pearsort.picture.SensorNoise;
import pearsort.sim.render.Blemish;
import pearsort.sim.render.Pear;
import pearsort.sim.render.Pose;
import pearsort.sim.render.Variety;
import pearsort.track.SeenFruit;

class MeasuringTest {
    private static final double[] ONE_TURN = {0, 75, 150, 225, 300};

    private static Measures measure(Pear pear, double... degrees) {
        return FruitMeasurer.measure(ExactViews.rolling(pear, degrees), 5);
    }

    @Property(tries = 60, seed = "1", shrinking = net.jqwik.api.ShrinkingMode.OFF)
    void sizeAndAngleHoldAtAnySlant(
            @ForAll Variety variety,
            @ForAll @IntRange(min = 50, max = 78) int diameter,
            @ForAll @IntRange(max = 359) int heading) {
        Pear pear = Fixtures.pear(variety, diameter, heading);
        Pose pose = new Pose(160, 160, Math.toRadians(heading), 0, heading);
        View view = ExactViews.of(0, pear, pose);
        // One view sees one section of a fruit that is not quite round.
        assertThat(view.diameterMm()).isCloseTo(pear.diameterMm(), withinPercentage(6));
        assertThat(view.lengthMm()).isCloseTo(pear.lengthMm(), within(4.0));
        assertThat(view.volumeMm3()).isCloseTo(pear.volumeMm3(), withinPercentage(10));
        assertThat(Math.IEEEremainder(view.stemAngleDeg().orElseThrow() - pear.stemAngleDeg(pose), 360))
                .isCloseTo(0, within(10.0));
    }

    @Property(tries = 400, seed = "1", shrinking = net.jqwik.api.ShrinkingMode.OFF)
    void anyBoxesOnAnyPictureGiveNumbers(@ForAll long seed) {
        RandomGenerator random = new SplittableRandom(seed);
        Picture picture = SensorNoise.add(
                Fixtures.grey(random.nextInt(1, 200), random.nextInt(1, 200), random.nextInt(256)),
                random.nextInt(3) * 30,
                random);
        Function<String, Detection> anywhere = name -> new Detection(
                name,
                random.nextDouble(0.2, 1),
                Box.around(
                                random.nextDouble(picture.width()),
                                random.nextDouble(picture.height()),
                                Math.exp(random.nextDouble(-2, 6)),
                                Math.exp(random.nextDouble(-2, 6)))
                        .intersect(picture.bounds()),
                Map.of(random.nextBoolean() ? DefectKind.CUT : DefectKind.SCAB, 1.0));
        List<View> views = IntStream.range(0, random.nextInt(1, 4))
                .mapToObj(frame -> ViewMeasurer.measure(
                        frame,
                        picture,
                        new SeenFruit(
                                anywhere.apply("pear"),
                                Stream.of("stem", "calyx", "defect", "defect")
                                        .filter(name -> random.nextBoolean())
                                        .map(anywhere)
                                        .toList()),
                        0.625))
                .toList();
        List<Shot> leaning = views.stream()
                .skip(random.nextInt(3))
                .map(view -> new Shot(view, random.nextDouble(-60, 60)))
                .toList();
        assertThat(FruitMeasurer.measure(views, leaning, 5).toString()).doesNotContain("NaN", "Infinity");
    }

    @Test
    void aRollingFruitIsMeasuredWithinAMillimetre() {
        Pear pear = Fixtures.pear(Variety.PACKHAM, 70, 1);
        Measures measures = measure(pear, ONE_TURN);
        assertThat(measures.form().diameterMm()).isCloseTo(pear.diameterMm(), within(1.0));
        assertThat(measures.form().weightG()).isCloseTo(pear.volumeMm3() / 1000, withinPercentage(4));
        assertThat(measures.skinSeen()).isEqualTo(1);
    }

    @Test
    void twoViewsWithALeafInTheirOutlineWidenTheFruitNoMoreThanAnOvalOneWould() {
        Pear pear = Fixtures.pear(Variety.PACKHAM, 60, 1);
        List<View> views = new ArrayList<>(ExactViews.rolling(pear, ONE_TURN));
        List<View> wider = ExactViews.rolling(Fixtures.pear(Variety.PACKHAM, 72, 1), ONE_TURN);
        views.set(0, wider.get(0));
        views.set(3, wider.get(3));
        assertThat(FruitMeasurer.measure(views, 5).form().diameterMm())
                .isCloseTo(pear.diameterMm(), withinPercentage(6));
    }

    @ParameterizedTest
    @EnumSource(DefectKind.class)
    void eachBlemishCountsOnceAtItsSizeOnTheCurvedSkin(DefectKind kind) {
        Blemish wanted = kind == DefectKind.CUT ? Blemish.cut(22, 1.8) : Blemish.spot(kind, 80);
        ToDoubleFunction<Defect> size = kind == DefectKind.CUT ? Defect::lengthMm : Defect::areaMm2;
        record Outcome(boolean fromAbove, boolean withLeaning) {}
        List<Outcome> right = LongStream.range(0, 20)
                .parallel()
                .mapToObj(seed -> {
                    Pear pear = Fixtures.pear(Variety.ROCHA, 68, seed, wanted, wanted);
                    double truth = Fixtures.lying(pear).truth().defects().stream()
                            .mapToDouble(size)
                            .sum();
                    BiPredicate<Measures, Double> fits =
                            (found, within) -> found.defects().size() == 2
                                    && Math.abs(found.defects().stream()
                                                                    .mapToDouble(size)
                                                                    .sum()
                                                            / truth
                                                    - 1)
                                            < within;
                    List<View> above = ExactViews.rolling(pear, ONE_TURN);
                    return new Outcome(
                            fits.test(FruitMeasurer.measure(above, 5), 0.25),
                            fits.test(FruitMeasurer.measure(above, ExactViews.leaning(pear, ONE_TURN), 5), 0.15));
                })
                .toList();
        // The rest have a blemish at an end, which a fruit that rolls about its axis never shows to a camera above it.
        assertThat(right).filteredOn(Outcome::fromAbove).hasSizeGreaterThanOrEqualTo(14);
        assertThat(right).filteredOn(Outcome::withLeaning).hasSizeGreaterThanOrEqualTo(18);
    }

    /** The same view, had the model been half sure that its blemishes are of this kind. */
    private static Shot halfSure(Shot shot, Map<DefectKind, Double> kinds) {
        return altered(shot, found -> new Detection("defect", 0.55, found.box(), kinds));
    }

    private static Shot altered(Shot shot, UnaryOperator<Detection> change) {
        View view = shot.view();
        List<Patch> patches = view.patches().stream()
                .map(patch -> new Patch(change.apply(patch.detection()), patch.pixels(), patch.area()))
                .toList();
        return new Shot(
                new View(
                        view.frame(),
                        view.mmPerPixel(),
                        view.outline(),
                        view.solid(),
                        view.dip(),
                        view.stemAngleDeg(),
                        view.stemMm(),
                        patches,
                        view.skin(),
                        view.stages()),
                shot.leanDeg());
    }

    @ParameterizedTest
    @CsvSource({"SCAB, 0", "ROT, 1"})
    void aDoubtfulBlemishThatOtherViewsFaceAndDoNotShowCountsOnlyIfItIsRot(DefectKind kind, int count) {
        Pear sound = Fixtures.pear(Variety.WILLIAMS, 68, 3);
        Shot plainest =
                ExactViews.leaning(Fixtures.pear(Variety.WILLIAMS, 68, 3, Blemish.spot(kind, 60)), ONE_TURN).stream()
                        .max(Comparator.comparingDouble(shot -> shot.view().patches().stream()
                                .mapToDouble(Patch::area)
                                .sum()))
                        .orElseThrow();
        List<Shot> leaning = ExactViews.leaning(sound, ONE_TURN).stream()
                .map(shot -> shot.leanDeg() == plainest.leanDeg()
                                && shot.view().frame() == plainest.view().frame()
                        ? halfSure(plainest, Map.of(kind, 1.0))
                        : shot)
                .toList();
        assertThat(FruitMeasurer.measure(ExactViews.rolling(sound, ONE_TURN), leaning, 5)
                        .defects())
                .hasSize(count);
    }

    @ParameterizedTest
    @CsvSource({"0.5, BRUISE", "0.8, ROT"})
    void oneViewOutvotesTheRestOnlyIfItIsNearlySureOfRot(double belief, DefectKind verdict) {
        Pear pear = Fixtures.pear(Variety.WILLIAMS, 68, 3, Blemish.spot(DefectKind.BRUISE, 120));
        List<Shot> leaning = ExactViews.leaning(pear, ONE_TURN).stream()
                .map(shot -> halfSure(shot, Map.of(DefectKind.ROT, belief, DefectKind.BRUISE, 1 - belief)))
                .toList();
        assertThat(FruitMeasurer.measure(ExactViews.rolling(pear, ONE_TURN), leaning, 5)
                        .defects())
                .extracting(Defect::kind)
                .containsExactly(verdict);
    }

    @ParameterizedTest
    @CsvSource({"SCAB, 0, 1", "SCAB, 5, 0", "ROT, 5, 1"})
    void amongManyWeakGuessesAHalfSureBlemishCountsOnlyIfItIsRot(DefectKind kind, int guesses, int count) {
        Pear pear = Fixtures.pear(
                Variety.WILLIAMS,
                68,
                3,
                IntStream.rangeClosed(0, guesses)
                        .mapToObj(i -> Blemish.spot(i == 0 ? kind : DefectKind.OTHER, 60))
                        .toArray(Blemish[]::new));
        UnaryOperator<Shot> unsure = shot -> altered(
                shot,
                found -> new Detection(
                        "defect", found.kinds().containsKey(kind) ? 0.55 : 0.3, found.box(), found.kinds()));
        List<View> above = ExactViews.rolling(pear, ONE_TURN).stream()
                .map(view -> unsure.apply(new Shot(view, 0)).view())
                .toList();
        List<Shot> leaning =
                ExactViews.leaning(pear, ONE_TURN).stream().map(unsure).toList();
        assertThat(FruitMeasurer.measure(above, leaning, 5).defects()).hasSize(count);
    }

    @Test
    void theShareOfSkinSeenShowsWhetherAFruitRolled() {
        Pear pear = Fixtures.pear(Variety.WILLIAMS, 68, 2);
        assertThat(measure(pear, 0, 0, 0, 0, 0).skinSeen()).isCloseTo(0.36, within(0.02));
        assertThat(measure(pear, 0, 0, 180, 180, 180).skinSeen())
                .as("flipped once")
                .isBetween(0.5, 0.75);
    }

    @ParameterizedTest
    @CsvSource({"WHOLE, INTACT", "BROKEN, DAMAGED", "MISSING, MISSING"})
    void theStalkIsTold(Pear.Stem grown, Measures.Stem told) {
        Pear pear = new Pear(new Pear.Order(Variety.WILLIAMS, 66, grown, List.of()), 0.55, new SplittableRandom(4));
        assertThat(measure(pear, ONE_TURN).stem()).isEqualTo(told);
    }

    @Test
    void aStalkIsNotMissingIfItsEndWasNeverSeen() {
        Pear pear = Fixtures.pear(Variety.WILLIAMS, 66, 4);
        View fromBelow = ExactViews.of(0, pear, new Pose(160, 160, 0, -Math.PI / 2, 0));
        View atTheEdge = ExactViews.of(
                0,
                new Pear(
                        new Pear.Order(Variety.WILLIAMS, 66, Pear.Stem.MISSING, List.of()),
                        0.55,
                        new SplittableRandom(4)),
                new Pose(160, 3 + pear.lengthMm() / 1.25, Math.PI / 2, 0, 0));
        assertThat(FruitMeasurer.measure(List.of(fromBelow), 1).stem()).isEqualTo(Measures.Stem.UNSEEN);
        assertThat(FruitMeasurer.measure(List.of(atTheEdge), 1).stem()).isEqualTo(Measures.Stem.UNSEEN);
    }

    @Test
    void colourTellsGreenFromYellowAndFindsBlush() {
        Function<Variety, List<Measures.Colour>> colours = variety -> LongStream.range(0, 6)
                .mapToObj(seed ->
                        measure(Fixtures.pear(variety, 66, seed), ONE_TURN).colour())
                .toList();
        ToDoubleFunction<Variety> hue = variety -> colours.apply(variety).stream()
                .mapToDouble(Measures.Colour::hueDeg)
                .average()
                .orElseThrow();
        assertThat(hue.applyAsDouble(Variety.PACKHAM)).isGreaterThan(62);
        assertThat(hue.applyAsDouble(Variety.NASHI)).isLessThan(57);
        assertThat(colours.apply(Variety.PACKHAM)).allMatch(colour -> colour.blushPercent() < 2);
        assertThat(colours.apply(Variety.RED)).allMatch(colour -> colour.blushPercent() > 80);
    }
}
