package pearsort.journal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import pearsort.config.Config;
import pearsort.config.HmiSettings;
import pearsort.config.StationSettings;
import pearsort.detect.Detection;
import pearsort.grade.Verdict;
import pearsort.measure.Defect;
import pearsort.picture.Box;
import pearsort.picture.DefectKind;
import pearsort.track.Sight;

class PicturesTest extends WithRecords {
    private static final long BUDGET_BYTES = 2_000_000;

    private void sortMany(int count, Defect... defects) {
        for (int i = 0; i < count; i++) {
            line.sort(70, defects);
            if (i % 20 == 0) {
                records.flush();
            }
        }
        records.flush();
    }

    @Test
    void picturesStayWithinTheirBudgetWhileSamplesAndCorrectionsOutlastTheRest() throws IOException {
        open(
                new StationSettings(folder, "Test", BUDGET_BYTES, null, HmiSettings.onLoopback(0), null, null),
                Config.defaultProgram());
        long lot = records.lots().start("Disputed", "", "", "ann").id();
        sortMany(2);
        records.archive()
                .corrections()
                .correct(records.archive().fruit().find(1).orElseThrow(), "reject", Map.of(), "", "ann");
        sortMany(40, FakeLine.scab(50));
        records.lots().start("Next", "", "", "ann");
        sortMany(300);

        PictureStore pictures = records.archive().pictures();
        assertThat(pictures.views(1)).hasSize(2);
        assertThat(pictures.views(2)).isEmpty();
        assertThat(pictures.views(342)).hasSize(2);
        assertThat(pictures.samples(lot))
                .hasSize(PictureStore.SAMPLES_A_CAUSE)
                .allMatch(sample -> sample.why().startsWith("Class II: scab"))
                .anyMatch(sample -> sample.fruit() > 20);
        assertThat(ReportFiles.html(report(lot), records.archive()).split("data:image/jpeg", -1))
                .hasSize(PictureStore.SAMPLES_A_CAUSE + 1);
        records.close();
        assertThat(Files.size(folder.resolve("pictures.db"))).isBetween(BUDGET_BYTES / 2, BUDGET_BYTES + 1_000_000);
    }

    @Test
    void aFastLineStoresOnlySomePicturesButTheLastThousandCanBeSeenAndCorrected() {
        Verdict extra = line.decide(FakeLine.measures(70)).verdict();
        List<Snapshot> views = List.of(new Snapshot(new Drawing(1, 8, 8, List.of(), List.of()), 0, new byte[] {1}));
        LongFunction<PictureStore.Views> fruit = id -> new PictureStore.Views(
                new FruitRecord(id, Instant.EPOCH, 1, 1, id, Outcome.GRADED, extra, 0, 0L, false, 1, "", null), views);
        PictureStore pictures = records.archive().pictures();
        pictures.add(LongStream.rangeClosed(1, 2000).mapToObj(fruit).toList(), BUDGET_BYTES);
        assertThat(LongStream.rangeClosed(1001, 2000))
                .allMatch(id -> pictures.views(id).size() == 1);
        pictures.viewsToWorkOn(1999);
        pictures.add(LongStream.rangeClosed(2001, 4000).mapToObj(fruit).toList(), BUDGET_BYTES);
        pictures.keepCorrected(1999);
        pictures.keepCorrected(1999);
        open();
        assertThat(records.archive().pictures().views(1999)).hasSize(1);
        assertThat(LongStream.rangeClosed(1, 4000)
                        .filter(id -> !records.archive().pictures().views(id).isEmpty())
                        .count())
                .isBetween((long) Overflow.MOST_AT_ONCE, 2000L);
    }

    @Test
    void aViewIsASquareRoundItsCarrierWithItsBoxesMovedAlong() {
        sortMany(1);
        Drawing drawing = records.archive().pictures().views(1).get(0).drawing();
        assertThat(List.of(drawing.width(), drawing.height())).containsExactly(128, 128);
        assertThat(drawing.boxes()).extracting(Drawing.Found::label).containsExactly("pear", "scab");
        assertThat(drawing.ownBlemishes()).containsExactly(new Box(54, 50, 74, 66));
    }

    @Test
    void twoModelsDisagreeOnlyWhereOneIsSureAndTheOtherSeesNextToNothing() {
        Sight sight = FakeLine.sight(0);
        Detection pear = sight.detections().get(0);
        Box spot = sight.detections().get(1).box();
        Comparison comparison = new Comparison("new.onnx");
        comparison.add(1, sight, List.of(pear, new Detection("defect", 0.3, spot, Map.of(DefectKind.SCAB, 1.0))));
        assertThat(comparison.summary().framesInDispute()).isZero();
        comparison.add(1, sight, List.of(pear, new Detection("defect", 0.9, spot, Map.of(DefectKind.ROT, 1.0))));
        assertThat(comparison.summary().labels())
                .containsExactly(
                        new Comparison.Tally("pear", 2, 0, 0),
                        new Comparison.Tally("rot", 0, 0, 1),
                        new Comparison.Tally("scab", 1, 1, 0));
        assertThat(comparison.summary().examples())
                .extracting(Comparison.Example::number)
                .containsExactly(2L);
    }
}
