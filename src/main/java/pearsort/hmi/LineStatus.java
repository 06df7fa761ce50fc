package pearsort.hmi;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pearsort.grade.Reason;
import pearsort.grade.Verdict;
import pearsort.line.Alarm;
import pearsort.line.Decision;
import pearsort.line.LineObserver;
import pearsort.plc.CommandWord;
import pearsort.plc.LaneState;
import pearsort.track.Sight;

/** The latest of what the line has said, kept for people. It only stores and counts; drawing is left to whoever asks. */
public final class LineStatus implements LineObserver {
    private static final Logger LOG = LoggerFactory.getLogger(LineStatus.class);
    private static final int RECENT_FRUIT = 8;

    /** A verdict as the page shows it. */
    public record Fruit(
            long carrier,
            String grade,
            int outlet,
            @Nullable Long turnDeg,
            @Nullable Long diameterMm,
            String why) {}

    /**
     * @param outlets counted from the PLC's echoes, without empty carriers
     * @param recent newest first
     */
    public record Lane(
            int number, LaneState state, String note, Map<Integer, Long> outlets, long empties, List<Fruit> recent) {}

    private static final class Tally {
        LaneState state = LaneState.STOPPED;
        String note = "Starting.";
        long empties;
        final Map<Integer, Long> outlets = new TreeMap<>();
        final Deque<Fruit> recent = new ArrayDeque<>();

        @Nullable
        Sight sight;
    }

    private final List<Tally> tallies;
    private final MeterRegistry meters;

    LineStatus(int lanes, MeterRegistry meters) {
        this.meters = meters;
        tallies = Stream.generate(Tally::new).limit(lanes).toList();
        for (int lane = 1; lane <= lanes; lane++) {
            Gauge.builder("pearsort.lane.state", tallies.get(lane - 1), tally -> tally.state.code())
                    .tag("lane", String.valueOf(lane))
                    .register(meters);
        }
    }

    @Override
    public synchronized void frameSeen(int lane, Sight sight) {
        Tally tally = tallies.get(lane - 1);
        if (tally.sight == null || sight.nanos() - tally.sight.nanos() >= 0) {
            tally.sight = sight;
        }
        count("frames", lane);
    }

    @Override
    public synchronized void written(Decision decision, long nanos) {
        Verdict verdict = decision.verdict();
        if (verdict.reason() == Reason.EMPTY || decision.looks().isEmpty()) {
            return;
        }
        Deque<Fruit> recent = tallies.get(decision.lane() - 1).recent;
        recent.addFirst(new Fruit(
                decision.carrier(),
                verdict.grade(),
                verdict.outlet(),
                verdict.turnDeg() == null ? null : (long) decision.word().turn() * CommandWord.DEGREES_A_TURN_STEP,
                decision.measures() == null
                        ? null
                        : Math.round(decision.measures().form().diameterMm()),
                verdict.why()));
        if (recent.size() > RECENT_FRUIT) {
            recent.removeLast();
        }
    }

    @Override
    public synchronized void echoed(Decision decision, CommandWord word) {
        int lane = decision.lane();
        Tally tally = tallies.get(lane - 1);
        if (word.reason() == Reason.EMPTY.code()) {
            tally.empties++;
        } else {
            tally.outlets.merge(word.outlet(), 1L, Long::sum);
        }
        count(
                "carriers",
                lane,
                "outlet",
                String.valueOf(word.outlet()),
                "reason",
                Reason.ofCode(word.reason()).map(LineStatus::label).orElse("unknown"));
    }

    @Override
    public void alarm(int lane, Alarm alarm) {
        count("alarms", lane, "alarm", label(alarm));
    }

    @Override
    public synchronized void stateChanged(int lane, LaneState state, String note) {
        Tally tally = tallies.get(lane - 1);
        tally.state = state;
        tally.note = note;
        boolean isWrong = state == LaneState.DEGRADED || state == LaneState.FAULT;
        LOG.atLevel(isWrong ? org.slf4j.event.Level.WARN : org.slf4j.event.Level.INFO)
                .log("Lane {}: {}. {}", lane, label(state), note);
    }

    private void count(String name, int lane, String... tags) {
        meters.counter(
                        "pearsort." + name,
                        io.micrometer.core.instrument.Tags.of(tags).and("lane", String.valueOf(lane)))
                .increment();
    }

    private static String label(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT);
    }

    public synchronized List<Lane> lanes() {
        return IntStream.range(0, tallies.size())
                .mapToObj(i -> {
                    Tally tally = tallies.get(i);
                    return new Lane(
                            i + 1,
                            tally.state,
                            tally.note,
                            new TreeMap<>(tally.outlets),
                            tally.empties,
                            List.copyOf(tally.recent));
                })
                .toList();
    }

    synchronized Optional<Sight> sight(int lane) {
        return lane < 1 || lane > tallies.size() ? Optional.empty() : Optional.ofNullable(tallies.get(lane - 1).sight);
    }
}
