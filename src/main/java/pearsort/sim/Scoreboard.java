package pearsort.sim;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.HdrHistogram.DoubleHistogram;
import pearsort.grade.Grader;
import pearsort.grade.Program;
import pearsort.grade.Reason;
import pearsort.grade.Verdict;
import pearsort.line.Decision;
import pearsort.line.LineObserver;
import pearsort.measure.Defect;
import pearsort.measure.Measures;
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

    /** @param positions where the belt really was for each of its looks */
    private record Written(Decision decision, List<Long> positions, Program program) {}

    private static final double LEAST_SCORED_MM2 = 25;
    private static final double AREA_TOLERANCE = 0.25;

    private final List<List<SimulatedCamera>> cameras;
    private final Map<Carrier, Written> decisions = new HashMap<>();
    private final DoubleHistogram latencyMs = new DoubleHistogram(3);
    private final DoubleHistogram diameterErrorMm = new DoubleHistogram(3);
    private final DoubleHistogram angleErrorDeg = new DoubleHistogram(3);
    private Program program;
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

    Scoreboard(Program program, List<List<SimulatedCamera>> cameras) {
        this.program = program;
        this.cameras = cameras;
    }

    /** Words that are written from now on are held to this program. */
    public synchronized void useProgram(Program next) {
        program = next;
    }

    @Override
    public synchronized void written(Decision decision, long nanos) {
        List<SimulatedCamera> lane = cameras.get(decision.lane() - 1);
        List<Long> positions = decision.looks().stream()
                .map(look -> lane.get(look.sight().camera() - 1)
                        .positionOf(look.sight().strip()))
                .toList();
        decisions.put(new Carrier(decision.lane(), decision.carrier()), new Written(decision, positions, program));
        if (decision.measures() != null) {
            long lastFrame = decision.looks().stream()
                    .mapToLong(look -> look.sight().nanos())
                    .max()
                    .orElseThrow();
            record(latencyMs, Math.max(0, nanos - lastFrame) / 1e6);
        }
    }

    synchronized void ejected(int lane, long carrier, CommandWord word, List<Crop.Lying> load) {
        Written written = decisions.remove(new Carrier(lane, carrier));
        if (load.isEmpty()) {
            return;
        }
        fruit++;
        boolean isPlcsOwn = word.reason() == Reason.NO_VERDICT.code();
        Written ours = isPlcsOwn ? null : written;
        Program rules = ours == null ? program : ours.program();
        late += isPlcsOwn || (ours != null && ours.decision().isCutShort()) ? 1 : 0;
        wrongCarrier +=
                isPlcsOwn || (ours != null && ours.decision().word().equals(word) && looksAt(carrier, ours)) ? 0 : 1;
        boolean wentToFallback = word.outlet() == rules.fallbackOutlet();
        if (load.size() > 1) {
            doubles++;
            doublesCaught += word.reason() == Reason.SEVERAL_FRUIT.code() ? 1 : 0;
            rightOutlet += wentToFallback ? 1 : 0;
            return;
        }
        Verdict truth = Grader.grade(load.get(0).truth(), rules);
        rightOutlet += word.outlet() == truth.outlet() ? 1 : 0;
        fallback += wentToFallback ? 1 : 0;
        trueRejects += truth.doNotPack() ? 1 : 0;
        rejectsPacked += truth.doNotPack() && rules.packsAt(word.outlet()) ? 1 : 0;
        Measures measures = ours == null ? null : ours.decision().measures();
        if (ours != null && measures != null && !wentToFallback) {
            record(
                    diameterErrorMm,
                    Math.abs(measures.form().diameterMm() - load.get(0).pear().diameterMm()));
            record(angleErrorDeg, turnError(ours, load.get(0)));
            scoreAreas(load.get(0).truth().defects(), measures.defects());
        }
    }

    private static boolean looksAt(long carrier, Written written) {
        List<Look<View>> looks = written.decision().looks();
        return IntStream.range(0, looks.size())
                .allMatch(i -> LaneScene.carrierAt(
                                looks.get(i).centreX(), written.positions().get(i))
                        == carrier);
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
    private static double turnError(Written written, Crop.Lying lying) {
        Decision decision = written.decision();
        if (decision.word().turn() == CommandWord.UNKNOWN_TURN) {
            return 180;
        }
        int last = IntStream.range(0, decision.looks().size())
                .filter(i -> decision.looks().get(i).view() != null
                        && decision.looks().get(i).sight().camera() == 1)
                .max()
                .orElseThrow();
        double before = lying.pear()
                .stemAngleDeg(LaneScene.poseOf(
                        lying, decision.carrier(), written.positions().get(last)));
        double after = before + decision.word().turn() * CommandWord.DEGREES_A_TURN_STEP;
        return Math.abs(Math.IEEEremainder(after - written.program().stemAngleDeg(), 360));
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
