package pearsort.camera;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import pearsort.Fixtures;
import pearsort.Needs;
import pearsort.picture.Box;
import pearsort.picture.Picture;
import pearsort.picture.PictureFiles;
import pearsort.sim.Crop;
import pearsort.sim.LaneScene;
import pearsort.sim.render.Belt;
import pearsort.sim.render.Variety;

class PictureHealthTest {
    private static final int BLUE = 0x2c4c94;
    private static final List<Picture> GOOD = Lanes.film(Belt.Style.ROLLERS, BLUE, 60, 48, carrier -> carrier % 7 != 6);

    private static List<Optional<Flaw>> watch(List<Picture> film, double stepMm) {
        PictureHealth health = new PictureHealth(Lanes.MM_PER_PIXEL, Lanes.PITCH_MM);
        return IntStream.range(0, film.size())
                .mapToObj(i -> health.check(film.get(i), i * stepMm))
                .toList();
    }

    private static List<Picture> spoiled(int from, int to, UnaryOperator<Picture> fault) {
        return IntStream.range(0, GOOD.size())
                .mapToObj(i -> i >= from && i < to ? fault.apply(GOOD.get(i)) : GOOD.get(i))
                .toList();
    }

    private static List<Picture> throughH264(Path folder, List<Picture> film) throws IOException {
        try (Reel reel = Reel.open(Fixtures.video(folder.resolve("film.mp4"), film))) {
            return film.stream().map(frame -> reel.next().orElseThrow()).toList();
        }
    }

    @ParameterizedTest
    @EnumSource(Belt.Style.class)
    void noBeltTripsItAsItFillsAndEmpties(Belt.Style style) {
        int[] colours = {BLUE, 0x18181a, 0x888c90, 0xdcdcd8, 0x286048};
        double[] steps = {60, 120, 47};
        for (int i = 0; i < colours.length; i++) {
            double stepMm = steps[(i + List.of(Belt.Style.values()).indexOf(style)) % steps.length];
            long first = i % 2 == 0 ? -9 : 6;
            List<Picture> film = Lanes.film(
                    style, colours[i], stepMm, (int) (18 * 120 / stepMm), carrier -> carrier >= first && carrier < 10);
            assertThat(watch(film, stepMm)).as("%06x", colours[i]).containsOnly(Optional.empty());
        }
    }

    @Test
    void theSimulatedLaneDoesNotTripItWhenTheHopperRunsDry() {
        Crop crop = new Crop(Variety.WILLIAMS, 3);
        LaneScene scene =
                new LaneScene(carrier -> carrier < 12 || carrier % 7 == 0 ? crop.load(1, carrier) : List.of(), 128);
        assertThat(watch(
                        LongStream.range(0, 60)
                                .mapToObj(i -> scene.photograph(128 * i))
                                .toList(),
                        60))
                .containsOnly(Optional.empty());
    }

    @Test
    void aStoppedBeltIsNotFrozen() {
        assertThat(watch(Collections.nCopies(50, GOOD.get(0)), 0)).containsOnly(Optional.empty());
    }

    @ParameterizedTest
    @EnumSource(Belt.Style.class)
    void anEmptyBeltAtTheSamePhaseIsNotFrozenEvenWithoutNoise(Belt.Style style) {
        Picture empty = Lanes.film(style, 0x888c90, 0, 1, carrier -> false).get(0);
        assertThat(watch(Collections.nCopies(20, empty), 120)).containsOnly(Optional.empty());
    }

    @Test
    void compressionNeitherTripsItNorHidesAFreeze(@TempDir Path folder) throws IOException {
        List<Optional<Flaw>> flaws = watch(throughH264(folder, spoiled(20, 36, frame -> GOOD.get(19))), 60);
        assertThat(flaws.subList(0, 20)).containsOnly(Optional.empty());
        assertThat(flaws.subList(21, 36)).containsOnly(Optional.of(Flaw.FROZEN));
        assertThat(flaws.subList(36, 48)).containsOnly(Optional.empty());
    }

    static Stream<Arguments> faults() {
        return Stream.of(
                fault("no light", Flaw.DARK, frame -> Lanes.lit(frame, 0.03, 0)),
                fault("one lamp of three", Flaw.DARK, frame -> Lanes.lit(frame, 0.35, 0)),
                fault("twice the exposure", Flaw.WASHED_OUT, frame -> Lanes.lit(frame, 2.2, 0)),
                fault("sunlight", Flaw.WASHED_OUT, frame -> Lanes.lit(frame, 5, 20)),
                fault("mist", Flaw.WASHED_OUT, frame -> Lanes.lit(frame, 0.4, 130)),
                fault("out of focus", Flaw.BLURRED, frame -> frame.blur(3.5)),
                fault("long exposure", Flaw.BLURRED, frame -> Lanes.smeared(frame, 14)),
                fault("frozen", Flaw.FROZEN, frame -> GOOD.get(11)));
    }

    private static Arguments fault(String name, Flaw flaw, UnaryOperator<Picture> change) {
        return Arguments.of(name, flaw, change);
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("faults")
    void aFaultIsNamedAtOnceForAsLongAsItLasts(String name, Flaw flaw, UnaryOperator<Picture> change) {
        List<Optional<Flaw>> flaws = watch(spoiled(12, 40, change), 60);
        assertThat(flaws.subList(0, 12)).containsOnly(Optional.empty());
        assertThat(flaws.subList(12, 40)).containsOnly(Optional.of(flaw));
        assertThat(flaws.subList(40, 48)).containsOnly(Optional.empty());
    }

    @ParameterizedTest
    @CsvSource({"320, 128, 16, 0", "130, 100, 24, 0.15", "450, 128, 110, 0"})
    void aSplashIsNamedWithinSevenCarriersAndClearsWhenWiped(int x, int y, int radius, double through) {
        List<Optional<Flaw>> flaws = watch(spoiled(0, 30, frame -> Lanes.splashed(frame, x, y, radius, through)), 60);
        assertThat(flaws.subList(14, 30)).containsOnly(Optional.of(Flaw.FOULED));
        assertThat(flaws.subList(36, 48)).containsOnly(Optional.empty());
    }

    @Test
    void aSplashBesideTheFruitsPathIsLetBe() {
        assertThat(watch(spoiled(0, 48, frame -> Lanes.splashed(frame, 320, 24, 22, 0)), 60))
                .containsOnly(Optional.empty());
    }

    @ParameterizedTest
    @CsvSource({"16, false", "56, true"})
    void aFruitsEndThatReachesALittleFurtherInOnePlaceIsNoDirtInTheNext(int rows, boolean isFouled) {
        Fouling fouling = new Fouling(24);
        boolean hasSeemedFouled = false;
        for (int frame = 0; frame < 24; frame++) {
            Picture picture = Fixtures.grey(640, 256, 60);
            for (int y = 100; frame % 2 == 0 && y < 100 + rows; y++) {
                Arrays.fill(picture.bgr(), (y * 640 + 288) * 3, (y * 640 + 352) * 3, (byte) 180);
            }
            hasSeemedFouled |= fouling.isFouled(Cells.of(picture), 12);
        }
        assertThat(hasSeemedFouled).isEqualTo(isFouled);
    }

    @Test
    void aLampThatFadesSlowlyIsNotLearnedAsNormal() {
        List<Picture> film = IntStream.range(0, 96)
                .mapToObj(i -> Lanes.lit(GOOD.get(i % 48), 1 - 0.007 * i, 0))
                .toList();
        assertThat(watch(film, 60).subList(85, 96)).containsOnly(Optional.of(Flaw.DARK));
    }

    @Test
    void lightThatWasWrongFromTheStartShowsOnTheFruit() {
        Box fruit = new Box(275, 70, 365, 190);
        assertThat(PictureHealth.checkFruit(GOOD.get(0), fruit)).isEmpty();
        assertThat(PictureHealth.checkFruit(Lanes.lit(GOOD.get(0), 0.18, 0), fruit))
                .contains(Flaw.DARK);
        assertThat(PictureHealth.checkFruit(Lanes.lit(GOOD.get(0), 2.5, 0), fruit))
                .contains(Flaw.WASHED_OUT);
    }

    @Test
    void photographsOfARealLinePassUntilTheyAreBlurred() {
        List<Picture> photos = PictureFiles.list(Needs.shared("data/photos/images/val")).stream()
                .filter(file -> file.getFileName().toString().startsWith("line-"))
                .map(file -> PictureFiles.read(file).fitWithin(400))
                .toList();
        assertThat(photos).isNotEmpty().allSatisfy(photo -> {
            assertThat(watch(List.of(photo), 0)).containsOnly(Optional.empty());
            assertThat(watch(List.of(photo.blur(4)), 0)).containsOnly(Optional.of(Flaw.BLURRED));
        });
    }
}
