package pearsort.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pearsort.Fixtures;
import pearsort.Needs;
import pearsort.dataset.Dataset;
import pearsort.detect.Detection;
import pearsort.detect.Tuning;
import pearsort.picture.Box;
import pearsort.picture.ClassList;
import pearsort.support.InputException;

class EvaluationTest {
    private static Box at(double x) {
        return new Box(x, 0, x + 10, 10);
    }

    @Test
    void aHitAMissAndAHitOfTwoObjectsGiveTheValueWorkedOutOnPaper() {
        Scene scene = new Scene(
                List.of(new Scene.Truth("pear", at(0), 100, false), new Scene.Truth("pear", at(50), 100, false)),
                List.of(
                        new Detection("pear", 0.9, at(0), Map.of()),
                        new Detection("pear", 0.8, at(1), Map.of()),
                        new Detection("pear", 0.7, at(52), Map.of())));
        Evaluation figures = Evaluation.of(List.of(scene), List.of("pear", "stem"));
        double withBoth = (51 + 50 * 2 / 3.0) / 101;
        assertThat(figures.classes()).containsOnlyKeys("pear");
        assertThat(figures.map50()).isCloseTo(withBoth, within(1e-9));
        // The second hit has an IoU of 2/3, so it counts at four of the ten thresholds.
        assertThat(figures.map50To95()).isCloseTo(0.4 * withBoth + 0.6 * 51 / 101, within(1e-9));
        assertThat(figures.f1()).isCloseTo(0.8, within(1e-9));
    }

    @Test
    void theProposedThresholdLiesMidwayBetweenTrueAndFalseScoresAndTheMatrixCountsEachMistake() {
        List<Scene> scenes = Collections.nCopies(
                5,
                new Scene(
                        List.of(
                                new Scene.Truth("pear", at(0), 100, false),
                                new Scene.Truth("calyx", at(20), 100, false),
                                new Scene.Truth("calyx", at(40), 100, false)),
                        List.of(
                                new Detection("pear", 0.805, at(0), Map.of()),
                                new Detection("pear", 0.405, at(90), Map.of()),
                                new Detection("defect", 0.9, at(20), Map.of()))));
        Assessment assessment = Assessment.of(scenes, List.of("pear", "calyx"), Tuning.NONE, Map.of());
        assertThat(assessment.thresholds()).isEqualTo(Map.of("pear", 0.61));
        assertThat(assessment.confusion().values())
                .extracting(row -> List.copyOf(row.values()))
                .containsExactly(List.of(5, 0, 0, 0), List.of(0, 0, 5, 5), List.of(0, 0, 0, 0), List.of(5, 0, 0, 0));
    }

    @Test
    void aPictureThatFailsEndsTheScoringWithoutWaitingForTheRest(@TempDir Path folder) {
        Path file = Fixtures.png(folder.resolve("a.png"), Fixtures.grey(8, 8, 9));
        Dataset many = new Dataset(
                folder,
                ClassList.PEARS,
                Collections.nCopies(5000, new Dataset.Sample(file, Dataset.Split.VAL, List.of(), List.of(), 0)));
        AtomicInteger tried = new AtomicInteger();

        assertThatThrownBy(() -> Scorer.scenes(many, (picture, seed) -> {
                    tried.incrementAndGet();
                    throw new InputException("broken");
                }))
                .hasMessage("broken");
        assertThat(tried).hasValueLessThan(1000);
    }

    @Test
    void givesTheTwelveFiguresOfTheCocoApi() throws IOException {
        Path oracle = Needs.shared("data/coco-oracle");
        CocoFiles files = CocoFiles.read(
                oracle.resolve("instances_val2014_100.json"),
                oracle.resolve("instances_val2014_fakebbox100_results.json"));
        JsonNode expected =
                new ObjectMapper().readTree(oracle.resolve("expected-bbox.json").toFile());
        assertThat(Evaluation.of(files.scenes(), files.classNames()).coco())
                .hasSize(12)
                .allSatisfy((name, figure) ->
                        assertThat(figure).as(name).isCloseTo(expected.get(name).asDouble(), within(1e-6)));
    }
}
