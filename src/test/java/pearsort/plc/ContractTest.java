package pearsort.plc;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;
import pearsort.grade.Reason;
import pearsort.grade.Verdict;

class ContractTest {
    private static final long MS = 1_000_000;

    private static Reading reading(int epoch, long position, long beat, long millis) {
        return new Reading(
                Map.of(Tag.EPOCH, (long) epoch, Tag.POSITION, position, Tag.PLC_BEAT, beat), millis * MS, millis * MS);
    }

    private static Verdict turning(Double degrees) {
        return new Verdict("reject", 3, Reason.SIZE, true, degrees, "");
    }

    @Test
    void theWordHasTheContractsBits() {
        assertThat(CommandWord.of(4096 + 0xabc, 8 + 5, turning(270.0)).encode())
                .isEqualTo(0b101010111100_101_00011_1011010_0010_1L);
        assertThat(CommandWord.of(-1, 1, turning(null)))
                .extracting(CommandWord::carrier, CommandWord::turn)
                .containsExactly(4095, 127);
        assertThat(CommandWord.of(0, 1, turning(359.0)).turn()).isZero();
    }

    @Property(tries = 500, seed = "1")
    void everyWordSurvivesDecodingAndEveryTypeThatCanCarryIt(@ForAll @LongRange(max = 0xffffffffL) long bits) {
        assertThat(CommandWord.decode(bits).encode()).isEqualTo(bits);
        for (IntegerType type : List.of(IntegerType.INT32, IntegerType.UINT32, IntegerType.INT64, IntegerType.UINT64)) {
            assertThat(IntegerType.holding(Tag.POSITION, type.box(bits))).contains(type);
            assertThat(Tag.POSITION.wrap(((Number) type.box(bits)).longValue())).isEqualTo(bits);
        }
    }

    @Test
    void armingDisarmsThenDrainsThenUsesANewNumber() {
        Arming arming = new Arming();
        arming.observe(Short.MAX_VALUE);
        arming.cameraDrained();
        assertThat(arming.arm()).as("before the PLC has disarmed").isZero();
        arming.observe(0);
        assertThat(arming.arm()).as("before the camera is drained").isZero();
        arming.cameraDrained();
        assertThat(arming.arm()).isEqualTo(1);
        arming.observe(0);
        assertThat(arming.step()).isEqualTo(Arming.Step.ARMING);
        arming.observe(1);
        assertThat(arming.step()).isEqualTo(Arming.Step.ARMED);
        arming.observe(0);
        assertThat(arming.arm()).as("after the PLC has disarmed by itself").isZero();
    }

    @Test
    void theConveyorFollowsAWrapAndARollbackButNotAJump() {
        Conveyor conveyor = new Conveyor();
        assertThat(conveyor.observe(reading(1, 0xffffff80L, 0, 0))).isPresent();
        assertThat(conveyor.observe(reading(1, 0x80, 1, 100))).isEmpty();
        assertThat(conveyor.observe(reading(1, 0x10, 2, 200))).isEmpty();
        assertThat(conveyor.highWater()).isEqualTo(0x100000080L);
        assertThat(conveyor.observe(reading(1, 0x4000, 3, 220)).orElseThrow()).contains("jumped");
        assertThat(conveyor.observe(reading(2, 0x4000, 4, 240)).orElseThrow()).contains("epoch 2");
    }

    @Test
    void aStoppedProgramOrAnUnhomedBeltIsAnObstacle() {
        Conveyor conveyor = new Conveyor();
        conveyor.observe(reading(0, 0, 7, 0));
        assertThat(conveyor.obstacle().orElseThrow()).contains("home");
        conveyor.observe(reading(1, 0, 7, 1000));
        assertThat(conveyor.obstacle()).isEmpty();
        conveyor.observe(reading(1, 0, 7, 2000));
        assertThat(conveyor.obstacle().orElseThrow()).contains("PlcBeat");
    }
}
