package pearsort.track;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import pearsort.detect.Detection;
import pearsort.picture.Box;
import pearsort.picture.Picture;

class TrackingTest {
    private static final LaneGeometry LANE = new LaneGeometry(640, 256, 320, 192, 0, 2);

    private static Detection found(String name, double centreX, double centreY, double width, double height) {
        return new Detection(name, 0.9, Box.around(centreX, centreY, width, height), Map.of());
    }

    /** What carrier 5 is taken to hold, given fruit at these offsets from its centre in every frame. */
    private static Passage.Load load(double width, double... offsets) {
        CarrierLedger<Object> ledger = new CarrierLedger<>(LANE, 5, 5, 0);
        for (long frame = 0; frame <= 12; frame++) {
            double centre = LANE.centreX(5, frame / 2.0);
            List<Detection> fruit = Arrays.stream(offsets)
                    .mapToObj(offset -> found("pear", centre + offset, 128, width, 140))
                    .map(pear -> pear.at(pear.box().intersect(new Box(0, 0, 640, 256))))
                    .filter(pear -> pear.box().area() > 0)
                    .toList();
            assertThat(ledger.isNextComplete()).isFalse();
            ledger.settle(
                    new Placing(frame / 2.0, (frame + 1) / 2.0, true),
                    Sighting.of(
                            new Sight(1, 0, (double) frame, Picture.black(640, 256), List.of(), fruit), seen -> seen));
        }
        assertThat(ledger.isNextComplete()).isTrue();
        return ledger.takeNext().load();
    }

    @Test
    void aCarrierIsNamedForWhatLiesOnIt() {
        assertThat(load(110)).isEqualTo(Passage.Load.EMPTY);
        assertThat(load(110, -192, 192)).isEqualTo(Passage.Load.EMPTY);
        assertThat(load(110, -192, 10, 192)).isEqualTo(Passage.Load.ONE_FRUIT);
        assertThat(load(100, -45, 45)).isEqualTo(Passage.Load.SEVERAL_FRUIT);
        assertThat(load(110, 90)).isEqualTo(Passage.Load.BETWEEN_CARRIERS);
        assertThat(load(110, -102)).isEqualTo(Passage.Load.BETWEEN_CARRIERS);
    }

    @Test
    void aFruitThatItsNeighbourLiesOverIsNotAlone() {
        assertThat(load(170, 10, 140)).isEqualTo(Passage.Load.SEVERAL_FRUIT);
    }

    @Test
    void partsGoToTheirOwnFruitAndAStalkAloneCutsNothingOff() {
        Detection stalk = found("stem", 100, 30, 10, 60);
        Detection spot = found("defect", 215, 128, 10, 10);
        List<SeenFruit> fruit = SeenFruit.group(List.of(
                found("pear", 100, 128, 110, 140),
                found("pear", 220, 128, 110, 140),
                stalk,
                spot,
                found("stem", 500, 30, 10, 40)));
        assertThat(fruit).extracting(SeenFruit::parts).containsExactly(List.of(stalk), List.of(spot));
        assertThat(fruit.get(0).isWhole(new Box(0, 0, 640, 256))).isTrue();
    }

    @Property(tries = 300, seed = "1")
    void everyCarrierIsLookedAtInExactlyItsOwnFrames(
            @ForAll @IntRange(min = 200, max = 1500) int width,
            @ForAll @DoubleRange(max = 1) double datumShare,
            @ForAll @DoubleRange(min = -5, max = 5) double offset,
            @ForAll @IntRange(min = 1, max = 7) int perCarrier) {
        LaneGeometry lane = new LaneGeometry(width, 256, datumShare * width, 192, offset, perCarrier);
        long far = 1L << 24;
        double[] positions = LongStream.range(-100, 100)
                .mapToDouble(frame -> far + frame / (double) perCarrier)
                .filter(position -> lane.carriersAt(position).anyMatch(carrier -> carrier == far))
                .toArray();
        assertThat(positions).hasSize(lane.placesInView());
        assertThat(positions[positions.length - 1] - far).isCloseTo(lane.lastPlace(), within(1e-6));
        assertThat(Arrays.stream(positions).map(position -> lane.centreX(far, position)))
                .allMatch(x -> x >= -0.01 && x <= width + 0.01);
    }

    @Test
    void fruitToOneSideInARowAreADriftAndScatteredOnesAreNot() {
        Function<double[], Boolean> drifts = offsets -> {
            Drift drift = new Drift();
            return Arrays.stream(offsets)
                    .mapToObj(offset -> new Passage<>(1, List.of(new Look<>(null, 0, 0, 1, offset, "view")), null))
                    .map(drift::observe)
                    .reduce(false, Boolean::logicalOr);
        };
        assertThat(drifts.apply(new double[] {0.2, 0.3, 0.25, 0.2, 0.3})).isTrue();
        assertThat(drifts.apply(new double[] {0.5, -0.5, 0.5, -0.5, 0.5})).isTrue();
        assertThat(drifts.apply(new double[] {0.2, 0.3, 0.05, 0.2, 0.3, 0.3, -0.3, -0.2, 0.3}))
                .isFalse();
    }
}
