package pearsort.sim.plc;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pearsort.grade.Program;
import pearsort.grade.Reason;
import pearsort.grade.Verdict;
import pearsort.plc.CommandWord;
import pearsort.plc.LaneState;
import pearsort.plc.PlainResult;
import pearsort.plc.Tag;

/**
 * What a PLC must do, scan by scan: follow the encoder, arm, fire the cameras, latch and check each word, and carry it
 * to its outlet in a shift register. It has no I/O and no clock. Its methods may be called from any thread.
 */
public final class PlcProgram implements TagMemory {
    private static final long VISION_TIMEOUT_NANOS = TimeUnit.SECONDS.toNanos(1);
    private static final long BEAT_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    /** Outlet n lies n carriers past the latch. With 0 frames a carrier, lanes arm and get no pulses. */
    public record Layout(int lanes, int slots, int latchCarrier, int framesPerCarrier, int fallbackOutlet) {}

    /** The wires that leave the PLC. Calls come from inside the scan. */
    public interface Machine {
        void triggerCamera(int lane, long position, long nanos);

        /** {@code word} is the one that the PLC acts on, which may be its own. */
        void eject(int lane, long carrier, CommandWord word);
    }

    private final Layout layout;
    private final Machine machine;
    private final Map<Tag, Long> tags = new HashMap<>();
    private final List<LaneProgram> lanes = new ArrayList<>();
    private long highWater;
    private long latched;
    private long visionBeat;
    private @Nullable Long visionBeatNanos;

    /** @param position in ticks that do not wrap */
    public PlcProgram(Layout layout, long position, int epoch, Machine machine) {
        this.layout = layout;
        this.machine = machine;
        Stream.concat(Tag.all(layout.lanes(), layout.slots()).stream(), Tag.allPlain(layout.lanes()).stream())
                .forEach(tag -> tags.put(tag, 0L));
        for (int number = 1; number <= layout.lanes(); number++) {
            lanes.add(new LaneProgram(number));
        }
        highWater = position;
        latched = Math.floorDiv(position, Tag.TICKS_A_CARRIER) - layout.latchCarrier();
        set(Tag.POSITION, position);
        set(Tag.EPOCH, epoch);
    }

    public Layout layout() {
        return layout;
    }

    @Override
    public synchronized long get(Tag tag) {
        return requireNonNull(tags.get(tag), tag.name());
    }

    @Override
    public synchronized void set(Tag tag, long value) {
        tags.put(tag, tag.wrap(value));
    }

    /** As after a start, a download or an open guard: nothing on the belt can be vouched for. */
    public synchronized void newEpoch() {
        set(Tag.EPOCH, get(Tag.EPOCH) % 0xfff8 + 1);
        lanes.forEach(LaneProgram::forget);
    }

    public synchronized void scan(long position, long nanos) {
        highWater = Math.max(highWater, position);
        set(Tag.POSITION, position);
        set(Tag.PLC_BEAT, nanos / BEAT_NANOS);
        if (get(Tag.VISION_BEAT) != visionBeat) {
            visionBeat = get(Tag.VISION_BEAT);
            visionBeatNanos = nanos;
        }
        boolean isVisionAlive = visionBeatNanos != null && nanos - visionBeatNanos <= VISION_TIMEOUT_NANOS;
        lanes.forEach(lane -> lane.armAndFire(nanos));
        while (highWater >= (latched + 1 + layout.latchCarrier()) * Tag.TICKS_A_CARRIER) {
            latched++;
            lanes.forEach(lane -> lane.latchAndShift(isVisionAlive));
        }
        lanes.forEach(LaneProgram::takeResult);
    }

    private final class LaneProgram {
        private final int number;
        private final Tag.Lane lane;
        private final Tag.Plain plain;
        private final Map<Long, CommandWord> register = new TreeMap<>();
        private long lastArm;
        private long firstTrigger;
        private long pulses;

        LaneProgram(int number) {
            this.number = number;
            lane = Tag.Lane.of(number, layout.slots());
            plain = Tag.Plain.of(number);
        }

        void forget() {
            clearSlots();
            set(lane.armed(), 0);
            register.replaceAll((carrier, word) -> ownWord(carrier));
        }

        private void clearSlots() {
            lane.commands().forEach(slot -> set(slot, 0));
        }

        void armAndFire(long nanos) {
            if (get(lane.arm()) != lastArm) {
                lastArm = get(lane.arm());
                clearSlots();
                if (lastArm != 0) {
                    firstTrigger = (Math.floorDiv(highWater, Tag.TICKS_A_CARRIER) + 1) * Tag.TICKS_A_CARRIER;
                    pulses = 0;
                    set(lane.firstTrigger(), firstTrigger);
                    set(lane.triggerCount(), 0);
                }
                set(lane.armed(), lastArm);
            }
            while (get(lane.armed()) != 0
                    && layout.framesPerCarrier() > 0
                    && (highWater - firstTrigger) * layout.framesPerCarrier() >= pulses * Tag.TICKS_A_CARRIER) {
                machine.triggerCamera(
                        number, firstTrigger + pulses * Tag.TICKS_A_CARRIER / layout.framesPerCarrier(), nanos);
                set(lane.triggerCount(), ++pulses);
            }
        }

        void latchAndShift(boolean isVisionAlive) {
            CommandWord word = CommandWord.decode(get(lane.command(latched)));
            set(lane.command(latched), 0);
            long state = get(lane.state());
            boolean isValid = get(Tag.EPOCH) != 0
                    && word.isFor(latched, (int) get(Tag.EPOCH))
                    && word.outlet() != 0
                    && (state == LaneState.READY.code() || state == LaneState.DEGRADED.code())
                    && isVisionAlive;
            CommandWord acted = isValid ? word : ownWord(latched);
            set(lane.echo(latched), acted.encode());
            register.put(latched, acted);
            register.entrySet().removeIf(entry -> {
                boolean isAtOutlet =
                        latched - entry.getKey() >= entry.getValue().outlet();
                if (isAtOutlet) {
                    machine.eject(number, entry.getKey(), entry.getValue());
                }
                return isAtOutlet;
            });
        }

        /** The plain view: a result goes into its slot if its carrier is still to come. */
        void takeResult() {
            if (get(plain.valid()) == 0 || get(plain.resultId()) == get(plain.ack()) || get(lane.armed()) == 0) {
                return;
            }
            CommandWord word = PlainResult.wordOf(plain, PlcProgram.this::get);
            long carrier = latched + 1 + Math.floorMod(word.carrier() - latched - 1, layout.slots());
            if (word.isFor(carrier, (int) get(Tag.EPOCH))) {
                set(lane.command(carrier), word.encode());
                set(plain.ack(), get(plain.resultId()));
            }
        }

        private CommandWord ownWord(long carrier) {
            Verdict none = new Verdict(Program.FALLBACK, layout.fallbackOutlet(), Reason.NO_VERDICT, true, null, "");
            return CommandWord.of(carrier, (int) get(Tag.EPOCH), none);
        }
    }
}
