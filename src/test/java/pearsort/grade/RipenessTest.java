package pearsort.grade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import pearsort.Fixtures;
import pearsort.config.Config;
import pearsort.config.ProgramWriter;
import pearsort.detect.ClassMap;
import pearsort.detect.Detection;
import pearsort.detect.OnnxModel;
import pearsort.detect.Role;
import pearsort.detect.Stages;
import pearsort.export.OnnxExport;
import pearsort.journal.Json;
import pearsort.line.ModelFit;
import pearsort.measure.Defect;
import pearsort.measure.Measures;
import pearsort.measure.Ripeness;
import pearsort.nets.Network;
import pearsort.nets.Weights;
import pearsort.picture.Box;
import pearsort.picture.ClassList;
import pearsort.picture.DefectKind;
import pearsort.track.SeenFruit;

class RipenessTest {
    private static final Path EXAMPLE = Path.of("deploy/ripeness.yaml");
    private static final Program PROGRAM = Config.readProgram(EXAMPLE);

    private static Verdict verdict(double diameterMm, List<Map<String, Double>> views, Defect... defects) {
        return Grader.grade(
                new Measures(
                        new Measures.Form(diameterMm, 60, 120, 0),
                        new Measures.Colour(60, 0),
                        Measures.Stem.UNSEEN,
                        null,
                        List.of(defects),
                        1,
                        Ripeness.vote(views.stream())),
                PROGRAM);
    }

    @Test
    void sureViewsOutvoteDoubtfulOnesAndTheStageChoosesTheOutlet() {
        assertThat(verdict(60, List.of(Map.of("green", 0.3, "red", 0.25), Map.of("green", 0.4), Map.of("red", 0.9)))
                        .outlet())
                .isEqualTo(1);
        assertThat(verdict(60, List.of(Map.of("green", 0.8), Map.of("green", 0.7), Map.of("red", 0.9)))
                        .outlet())
                .isEqualTo(2);
    }

    @Test
    void whatNoGradeTakesIsRejectedForItsOwnReasonAndAnUnknownStageFallsBack() {
        assertThat(verdict(60, List.of(Map.of("overripe", 0.9))))
                .extracting(Verdict::outlet, Verdict::reason)
                .containsExactly(3, Reason.COLOUR);
        assertThat(verdict(40, List.of(Map.of("red", 0.9))))
                .extracting(Verdict::outlet, Verdict::reason)
                .containsExactly(3, Reason.SIZE);
        assertThat(verdict(60, List.of(Map.of("red", 0.9)), new Defect(DefectKind.SCAB, 9, 3))
                        .reason())
                .isEqualTo(Reason.DEFECT);
        assertThat(verdict(60, List.of()).outlet()).isEqualTo(4);
        assertThat(verdict(60, List.of(Map.of("red", 0.5, "green", 0.5))).outlet())
                .isEqualTo(4);
    }

    @Test
    void boxesOfTwoStagesOnOneFruitAreOneFruitThoughNeitherIsSure() {
        List<SeenFruit> fruit = SeenFruit.group(List.of(
                new Detection("stage red", 0.3, new Box(0, 0, 100, 100), Map.of()),
                new Detection("stage green", 0.25, new Box(8, 8, 108, 108), Map.of()),
                new Detection("stage green", 0.9, new Box(200, 0, 300, 100), Map.of())));
        assertThat(fruit.stream().map(one -> Stages.scores(one.parts(Role.STAGE))))
                .containsExactly(Map.of("green", 0.9), Map.of("red", 0.3, "green", 0.25));
    }

    @Test
    void theProgramSurvivesTheJournalsText() {
        assertThat(Config.parseProgram(Json.write(Map.of("program", ProgramWriter.document(PROGRAM))), "stored"))
                .isEqualTo(PROGRAM);
    }

    @Test
    void aModelThatSeesNoDefectsIsNeverUsedByAccident() throws IOException {
        byte[] bytes = new OnnxExport(
                        Network.named("eclpod", ClassList.of(List.of("green", "red"))), new Weights(Map.of(), 1))
                .bytes();
        try (OnnxModel model = new OnnxModel("m", bytes, new ClassMap(Map.of("green", "stage", "red", "stage")))) {
            ModelFit.require(model, PROGRAM);
            assertThatThrownBy(() -> ModelFit.require(model, Config.defaultProgram()))
                    .hasMessageContaining("needs a class defect");
            Program misspelt = Config.parseProgram(Files.readString(EXAMPLE).replace("[red]", "[rde]"), "line.yaml");
            assertThatThrownBy(() -> ModelFit.require(model, misspelt)).hasMessageContaining("stage rde");
        }
        assertThatThrownBy(() -> Config.parseProgram(Fixtures.CONFIG + "  allowNoDefectClass: true\n", "line.yaml"))
                .hasMessageContaining("excludes rot");
    }
}
