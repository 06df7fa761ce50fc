package pearsort.track;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import pearsort.detect.Detection;
import pearsort.picture.Box;

class TrackingTest {
    private static final LaneGeometry LANE = new LaneGeometry(640, 256, 320, 192, 0, 2);
    private static final long MS = 1_000_000;

    private static Detection found(String name, double centreX, double centreY, double width, double height) {
        return new Detection(name, 0.9, Box.around(centreX, centreY, width, height), Map.of());
    }

    /** What carrier 5 is taken to hold, given fruit at these offsets from its centre in every frame. */
    private static Passage.Load load(double width, double... offsets) {
        CarrierLedger<Object> ledger = new CarrierLedger<>(LANE, 5);
        for (long frame = 12; frame >= 0; frame--) {
            double centre = LANE.centreX(5, frame);
            List<Detection> fruit = Arrays.stream(offsets)
                    .mapToObj(offset -> found("pear", centre + offset, 128, width, 140))
                    .map(pear -> pear.at(pear.box().intersect(new Box(0, 0, 640, 256))))
                    .filter(pear -> pear.box().area() > 0)
                    .toList();
            assertThat(ledger.isNextComplete()).isFalse();
            ledger.settle(frame, Look.allIn(frame, 0, SeenFruit.group(fruit), LANE, seen -> seen));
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
        long[] frames = LongStream.range(0, 400)
                .filter(frame -> lane.carriersIn(frame).anyMatch(carrier -> carrier == 20))
                .toArray();
        assertThat(frames)
                .hasSize(lane.looksAtEachCarrier())
                .startsWith(lane.firstFrame(20))
                .endsWith(lane.lastFrame(20));
        assertThat(Arrays.stream(frames).mapToDouble(frame -> lane.centreX(20, frame)))
                .allMatch(x -> x >= 0 && x <= width);
    }

    @Test
    void aFrameIsProvenOnlyByCountsReadBeforeAndAfterIt() {
        TriggerTie tie = new TriggerTie(false);
        tie.counted(80 * MS, 81 * MS, 0);
        tie.exposed(0, 100 * MS);
        tie.counted(95 * MS, 101 * MS, 1);
        assertThat(tie.isProven(0)).isFalse();
        tie.counted(110 * MS, 111 * MS, 1);
        assertThat(tie.isProven(0)).isTrue();
        assertThat(tie.doubt()).isEmpty();
    }

    @Test
    void aMissedPulseIsFoundAndNothingAfterItIsProven() {
        TriggerTie tie = new TriggerTie(false);
        tie.counted(110 * MS, 111 * MS, 1);
        tie.exposed(0, 160 * MS);
        tie.counted(170 * MS, 171 * MS, 2);
        assertThat(tie.isProven(0)).isFalse();
        assertThat(tie.doubt().orElseThrow()).contains("missed a pulse");
    }

    @Test
    void aFrameWithoutAPulseIsFound() {
        TriggerTie tie = new TriggerTie(false);
        tie.exposed(0, 100 * MS);
        tie.counted(500 * MS, 501 * MS, 0);
        assertThat(tie.doubt().orElseThrow()).contains("more frames");
    }
}
