package pearsort.sim;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.HdrHistogram.DoubleHistogram;
import pearsort.grade.Grader;
import pearsort.grade.Program;
import pearsort.grade.Reason;
import pearsort.grade.Verdict;
import pearsort.line.Decision;
import pearsort.line.LineObserver;
import pearsort.measure.Defect;
import pearsort.measure.View;
import pearsort.plc.CommandWord;
import pearsort.track.Look;

/** Scores what falls from the outlets against the rendered truth. Any thread may call it. */
public final class Scoreboard implements LineObserver {
    /**
     * The first six count loaded carriers.
     *
     * @param fallback single fruit that went there; a double's right outlet is the fallback
     * @param wrongCarrier words made from another carrier's pictures
     * @param late words missing at the latch, or cut short by the deadline
     * @param latencyP99Ms from a carrier's last frame to its word being written
     * @param defects true blemishes of 0.25 cm² and more on graded fruit
     * @param defectsSized those that were measured within 25% in area
     */
    public record Score(
            long fruit,
            long rightOutlet,
            long fallback,
            long wrongCarrier,
            long rejectsPacked,
            long late,
            double latencyP99Ms,
            double diameterErrorP95Mm,
            double angleErrorP95Deg,
            long trueRejects,
            long doubles,
            long doublesCaught,
            long defects,
            long defectsSized) {}

    private record Carrier(int lane, long number) {}

    private static final int EXPOSURES_KEPT = 16_384;
    private static final double LEAST_SCORED_MM2 = 25;
    private static final double AREA_TOLERANCE = 0.25;

    private final Program program;
    private final NavigableMap<Long, Long> positionAtNanos = new TreeMap<>();
    private final Map<Carrier, Decision> decisions = new HashMap<>();
    private final DoubleHistogram latencyMs = new DoubleHistogram(3);
    private final DoubleHistogram diameterErrorMm = new DoubleHistogram(3);
    private final DoubleHistogram angleErrorDeg = new DoubleHistogram(3);
    private long fruit;
    private long rightOutlet;
    private long fallback;
    private long wrongCarrier;
    private long rejectsPacked;
    private long late;
    private long trueRejects;
    private long doubles;
    private long doublesCaught;
    private long defects;
    private long defectsSized;

    Scoreboard(Program program) {
        this.program = program;
    }

    /** Notes where the belt really was when a frame was exposed. */
    synchronized void exposed(long position, long nanos) {
        positionAtNanos.put(nanos, position);
        if (positionAtNanos.size() > EXPOSURES_KEPT) {
            positionAtNanos.pollFirstEntry();
        }
    }

    @Override
    public synchronized void written(Decision decision, long nanos) {
        decisions.put(new Carrier(decision.lane(), decision.carrier()), decision);
        if (decision.measures() != null) {
            record(
                    latencyMs,
                    (nanos - decision.looks().get(decision.looks().size() - 1).frameNanos()) / 1e6);
        }
    }

    synchronized void ejected(int lane, long carrier, CommandWord word, List<Crop.Lying> load) {
        Decision written = decisions.remove(new Carrier(lane, carrier));
        if (load.isEmpty()) {
            return;
        }
        fruit++;
        boolean isPlcsOwn = word.reason() == Reason.NO_VERDICT.code();
        Decision decision = isPlcsOwn ? null : written;
        late += isPlcsOwn || (decision != null && decision.isCutShort()) ? 1 : 0;
        boolean isOwnWord = decision != null
                && decision.word().equals(word)
                && decision.looks().stream()
                        .allMatch(look -> LaneScene.carrierAt(look.centreX(), positionOf(look)) == carrier);
        wrongCarrier += isPlcsOwn || isOwnWord ? 0 : 1;
        boolean wentToFallback = word.outlet() == program.fallbackOutlet();
        if (load.size() > 1) {
            doubles++;
            doublesCaught += word.reason() == Reason.SEVERAL_FRUIT.code() ? 1 : 0;
            rightOutlet += wentToFallback ? 1 : 0;
            return;
        }
        Verdict truth = Grader.grade(load.get(0).truth(), program);
        rightOutlet += word.outlet() == truth.outlet() ? 1 : 0;
        fallback += wentToFallback ? 1 : 0;
        trueRejects += truth.doNotPack() ? 1 : 0;
        rejectsPacked += truth.doNotPack() && !wentToFallback && word.outlet() != program.rejectOutlet() ? 1 : 0;
        if (decision != null && decision.measures() != null && !wentToFallback) {
            record(
                    diameterErrorMm,
                    Math.abs(decision.measures().form().diameterMm()
                            - load.get(0).pear().diameterMm()));
            record(angleErrorDeg, turnError(decision, load.get(0)));
            scoreAreas(load.get(0).truth().defects(), decision.measures().defects());
        }
    }

    /** Each measured blemish may stand for one true one, which takes the smallest that fits. */
    private void scoreAreas(List<Defect> truth, List<Defect> measured) {
        List<Double> unused =
                measured.stream().map(Defect::areaMm2).sorted().collect(Collectors.toCollection(ArrayList::new));
        for (double area : truth.stream()
                .mapToDouble(Defect::areaMm2)
                .filter(size -> size >= LEAST_SCORED_MM2)
                .sorted()
                .toArray()) {
            defects++;
            Optional<Double> match = unused.stream()
                    .filter(size -> Math.abs(size / area - 1) <= AREA_TOLERANCE)
                    .findFirst();
            match.ifPresent(unused::remove);
            defectsSized += match.isPresent() ? 1 : 0;
        }
    }

    /** How far from its wanted direction the stem points after the turn. An unknown turn counts as the worst. */
    private double turnError(Decision decision, Crop.Lying lying) {
        if (decision.word().turn() == CommandWord.UNKNOWN_TURN) {
            return 180;
        }
        Look<View> last = decision.looks().stream()
                .filter(look -> look.view() != null)
                .reduce((a, b) -> b)
                .orElseThrow();
        double before = lying.pear().stemAngleDeg(LaneScene.poseOf(lying, decision.carrier(), positionOf(last)));
        double after = before + decision.word().turn() * CommandWord.DEGREES_A_TURN_STEP;
        return Math.abs(Math.IEEEremainder(after - program.stemAngleDeg(), 360));
    }

    private long positionOf(Look<View> look) {
        return requireNonNull(positionAtNanos.get(look.frameNanos()));
    }

    /** Rounded, because the histogram's range grows with the ratio of its largest value to its smallest. */
    private static void record(DoubleHistogram histogram, double value) {
        histogram.recordValue(Math.round(value * 100) / 100.0);
    }

    public synchronized Score score() {
        return new Score(
                fruit,
                rightOutlet,
                fallback,
                wrongCarrier,
                rejectsPacked,
                late,
                percentile(latencyMs, 99),
                percentile(diameterErrorMm, 95),
                percentile(angleErrorDeg, 95),
                trueRejects,
                doubles,
                doublesCaught,
                defects,
                defectsSized);
    }

    private static double percentile(DoubleHistogram histogram, double percent) {
        return Math.round(histogram.getValueAtPercentile(percent) * 100) / 100.0;
    }
}
