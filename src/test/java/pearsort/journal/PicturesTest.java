package pearsort.journal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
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
import pearsort.picture.Picture;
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
                .hasSize(Shelves.SAMPLES_A_CAUSE)
                .allMatch(sample -> sample.why().startsWith("Class II: scab"))
                .anyMatch(sample -> sample.fruit() > 20);
        assertThat(ReportFiles.html(report(lot), records.archive()).split("data:image/jpeg", -1))
                .hasSize(Shelves.SAMPLES_A_CAUSE + 1);
        records.close();
        assertThat(Files.size(folder.resolve("pictures.db"))).isBetween(BUDGET_BYTES / 2, BUDGET_BYTES + 1_000_000);
    }

    /** Each has three views, of which the last shows a blemish. */
    private void admit(long first, long last) {
        Verdict extra = line.decide(FakeLine.measures(70)).verdict();
        double[] box = {0, 0, 8, 8};
        List<Drawing.Found> found = List.of(new Drawing.Found("pear", 1.0, box), new Drawing.Found("rot", 1.0, box));
        List<Drawing.Mark> marks = List.of(new Drawing.Mark(4, 4, null, "extra", 1, false));
        List<Cut> cuts = IntStream.of(1, 1, 2)
                .mapToObj(boxes ->
                        new Cut(new Drawing(1, 8, 8, found.subList(0, boxes), marks), 0, Picture.black(8, 8), 0))
                .toList();
        PictureStore pictures = records.archive().pictures();
        pictures.add(
                LongStream.rangeClosed(first, last)
                        .mapToObj(id -> new FruitRecord(
                                id, Instant.EPOCH, 1, 1, id, Outcome.GRADED, extra, 0, 0L, false, 1, "", null))
                        .flatMap(fruit -> pictures.admit(fruit, cuts).stream())
                        .toList(),
                10 * BUDGET_BYTES);
    }

    @Test
    void aFastLineStoresOnlySomePicturesButTheLastThousandCanBeSeenAndCorrected() {
        PictureStore pictures = records.archive().pictures();
        admit(1, 2000);
        List<List<Snapshot>> unwatched =
                LongStream.rangeClosed(1001, 2000).mapToObj(pictures::views).toList();
        assertThat(unwatched)
                .anyMatch(views -> views.size() == 1)
                .allMatch(views -> views.stream()
                        .anyMatch(view -> !view.drawing().ownBlemishes().isEmpty()));

        pictures.viewsToWorkOn(1999);
        admit(2001, 4000);
        assertThat(LongStream.rangeClosed(3001, 4000))
                .allMatch(id -> pictures.views(id).size() == 3);
        pictures.keepCorrected(1999);
        pictures.keepCorrected(1999);
        open();
        assertThat(records.archive().pictures().views(1999)).isNotEmpty();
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
