package pearsort.plant;

import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.event.Level;
import pearsort.journal.Json;
import pearsort.journal.Outcome;
import pearsort.line.Decision;
import pearsort.line.LineObserver;
import pearsort.plc.CommandWord;
import pearsort.plc.LaneState;

/** The lanes' states, and how fruit flow on them. It only stores and counts. */
public final class LineStatus implements LineObserver {
    private static final Logger LOG = LoggerFactory.getLogger(LineStatus.class);
    private static final int SHARE_SECONDS = 60;
    private static final int RATE_SECONDS = 5;
    private static final int TREND_STEP_SECONDS = 10;
    private static final int TREND_STEPS = 360;

    /** @param note says why the lane is not simply ready */
    public record Lane(int number, LaneState state, String note, Flow flow) {}

    /** @param steps oldest first; the last has just ended */
    public record Trend(int stepSeconds, List<Flow> steps) {}

    private static final class Tally {
        LaneState state = LaneState.STOPPED;
        String note = "Starting.";
        final FlowMeter meter = new FlowMeter(1, SHARE_SECONDS);
    }

    private final List<Tally> tallies;
    private final FlowMeter all = new FlowMeter(1, SHARE_SECONDS);
    private final FlowMeter trend = new FlowMeter(TREND_STEP_SECONDS, TREND_STEPS);
    private final LongSupplier clock;
    private final long startNanos;

    public LineStatus(int lanes, LongSupplier clock) {
        this.clock = clock;
        startNanos = clock.getAsLong();
        tallies = Stream.generate(Tally::new).limit(lanes).toList();
    }

    private long second() {
        return TimeUnit.NANOSECONDS.toSeconds(clock.getAsLong() - startNanos);
    }

    private List<FlowMeter> metersOf(Decision decision) {
        return List.of(tallies.get(decision.lane() - 1).meter, all, trend);
    }

    @Override
    public synchronized void written(Decision decision, long nanos) {
        metersOf(decision).forEach(meter -> meter.written(second(), decision.secondsInHand()));
    }

    @Override
    public synchronized void echoed(Decision decision, CommandWord echo) {
        metersOf(decision).forEach(meter -> meter.echoed(second(), Outcome.of(decision, echo), decision.verdict()));
    }

    @Override
    public synchronized void stateChanged(int lane, LaneState state, String note) {
        Tally tally = tallies.get(lane - 1);
        tally.state = state;
        tally.note = note;
        boolean isWrong = state == LaneState.DEGRADED || state == LaneState.FAULT;
        LOG.atLevel(isWrong ? Level.WARN : Level.INFO).log("Lane {}: {}. {}", lane, Json.word(state), note);
    }

    public synchronized Lane lane(int number) {
        Tally tally = tallies.get(number - 1);
        return new Lane(number, tally.state, tally.note, tally.meter.now(second(), RATE_SECONDS));
    }

    public List<Lane> lanes() {
        return IntStream.rangeClosed(1, tallies.size()).mapToObj(this::lane).toList();
    }

    synchronized Flow flow() {
        return all.now(second(), RATE_SECONDS);
    }

    public synchronized Trend trend() {
        return new Trend(TREND_STEP_SECONDS, trend.trend(second()));
    }
}
