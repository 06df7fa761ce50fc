package pearsort.plc.st;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.IntConsumer;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pearsort.plc.CommandWord;
import pearsort.plc.PlainResult;
import pearsort.plc.Tag;
import pearsort.plc.files.PlcFiles;
import pearsort.sim.plc.PlcProgram;

/** What the PLC's program must do, in whichever language and on whichever runtime a subclass gives it. */
abstract class Scenarios {
    private static final Tag.Lane LANE = Tag.Lane.of(1, 16);
    private static final Tag.Plain PLAIN = Tag.Plain.of(1);
    private static final int FALLBACK = 4;

    private final List<StPlc> started = new ArrayList<>();
    private long beat;

    abstract StPlc load(Map<String, String> files) throws IOException;

    private Rig rig(boolean isPlain, long start) throws IOException {
        started.add(load(new PlcFiles(1, 16, isPlain).all()));
        return new Rig(started.get(started.size() - 1), start);
    }

    @AfterEach
    void stop() {
        started.forEach(StPlc::close);
    }

    /** Armed and ready, with carrier 0 at the datum. */
    private Rig sorting(int sensorTolerance) throws IOException {
        Rig rig = rig(false, -512).setUp("SensorTolerance", sensorTolerance);
        runTo(rig, -128, 16);
        rig.set(LANE.state(), 1);
        rig.set(LANE.arm(), 1);
        runTo(rig, 0, 16);
        assertThat(rig.is("FeedPermit")).isTrue();
        return rig;
    }

    /** In cycles of 4 ms, with the daemon alive. */
    private void runTo(Rig rig, long position, int ticksACycle) {
        while (rig.position != position) {
            rig.set(Tag.VISION_BEAT, ++beat);
            rig.scan((int) Math.max(-ticksACycle, Math.min(ticksACycle, position - rig.position)), 4);
        }
    }

    private static void command(Rig rig, int carrier, int outlet, int turn, int reason) {
        rig.set(
                LANE.command(carrier),
                new CommandWord(carrier, (int) rig.get(Tag.EPOCH) % 8, outlet, turn, reason, reason > 0).encode());
    }

    @ParameterizedTest
    @CsvSource({"false, 1", "true, 2"})
    void itAgreesWithTheSimulatedPlcThroughReversalsWrapsEpochsAndBadWords(boolean isPlain, long seed)
            throws IOException {
        RandomGenerator random = new SplittableRandom(seed);
        long start = (1L << 32) - 256 * 150 + 77;
        Rig rig = rig(isPlain, start);
        Map<Long, CommandWord> ejected = new TreeMap<>();
        List<Long> pictures = new ArrayList<>();
        PlcProgram model =
                new PlcProgram(new PlcProgram.Layout(1, 16, 12, 2, FALLBACK), start, 1, new PlcProgram.Machine() {
                    @Override
                    public void triggerCamera(int lane, long position, long nanos) {
                        pictures.add(rig.position);
                    }

                    @Override
                    public void eject(int lane, long carrier, CommandWord word) {
                        ejected.put(carrier, word);
                    }
                });
        BiConsumer<Tag, Long> write = (tag, value) -> {
            rig.set(tag, value);
            model.set(tag, value);
        };
        List<Tag> tags = (isPlain ? Tag.allPlain(1) : Tag.all(1, 16))
                .stream().filter(tag -> !tag.equals(Tag.PLC_BEAT)).toList();
        long[] millis = {0};
        IntConsumer move = ticks -> {
            rig.scan(ticks, 10);
            millis[0] += 10;
            model.scan(rig.position, millis[0] * 1_000_000);
        };
        move.accept(0);
        for (int step = 0; step < 2400; step++) {
            int epoch = (int) model.get(Tag.EPOCH);
            if (step % 300 == 0) {
                write.accept(LANE.arm(), step + 1L);
            } else if (step % 700 == 550) {
                rig.plc.set("GuardsClosed", 0);
                rig.scan(0, 0);
                rig.plc.set("GuardsClosed", 1);
                model.newEpoch();
            } else {
                long carrier = rig.position / 256 - random.nextInt(-6, 15);
                int reason = new int[] {0, 0, 0, 1, 8, 10}[random.nextInt(6)];
                CommandWord word = new CommandWord(
                        (int) (carrier % 4096),
                        (epoch + random.nextInt(10) / 9) % 8,
                        reason >= 8 ? FALLBACK : random.nextInt(4),
                        random.nextBoolean() ? 127 : random.nextInt(120),
                        reason,
                        reason > 0);
                (isPlain ? PlainResult.fields(PLAIN, word) : Map.of(LANE.command(carrier), word.encode()))
                        .forEach(write);
                if (isPlain) {
                    write.accept(PLAIN.valid(), random.nextLong(2));
                }
            }
            write.accept(LANE.state(), step % 200 < 170 ? 1 + step % 2L : step % 2 * 3L);
            if (step % 800 < 700 && step % 5 == 1) {
                write.accept(Tag.VISION_BEAT, (long) step);
            }
            move.accept(0);
            move.accept(0);
            move.accept(step % 160 < 150 ? random.nextInt(100) : -random.nextInt(100));
            for (Tag tag : tags) {
                assertEquals(model.get(tag), rig.get(tag), tag.name() + " at step " + step);
            }
        }
        assertThat(rig.pictures).isEqualTo(pictures).hasSizeGreaterThan(400);
        Map<Long, Integer> outlets = new TreeMap<>();
        rig.pulses.stream()
                .filter(pulse -> pulse.station() > 0)
                .forEach(pulse -> outlets.putIfAbsent(pulse.position() / 256 - 12 - pulse.station(), pulse.station()));
        // A new epoch also gives the fallback a pulse for carriers that are gone or empty, which harms nothing.
        ejected.forEach((carrier, word) -> assertThat(outlets.get(carrier))
                .as("carrier " + carrier)
                .isEqualTo(word.reason() == 8 ? null : word.outlet()));
        assertThat(ejected.values()).extracting(CommandWord::reason).contains(0, 1, 8, 10, 15);
        assertThat(rig.position).isGreaterThan(1L << 32);
    }

    @ParameterizedTest
    @CsvSource({"2, 20", "16, 160"})
    void aStationActsEarlyByTheWayThatTheBeltGoesInItsLead(int ticksACycle, int leadTicks) throws IOException {
        Rig rig = sorting(0).setUp("LeadMs[2]", 40).setUp("StationAt[0]", 256 * 13);
        command(rig, 0, 2, 47, 0);
        runTo(rig, 256 * 12, 16);
        rig.pulses.clear();
        runTo(rig, 256 * 14, ticksACycle);
        assertThat(rig.pulses)
                .filteredOn(pulse -> pulse.station() != FALLBACK)
                .containsExactly(new Rig.Pulse(0, 256 * 13, 141), new Rig.Pulse(2, 256 * 14 - leadTicks, 141));
    }

    @Test
    void eachFruitIsCountedAtItsOutletAndAnEmptyCarrierGetsNoPulse() throws IOException {
        Rig rig = sorting(0);
        rig.plc.set("PearsortKept.Lane1.Outlet[1]", 1000);
        command(rig, 0, 1, 127, 0);
        command(rig, 1, FALLBACK, 127, 8);
        command(rig, 2, FALLBACK, 127, 9);
        command(rig, 3, 9, 127, 0);
        runTo(rig, 256 * 15, 16);
        long before = rig.plc.get("PearsortKept.Lane1.NoVerdict");
        rig.pulses.clear();
        runTo(rig, 256 * 19, 16);
        assertThat(rig.pulses).extracting(Rig.Pulse::position).containsExactly(256L * 18, 256L * 19);
        assertThat(Stream.of("Outlet[1]", "Outlet[4]", "NoVerdict")
                        .map(count -> rig.plc.get("PearsortKept.Lane1." + count)))
                .as("the word for an outlet that is not there became the PLC's own")
                .containsExactly(1001L, 1L, before + 1);
    }

    @Test
    void aStartHomesOnTheSensorWithANewEpochAndDoesNotArmByItself() throws IOException {
        Rig rig = rig(false, 120).setUp("SensorTolerance", 32);
        rig.plc.set("PearsortKept.LastEpoch", 32760);
        rig.set(LANE.arm(), 5);
        rig.gearing = 0.9;
        runTo(rig, 248, 8);
        assertThat(rig.get(Tag.EPOCH)).isZero();
        runTo(rig, 256, 8);
        assertThat(Stream.of(Tag.EPOCH, Tag.POSITION, LANE.armed()).map(rig::get))
                .containsExactly(1L, 256L, 0L);
    }

    @Test
    void theSensorTakesUpAStretchedChainAndIsNotFooledByRollingBack() throws IOException {
        Rig rig = sorting(32);
        rig.gearing = 1.02;
        for (int carrier = 3; carrier <= 45; carrier += 3) {
            runTo(rig, 256L * carrier + 8, 8);
            runTo(rig, 256L * carrier - 8L * carrier, 8);
        }
        assertThat(rig.is("Belt.Slipped")).isFalse();
        assertThat(rig.get(Tag.POSITION) - rig.position).isBetween(-12L, 12L);
    }

    @ParameterizedTest
    @CsvSource({"0.7, false", "1.3, false", "0, false", "40, false", "1, true"})
    void anEncoderThatSlipsStandsOrJumpsOrADeadSensorEndsTheEpochAndSoundsTheHorn(double gearing, boolean isSensorDead)
            throws IOException {
        Rig rig = sorting(32);
        runTo(rig, 256 * 8, 8);
        IntStream.range(0, 8).forEach(carrier -> command(rig, carrier, 1, 127, 0));
        runTo(rig, 256 * 12 + 8, 8);
        rig.gearing = gearing;
        rig.isSensorDead = isSensorDead;
        while (rig.get(Tag.EPOCH) != 0) {
            assertThat(rig.position).isLessThan(isSensorDead ? 256 * 15 : 256 * 13 + 8);
            runTo(rig, rig.position + 8, 8);
        }
        assertThat(Stream.of("Belt.Slipped", "Horn", "FeedPermit").map(rig::is)).containsExactly(true, true, false);
        rig.gearing = 1;
        rig.isSensorDead = false;
        rig.pulses.clear();
        runTo(rig, 256 * 24, 8);
        assertThat(rig.get(Tag.EPOCH)).isGreaterThan(1);
        assertThat(rig.pulses).extracting(Rig.Pulse::station).containsOnly(FALLBACK);
    }

    @Test
    void aSilentDaemonStopsTheFeedAndSoundsTheHornUntilItIsBack() throws IOException {
        Rig rig = sorting(0);
        long plcBeat = rig.get(Tag.PLC_BEAT);
        IntStream.range(0, 10).forEach(cycle -> rig.scan(0, 100));
        assertThat(rig.get(Tag.PLC_BEAT)).isEqualTo(plcBeat + 10);
        assertThat(Stream.of("FeedPermit", "Horn").map(rig::is)).containsExactly(true, false);
        rig.scan(0, 1);
        assertThat(Stream.of("FeedPermit", "Horn").map(rig::is)).containsExactly(false, true);
        runTo(rig, 8, 8);
        assertThat(Stream.of("FeedPermit", "Horn").map(rig::is)).containsExactly(true, false);
    }

    @Test
    void aRunOfFallbacksStopsTheFeedUntilItIsAcknowledged() throws IOException {
        Rig rig = sorting(0).setUp("MostFallbacks", 3);
        runTo(rig, 256 * 8, 16);
        int[] reasons = {10, 9, 0, 10, 8, 8, 9, 10};
        IntStream.range(0, reasons.length)
                .forEach(carrier -> command(rig, carrier, reasons[carrier] == 0 ? 1 : FALLBACK, 127, reasons[carrier]));
        runTo(rig, 256 * 19 - 1, 16);
        assertThat(rig.is("FeedPermit")).isTrue();
        runTo(rig, 256 * 25, 16);
        assertThat(Stream.of("FeedPermit", "Horn").map(rig::is)).containsExactly(false, true);
        rig.press("Acknowledge");
        assertThat(Stream.of("FeedPermit", "Horn").map(rig::is)).containsExactly(true, false);
    }

    @Test
    void whileCommissioningFallbacksStopNoFeedAndNothingIsCounted() throws IOException {
        Rig rig = sorting(0).setUp("MostFallbacks", 3);
        rig.plc.set("Commissioning", 1);
        long before = rig.plc.get("PearsortKept.Lane1.NoVerdict");
        command(rig, 0, 1, 127, 0);
        runTo(rig, 256 * 20, 16);
        assertThat(rig.is("FeedPermit")).isTrue();
        assertThat(rig.pulses).extracting(Rig.Pulse::station).contains(1, FALLBACK);
        assertThat(Stream.of("Outlet[1]", "NoVerdict").map(count -> rig.plc.get("PearsortKept.Lane1." + count)))
                .containsExactly(0L, before);
    }

    @Test
    void pulsesThatCannotKeepUpDisarmTheLane() throws IOException {
        Rig rig = sorting(0).setUp("TriggerMs", 100);
        runTo(rig, 1024, 16);
        assertThat(Stream.of("Lane1.TooFast", "Horn", "Pearsort.Lane1.Armed").map(rig::is))
                .containsExactly(true, true, false);
    }

    @Test
    void aStopAndGoMachineMovesAWholeCarrierAtOnceAndArmsWithNoPulses() throws IOException {
        Rig rig = rig(false, 0).setUp("CountsPerCarrier", 1).setUp("FramesPerCarrier", 0);
        rig.gearing = 1 / 256.0;
        rig.scan(0, 4);
        rig.set(LANE.state(), 1);
        rig.set(LANE.arm(), 1);
        rig.scan(0, 4);
        command(rig, 0, 2, 127, 0);
        runTo(rig, 256 * 14, 256);
        assertThat(rig.pulses).contains(new Rig.Pulse(2, 256 * 14, 0));
        assertThat(rig.pictures).isEmpty();
        assertThat(rig.is("FeedPermit")).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"LatchCarrier, 16", "FallbackOutlet, 5", "StationAt[2], 3071", "Outlets, 40"})
    void aSetupThatCannotWorkGivesNoPermit(String member, int value) throws IOException {
        Rig rig = sorting(0).setUp(member, value);
        runTo(rig, 64, 16);
        assertThat(Stream.of("Lane1.SetupFault", "Horn", "FeedPermit").map(rig::is))
                .containsExactly(true, true, false);
    }

    @Test
    void theExampleSortsWithItsOwnSetup() throws IOException {
        Rig rig = rig(false, 0);
        rig.plc.set("IsSetUp", 0);
        rig.setUp("SensorTolerance", 32).gearing = 1000 / 256.0;
        rig.set(LANE.state(), 1);
        runTo(rig, 512, 4);
        command(rig, (int) Math.round(rig.get(Tag.POSITION) / 256.0), 3, 127, 1);
        runTo(rig, 256 * 28, 4);
        assertThat(rig.pulses)
                .filteredOn(pulse -> pulse.station() == 3)
                .singleElement()
                .satisfies(pulse -> assertThat(256 * 28 - pulse.position())
                        .as("25 ms early")
                        .isBetween(20L, 29L));
    }
}
