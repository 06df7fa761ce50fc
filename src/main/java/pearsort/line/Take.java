package pearsort.line;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pearsort.grade.Program;
import pearsort.grade.Reason;
import pearsort.grade.Verdict;
import pearsort.measure.View;
import pearsort.plc.CommandWord;
import pearsort.plc.Conveyor;
import pearsort.plc.Tag;
import pearsort.track.CarrierLedger;
import pearsort.track.Drift;
import pearsort.track.LaneGeometry;
import pearsort.track.Passage;
import pearsort.track.Placing;
import pearsort.track.Sync;

/** One arming of one lane: its cameras' placed frames become one word for each carrier. It has no I/O. */
final class Take {
    /** The time kept in hand for a word to reach a slow PLC, besides half a carrier. */
    private static final double WRITE_SECONDS = 0.25;

    /** In carriers: the first frames may be from a little before the furthest that the belt has come. */
    private static final double START_SLACK = 0.125;

    private final LanePlan plan;
    private final Conveyor conveyor;
    private final int latchCarrier;
    private final double carriersInHand;
    private final int slots;
    private final Consumer<Alarm> alarms;
    private final List<CarrierLedger<View>> ledgers;
    private final List<Drift> drifts;
    private long next;
    private boolean hasDrifted;
    /** The last carrier that a recording shows, once it is over. */
    private long lastCarrier = Long.MAX_VALUE;

    private final double[] lastPositions;

    /** @param firstUnworded a carrier that had its word in an earlier take gets no second one */
    Take(LanePlan plan, Conveyor conveyor, int slots, long firstUnworded, Consumer<Alarm> alarms) {
        this.plan = plan;
        this.conveyor = conveyor;
        this.slots = slots;
        this.alarms = alarms;
        latchCarrier = plan.viewpoints().get(0).latchCarrier();
        carriersInHand = plan.carriersInHand();
        long first = Math.max(firstUnworded, (long) Math.floor(travelled() + margin()) - latchCarrier + 1);
        double start = travelled() - START_SLACK;
        next = first;
        ledgers = plan.viewpoints().stream()
                .map(viewpoint -> new CarrierLedger<View>(viewpoint.geometry(), viewpoint.looksDue(), first, start))
                .toList();
        drifts = Stream.generate(Drift::new).limit(ledgers.size()).toList();
        lastPositions = DoubleStream.generate(() -> start).limit(ledgers.size()).toArray();
    }

    void settle(Placing placing, CameraEvent.Outcome outcome) {
        int camera = outcome.outlook().camera() - 1;
        CarrierLedger<View> ledger = ledgers.get(camera);
        lastPositions[camera] = Math.max(lastPositions[camera], placing.position());
        if (outcome instanceof CameraEvent.Seen seen) {
            ledger.settle(placing, seen.sighting());
            if (seen.gaveUpTta()) {
                alarms.accept(Alarm.TTA_GIVEN_UP);
            }
        } else if (outcome instanceof CameraEvent.Flawed flawed) {
            ledger.spoil(placing, flawed.why().cause());
            alarms.accept(flawed.why());
        } else if (outcome instanceof CameraEvent.Lost lost) {
            ledger.skip(placing);
            alarms.accept(lost.why());
        }
    }

    /** This camera's recording is over. */
    void end(Outlook outlook) {
        int camera = outlook.camera() - 1;
        ledgers.get(camera).end();
        lastCarrier = Math.min(lastCarrier, (long)
                Math.floor(lastPositions[camera] - geometryOf(outlook).enters(0)));
    }

    /** Whether a recording is over and the PLC has latched the last carrier in it. Stopping sooner would void those words. */
    boolean isOver() {
        return (long) Math.floor(travelled()) - latchCarrier > lastCarrier;
    }

    /** Whether a free-running camera's fruit sit so far off their carriers that its clock cannot be believed. */
    boolean hasDrifted() {
        return hasDrifted;
    }

    /** Frames from before this position show only carriers that have had their word. */
    double wantedFrom(Outlook outlook) {
        return geometryOf(outlook).enters(next);
    }

    private LaneGeometry geometryOf(Outlook outlook) {
        return plan.viewpoints().get(outlook.camera() - 1).geometry();
    }

    /** The words that are ready or can wait no longer, in order. */
    List<Decision> decide(Orders orders) {
        List<Decision> decisions = new ArrayList<>();
        // A slot is free once the PLC has latched the carrier that had it before.
        while (travelled() >= next - slots + latchCarrier) {
            boolean isReady = ledgers.stream().allMatch(CarrierLedger::isNextComplete);
            // Past a recording's end there is no frame to wait for, so a word waits for the belt.
            boolean waits =
                    isReady ? next > lastCarrier && travelled() < next : travelled() + margin() < next + latchCarrier;
            if (waits) {
                break;
            }
            decisions.add(decision(next++, !isReady, orders));
        }
        return decisions;
    }

    private Decision decision(long carrier, boolean isCutShort, Orders orders) {
        List<Judge.Testimony> cameras =
                IntStream.range(0, ledgers.size()).mapToObj(this::hear).toList();
        Program program = orders.program();
        Judge.Ruling ruling = isCutShort
                ? Judge.fallback(program, Reason.NOT_SEEN, "Not decided in time for the latch")
                : rule(cameras, program);
        if (isCutShort) {
            alarms.accept(Alarm.CUT_SHORT);
        } else if (Judge.disagree(cameras)) {
            alarms.accept(Alarm.CAMERAS_DISAGREE);
        }
        Diversion diversion = orders.diversion();

        Verdict verdict = diversion != null ? diverted(diversion, carrier, ruling, program) : ruling.verdict();
        return new Decision(
                plan.number(),
                carrier,
                verdict,
                CommandWord.of(carrier, conveyor.epoch(), verdict),
                ruling.measures(),
                cameras.stream()
                        .flatMap(camera -> camera.passage().looks().stream())
                        .toList(),
                isCutShort,
                diversion != null,
                orders.programVersion(),
                orders.modelHash(),
                Math.max(0, carrier + latchCarrier - travelled())
                        / Math.max(Double.MIN_VALUE, conveyor.carriersASecond()));
    }

    /**
     * By a clock that is wrong, a fruit a little behind one carrier may be the next one's. The first few of a drift can
     * reach the latch before it is a fault, so none of them is graded.
     */
    private Judge.Ruling rule(List<Judge.Testimony> cameras, Program program) {
        Judge.Ruling ruling = Judge.rule(cameras, program);
        boolean isDoubtful = IntStream.range(0, drifts.size())
                .anyMatch(camera -> isClocked(camera) && drifts.get(camera).isUnderWay());
        return isDoubtful && !ruling.verdict().reason().meansFallback()
                ? Judge.fallback(
                        program, Reason.FAULT, "The fruit lies too far off its carrier's centre to tell whose it is")
                : ruling;
    }

    private boolean isClocked(int camera) {
        return settingsOf(camera).sync().mode() == Sync.Mode.CLOCK;
    }

    private CameraSettings settingsOf(int camera) {
        return plan.viewpoints().get(camera).outlook().settings();
    }

    private Judge.Testimony hear(int camera) {
        Passage<View> passage = ledgers.get(camera).takeNext();
        if (drifts.get(camera).observe(passage)) {
            alarms.accept(Alarm.OFF_CENTRE);
            hasDrifted |= isClocked(camera);
        }
        return new Judge.Testimony(settingsOf(camera).part(), passage);
    }

    /** The word says "do not pack" whatever its outlet, which marks the fruit for the PLC. */
    private Verdict diverted(Diversion diversion, long carrier, Judge.Ruling ruling, Program program) {
        alarms.accept(Alarm.TEST_MODE);
        OptionalInt outlet = diversion.outletFor(plan.number(), carrier, ruling);
        Verdict own = ruling.verdict();
        if (outlet.isPresent()) {
            return new Verdict(
                    Program.FALLBACK,
                    outlet.getAsInt(),
                    Reason.GRADED,
                    true,
                    own.turnDeg(),
                    "Test: sent to outlet " + outlet.getAsInt());
        }
        return own.reason().meansFallback() ? own : program.fallback(Reason.FAULT, "Test: not sorted");
    }

    private double travelled() {
        return conveyor.highWater() / (double) Tag.TICKS_A_CARRIER;
    }

    private double margin() {
        return margin(carriersInHand, conveyor.carriersASecond());
    }

    /** How many carriers before its latch a word is written, ready or not. */
    static double margin(double carriersInHand, double carriersASecond) {
        return Math.min(carriersInHand / 2, 0.5 + carriersASecond * WRITE_SECONDS);
    }
}
