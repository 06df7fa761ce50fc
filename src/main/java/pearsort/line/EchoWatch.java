package pearsort.line;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import pearsort.plc.CommandWord;
import pearsort.plc.Conveyor;
import pearsort.plc.Reading;
import pearsort.plc.Tag;

/** Reads back what the PLC did with each word, since pack-out is counted from that and not from intentions. */
final class EchoWatch {
    private final LanePlan plan;
    private final Conveyor conveyor;
    private final Deque<Decision> awaited = new ArrayDeque<>();

    EchoWatch(LanePlan plan, Conveyor conveyor) {
        this.plan = plan;
        this.conveyor = conveyor;
    }

    void expect(Decision decision) {
        awaited.add(decision);
    }

    void clear() {
        awaited.clear();
    }

    /** The echo tags of the carriers that have passed the latch. */
    List<Tag> due() {
        return awaited.stream()
                .takeWhile(decision -> pastLatch(decision) >= 0)
                .map(decision -> plan.tags().echo(decision.carrier()))
                .distinct()
                .toList();
    }

    void observe(Reading reading, Consumer<CommandWord> echoes, Consumer<Alarm> alarms) {
        while (!awaited.isEmpty() && pastLatch(awaited.element()) >= 0) {
            Decision decision = awaited.element();
            Long bits = reading.values().get(plan.tags().echo(decision.carrier()));
            if (bits == null) {
                return;
            }
            CommandWord echo = CommandWord.decode(bits);
            boolean isThere = echo.outlet() != 0 && echo.isFor(decision.carrier(), conveyor.epoch());
            // A slow server shows the echo a little after the position.
            if (!isThere && pastLatch(decision) < 3) {
                return;
            }
            awaited.remove();
            if (isThere) {
                echoes.accept(echo);
            }
            if (!echo.equals(decision.word())) {
                alarms.accept(Alarm.ECHO_DIFFERS);
            }
        }
    }

    private long pastLatch(Decision decision) {
        return Math.floorDiv(conveyor.highWater(), Tag.TICKS_A_CARRIER) - decision.carrier() - plan.latchCarrier();
    }
}
