package pearsort.line;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pearsort.Fixtures;
import pearsort.Turntable;
import pearsort.camera.Strip;
import pearsort.camera.Travel;
import pearsort.config.Config;
import pearsort.detect.DetectorPool;
import pearsort.detect.Pass;
import pearsort.detect.Tta;
import pearsort.grade.Program;
import pearsort.grade.Reason;
import pearsort.grade.Verdict;
import pearsort.measure.View;
import pearsort.picture.DefectKind;
import pearsort.picture.Picture;
import pearsort.sim.Crop;
import pearsort.sim.LaneScene;
import pearsort.sim.Rig;
import pearsort.sim.render.Belt;
import pearsort.sim.render.Blemish;
import pearsort.sim.render.Canvas;
import pearsort.sim.render.Clutter;
import pearsort.sim.render.Pear;
import pearsort.sim.render.Pose;
import pearsort.sim.render.Variety;
import pearsort.track.CarrierLedger;
import pearsort.track.LaneGeometry;
import pearsort.track.Passage;
import pearsort.track.Placing;
import pearsort.track.Sight;

/** Fruit pass the camera and get their verdict, through the shipped model and everything up to the word. */
class GradingPassTest {
    private static final Program PROGRAM = Config.defaultProgram();

    /** The ruling on carrier 1, given the camera's picture for each of its five frames. */
    private static Judge.Ruling pass(Travel travel, IntFunction<Picture> frames) {
        return Judge.rule(watch(travel, frames), PROGRAM);
    }

    private static Passage<View> watch(Travel travel, IntFunction<Picture> frames) {
        Strip strip = new Strip(frames.apply(0).bounds(), travel, 0.625);
        LaneGeometry geometry = new LaneGeometry(640, 256, 320, 192, 0, 2);
        CarrierLedger<View> ledger = new CarrierLedger<>(geometry, 5, 1, 0);
        for (int number = 0; number < 5; number++) {
            Picture picture = strip.cut(frames.apply(number));
            List<Pass> passes = Tta.AUTO.passes(number);
            Sight sight = new Sight(
                    1, 0, number, picture, passes, DetectorPool.onStrip(Fixtures.detector(), picture, passes));
            ledger.settle(new Placing(number / 2.0, 0, true), Viewpoint.measure(sight, strip.mmPerPixel()));
        }
        return ledger.takeNext();
    }

    private static Judge.Ruling pass(Crop.Lying... fruit) {
        return pass(Travel.RIGHT, Fixtures.laneFrames(5, carrier -> carrier == 1 ? List.of(fruit) : List.of())::get);
    }

    private static Judge.Ruling onBelt(Travel travel, long seed, BiConsumer<Canvas, Integer> drawing) {
        Belt belt = Belt.any(192, 256, new SplittableRandom(seed));
        int turns = -List.of(Travel.RIGHT, Travel.DOWN, Travel.LEFT, Travel.UP).indexOf(travel);
        return pass(travel, frame -> {
            Canvas canvas = belt.canvas(640, 128 + 96 * frame);
            drawing.accept(canvas, frame);
            return canvas.photograph(0.5, 1.5, new SplittableRandom(frame)).quarterTurns(turns);
        });
    }

    @Test
    void aSoundPearWithItsStemUpIsPackedAndTurnedBy270Degrees() {
        Verdict verdict =
                pass(Fixtures.lying(Fixtures.pear(Variety.COMICE, 72, 1))).verdict();
        assertThat(verdict.grade()).isEqualTo("extra");
        assertThat(verdict.turnDeg()).isCloseTo(270, within(10.0));
    }

    @Test
    void aPearOf140MillimetresAcrossTheLaneIsGraded() {
        Pear pear = LongStream.range(0, 100)
                .mapToObj(seed -> Fixtures.pear(Variety.ABATE, 79, seed))
                .filter(grown -> Math.abs(grown.lengthMm() - 141) < 1)
                .findFirst()
                .orElseThrow();
        Judge.Ruling ruling = pass(Fixtures.lying(pear));
        assertThat(ruling.verdict().outlet()).isEqualTo(1);
        assertThat(ruling.measures().form().lengthMm()).isCloseTo(pear.lengthMm(), within(4.0));
    }

    @Test
    void aPearThatDoesNotRollIsNotPacked() {
        Crop.Lying still = new Crop.Lying(Fixtures.pear(Variety.PACKHAM, 70, 1), new Pose(0, 0, 1.2, -0.1, 0), 0, 0);
        assertThat(pass(still).verdict().reason()).isEqualTo(Reason.NOT_SEEN);
    }

    @Test
    void aPearAcrossTwoCarriersIsNotPacked() {
        Crop.Lying astride = new Crop.Lying(Fixtures.pear(Variety.PACKHAM, 70, 1), new Pose(55, 0, 1.5, 0, 0), 0.02, 0);
        assertThat(pass(astride).verdict().reason()).isEqualTo(Reason.NOT_SEEN);
    }

    @Test
    void aLeafAloneIsAnEmptyCarrier() {
        assertThat(LongStream.range(0, 10)
                        .parallel()
                        .mapToObj(seed -> onBelt(
                                Travel.RIGHT,
                                seed,
                                (canvas, frame) ->
                                        Clutter.leaf(canvas, 128 + 96 * frame, 128, 120, new SplittableRandom(seed)))))
                .allMatch(ruling -> ruling.verdict().reason() == Reason.EMPTY);
    }

    private static Judge.Testimony testimony(Part camera, Crop.Lying fruit) {
        LaneScene scene = new LaneScene(carrier -> carrier == 1 ? List.of(fruit) : List.of(), 1, camera.leanDeg());
        List<Picture> frames = IntStream.range(0, 5)
                .mapToObj(frame -> scene.photograph(128L * frame))
                .toList();
        return new Judge.Testimony(camera, watch(Travel.RIGHT, frames::get));
    }

    @Test
    void halfASquareCentimetreOfRotIsRejected() {
        record Packed(boolean byOneCamera, boolean byThree) {}
        List<Packed> packed = LongStream.range(0, 60)
                .parallel()
                .mapToObj(seed -> Fixtures.lying(Fixtures.pear(
                        List.of(Variety.COMICE, Variety.ROCHA, Variety.PACKHAM).get((int) seed % 3),
                        68,
                        seed,
                        Blemish.spot(DefectKind.ROT, 50))))
                .map(fruit -> Rig.THREE_CAMERAS.stream()
                        .map(camera -> testimony(camera, fruit))
                        .toList())
                .map(cameras -> new Packed(
                        !Judge.rule(cameras.subList(0, 1), PROGRAM).verdict().doNotPack(),
                        !Judge.rule(cameras, PROGRAM).verdict().doNotPack()))
                .toList();

        assertThat(packed).filteredOn(Packed::byThree).isEmpty();
        // One camera above never sees some of the skin at the two ends; see docs/figures.md.
        assertThat(packed).filteredOn(Packed::byOneCamera).hasSizeLessThanOrEqualTo(3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"abate", "forelle", "green", "kaiser", "monster", "red", "williams"})
    void aRealPearKeepsItsDiameterAndGetsItsTurnAtAnySlantAndTravel(String specimen) {
        Turntable pear = new Turntable("pear-" + specimen + "/upright");
        List<Judge.Ruling> passes = IntStream.range(0, 20)
                .parallel()
                .mapToObj(i -> onBelt(
                        List.of(Travel.values()).get(i % 4),
                        i,
                        (canvas, frame) ->
                                pear.paste(canvas, frame / 5.0, 128 + 96 * frame, 128, 1.5, Math.toRadians(37 * i))))
                .toList();
        double[] diameters = passes.stream()
                .mapToDouble(ruling ->
                        ruling.measures() == null ? 0 : ruling.measures().form().diameterMm())
                .toArray();
        double median = Arrays.stream(diameters).sorted().toArray()[10];
        long steady = Arrays.stream(diameters)
                .filter(diameter -> Math.abs(diameter / median - 1) <= 0.03)
                .count();
        long turned = IntStream.range(0, 20)
                .filter(i -> passes.get(i).verdict().turnDeg() != null
                        && Math.abs(Math.IEEEremainder(
                                        37 * i
                                                + pear.leanDeg(4 / 5.0)
                                                + passes.get(i).verdict().turnDeg(),
                                        360))
                                <= 15)
                .count();
        assertThat(steady).isGreaterThanOrEqualTo(18);
        assertThat(turned).isGreaterThanOrEqualTo(18);
    }

    @ParameterizedTest
    @ValueSource(strings = {"abate", "forelle", "green", "kaiser", "monster", "red", "williams"})
    void aRealPearWithRotPaintedOnOneSideIsNotPacked(String specimen) {
        Turntable pear = new Turntable("pear-" + specimen + "/upright");
        Blemish[] rot = {Blemish.spot(DefectKind.ROT, 90)};
        assertThat(IntStream.range(0, 5)
                        .parallel()
                        .mapToObj(i -> onBelt(
                                Travel.RIGHT,
                                i,
                                (canvas, frame) -> pear.paste(
                                        canvas,
                                        frame / 5.0,
                                        128 + 96 * frame,
                                        128,
                                        1.5,
                                        i,
                                        frame == i ? rot : new Blemish[0]))))
                .allMatch(ruling -> ruling.verdict().doNotPack());
    }
}
