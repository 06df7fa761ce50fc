package pearsort.line;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import pearsort.grade.Program;
import pearsort.grade.Reason;
import pearsort.measure.View;
import pearsort.plc.CommandWord;
import pearsort.plc.Conveyor;
import pearsort.plc.Reading;
import pearsort.plc.Tag;
import pearsort.track.CarrierLedger;
import pearsort.track.Passage;
import pearsort.track.TriggerTie;

/** One arming of one lane: its frames, tied to pulses, become one word for each carrier. It has no I/O. */
final class Take {
    /** The time kept in hand for a word to reach the PLC, besides half a carrier. */
    private static final double WRITE_SECONDS = 0.12;

    private static final long SILENCE_NANOS = TimeUnit.SECONDS.toNanos(2);
    /** Tags are not read in one instant, so the count may be off for a reading or two. */
    private static final int ODD_COUNTS_ALLOWED = 3;
    /** One fruit between carriers is chance; this many, with none well placed among them, is a wrong tie. */
    private static final int OFF_CENTRE_RUN = 4;

    private final LanePlan plan;
    private final Program program;
    private final Conveyor conveyor;
    private final Consumer<Alarm> alarms;
    private final long firstTrigger;
    private final long baseCarrier;
    private final TriggerTie tie;
    private final CarrierLedger<View> ledger;
    private long pulses;
    private long frames;
    private long caughtUpNanos;
    private int oddCounts;
    private int offCentreRun;
    private boolean hasEnded;

    Take(LanePlan plan, Program program, Conveyor conveyor, Reading armed, Consumer<Alarm> alarms) {
        this.plan = plan;
        this.program = program;
        this.conveyor = conveyor;
        this.alarms = alarms;
        firstTrigger = conveyor.unwrap(armed.of(plan.tags().firstTrigger()));
        baseCarrier = Math.floorDiv(firstTrigger, Tag.TICKS_A_CARRIER);
        tie = new TriggerTie(plan.isRecording());
        ledger = new CarrierLedger<>(plan.geometry(), firstReachable() - baseCarrier);
        caughtUpNanos = armed.answeredNanos();
    }

    /** The first carrier whose word can still be in time. */
    private long firstReachable() {
        return (long) Math.floor(travelled() + margin()) - plan.latchCarrier() + 2;
    }

    void accept(CameraEvent event, long nanos) {
        if (event instanceof CameraEvent.Exposed exposed) {
            tie.exposed(exposed.frame(), exposed.nanos());
            frames = exposed.frame() + 1;
            caughtUpNanos = nanos;
        } else if (event instanceof CameraEvent.Seen seen) {
            ledger.settle(seen.frame(), seen.looks());
            if (seen.gaveUpTta()) {
                alarms.accept(Alarm.TTA_GIVEN_UP);
            }
        } else if (event instanceof CameraEvent.Lost lost) {
            ledger.settle(lost.frame(), List.of());
            alarms.accept(lost.why());
        } else if (event instanceof CameraEvent.Ended ended) {
            ledger.endAfter(ended.frames());
            hasEnded = true;
        }
    }

    /** @return why frames can no longer be tied to carriers, with the mend, if that is so */
    Optional<String> observe(Reading reading) {
        pulses += (int) (reading.of(plan.tags().triggerCount()) - pulses);
        tie.counted(reading.askedNanos(), reading.answeredNanos(), pulses);
        int perCarrier = plan.geometry().framesPerCarrier();
        long due =
                Math.max(0, Math.floorDiv((conveyor.highWater() - firstTrigger) * perCarrier, Tag.TICKS_A_CARRIER) + 1);
        double slack = 1 + perCarrier * conveyor.carriersASecond() * WRITE_SECONDS;
        oddCounts = Math.abs(pulses - due) > slack ? oddCounts + 1 : 0;
        if (frames >= pulses || hasEnded) {
            caughtUpNanos = reading.answeredNanos();
        }
        if (firstTrigger % Tag.TICKS_A_CARRIER != 0) {
            return Optional.of("FirstTrigger is no multiple of 256; mend the PLC's program");
        }
        if (oddCounts > ODD_COUNTS_ALLOWED) {
            return Optional.of("TriggerCount does not match Position; set sync.framesPerCarrier to what the PLC fires");
        }
        if (reading.answeredNanos() - caughtUpNanos > SILENCE_NANOS) {
            return Optional.of(
                    "the PLC fires pulses and the camera sends no frames; check its cable, power and trigger wire");
        }
        return tie.doubt();
    }

    /** The words that are ready or can wait no longer, in order. */
    List<Decision> decide() {
        List<Decision> decisions = new ArrayList<>();
        while (isSlotFree()) {
            long index = ledger.nextCarrier();
            boolean isReady = ledger.isNextComplete() && tie.isProven(ledger.lastFrameOfNext());
            if (!isReady && travelled() + margin() < baseCarrier + index + plan.latchCarrier()) {
                break;
            }
            // A carrier's word waits for the belt even when no frame is left to wait for.
            if (isReady && hasEnded && travelled() < baseCarrier + index) {
                break;
            }
            decisions.add(decision(baseCarrier + index, ledger.takeNext(), !isReady));
        }
        return decisions;
    }

    /** A slot is free once the PLC has latched the carrier that had it before. */
    private boolean isSlotFree() {
        return travelled()
                >= baseCarrier + ledger.nextCarrier() - plan.tags().commands().size() + plan.latchCarrier();
    }

    private Decision decision(long carrier, Passage<View> passage, boolean isCutShort) {
        Judge.Ruling ruling = isCutShort
                ? Judge.fallback(program, Reason.NOT_SEEN, "Not decided in time for the latch")
                : Judge.rule(passage, program);
        if (isCutShort) {
            alarms.accept(Alarm.CUT_SHORT);
        }
        offCentreRun = ruling.measures() != null
                ? 0
                : offCentreRun + (passage.load() == Passage.Load.BETWEEN_CARRIERS ? 1 : 0);
        if (offCentreRun >= OFF_CENTRE_RUN) {
            alarms.accept(Alarm.OFF_CENTRE);
        }
        CommandWord word = CommandWord.of(carrier, conveyor.epoch(), ruling.verdict());
        return new Decision(
                plan.number(), carrier, ruling.verdict(), word, ruling.measures(), passage.looks(), isCutShort);
    }

    /** Whether a recording is over and the PLC has latched the last carrier in it. Stopping sooner would void those words. */
    boolean isOver() {
        long justLatched = (long) Math.floor(travelled()) - plan.latchCarrier() - baseCarrier;
        return hasEnded && plan.geometry().firstFrame(justLatched) >= frames;
    }

    CameraOrder order(int take) {
        return new CameraOrder(take, pulses, plan.geometry().firstFrame(ledger.nextCarrier()));
    }

    private double travelled() {
        return conveyor.highWater() / (double) Tag.TICKS_A_CARRIER;
    }

    private double margin() {
        return Math.min(plan.carriersInHand() / 2, 0.5 + conveyor.carriersASecond() * WRITE_SECONDS);
    }
}
