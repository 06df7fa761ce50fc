package pearsort.journal;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;
import pearsort.config.Config;
import pearsort.config.StationSettings;
import pearsort.detect.Detection;
import pearsort.detect.Pass;
import pearsort.grade.Grader;
import pearsort.grade.Program;
import pearsort.grade.Reason;
import pearsort.grade.Verdict;
import pearsort.line.Decision;
import pearsort.line.LineObserver;
import pearsort.measure.Defect;
import pearsort.measure.Measures;
import pearsort.measure.View;
import pearsort.picture.Box;
import pearsort.picture.DefectKind;
import pearsort.picture.Picture;
import pearsort.plc.CommandWord;
import pearsort.plc.LaneState;
import pearsort.support.InputException;
import pearsort.support.TextFiles;
import pearsort.track.Look;
import pearsort.track.Sight;

/** Stands in for the sorting path: it grades made-up measures by the real grader, and tells an observer what a line would. */
public final class FakeLine implements LineControl {
    public static final String SHIPPED_HASH = "5".repeat(64);

    private static final Picture STRIP = noise();
    private static final List<Detection> FOUND = List.of(
            new Detection("pear", 0.95, new Box(110, 14, 210, 114), Map.of()),
            new Detection("defect", 0.55, new Box(150, 50, 170, 66), Map.of(DefectKind.SCAB, 1.0)));

    private LineObserver observer = new LineObserver() {};
    private volatile Program program = Config.defaultProgram();
    private volatile long version;
    private String configHash = SHIPPED_HASH;
    private boolean isShipped;
    private volatile String modelHash = SHIPPED_HASH;
    private Supplier<List<Sight>> sights = () -> List.of(sight(System.nanoTime()), sight(System.nanoTime()));
    private long carrier;

    private static Picture noise() {
        Picture picture = Picture.black(320, 128);
        new Random(1).nextBytes(picture.bgr());
        return picture;
    }

    public static StationSettings settings(Path dataDir) {
        return StationSettings.local(dataDir, "Test", 0);
    }

    /** From now on the journal cannot grow, as on a full disk; or it can again. */
    public static void setDiskFull(Records records, boolean isFull) {
        records.archive().journal.change(sql -> sql.number("PRAGMA max_page_count = " + (isFull ? 1 : 1_000_000)));
    }

    public FakeLine start(LineObserver watcher) {
        observer = watcher;
        observer.stateChanged(1, LaneState.READY, "");
        return this;
    }

    public FakeLine withoutPictures() {
        return seeing(List::of);
    }

    /** Each fruit lies 160 pixels into these. */
    public FakeLine seeing(Supplier<List<Sight>> ofEachFruit) {
        sights = ofEachFruit;
        return this;
    }

    public static Measures measures(double diameterMm, Defect... defects) {
        return new Measures(
                new Measures.Form(diameterMm, 90.25, 200, 2.5),
                new Measures.Colour(70, 5),
                Measures.Stem.INTACT,
                90.0,
                List.of(defects),
                1);
    }

    public static Defect scab(double areaMm2) {
        return new Defect(DefectKind.SCAB, areaMm2, 4);
    }

    public static Sight sight(long nanos) {
        return new Sight(1, nanos, 0.5, STRIP, List.of(Pass.PLAIN), FOUND);
    }

    public Decision decide(Measures measures) {
        return decide(1, Grader.grade(measures, program), measures, false);
    }

    public Decision decide(Reason fallback) {
        return decide(1, program.fallback(fallback, "Fallback"), null, false);
    }

    public Decision decide(int lane, Verdict verdict, @Nullable Measures measures, boolean isTest) {
        List<Look<View>> looks = sights.get().stream()
                .map(sight -> new Look<View>(sight, 0, 160, 1, 0, null))
                .toList();
        carrier++;
        return new Decision(
                lane,
                carrier,
                verdict,
                CommandWord.of(carrier, 1, verdict),
                measures,
                looks,
                false,
                isTest,
                version,
                modelHash,
                1.25);
    }

    /** Writes it, and the PLC acts on it. */
    public Decision pass(Decision decision) {
        observer.written(decision, System.nanoTime());
        observer.echoed(decision, decision.word());
        return decision;
    }

    public Decision sort(double diameterMm, Defect... defects) {
        return pass(decide(measures(diameterMm, defects)));
    }

    @Override
    public void useProgram(Program next, long nextVersion) {
        if (next.stemAngleDeg() == 13) {
            throw new InputException("This line refuses 13 degrees.");
        }
        program = next;
        version = nextVersion;
    }

    @Override
    public void useModel(@Nullable Path file) {
        modelHash = file == null ? configHash : DigestUtils.sha256Hex(TextFiles.read(file, "model"));
    }

    @Override
    public String modelHash() {
        return modelHash;
    }

    @Override
    public boolean isConfigsModelShipped() {
        return isShipped;
    }

    /** As after an upgrade, or a change of the config. */
    public FakeLine withModel(String hash, boolean shipped) {
        configHash = hash;
        modelHash = hash;
        isShipped = shipped;
        return this;
    }
}
