package pearsort.journal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import pearsort.config.Config;
import pearsort.config.ProgramWriter;
import pearsort.grade.Program;
import pearsort.grade.Reason;
import pearsort.support.InputException;
import pearsort.support.SafeFiles;

class ProgramsTest extends WithRecords {
    private ObjectNode withLeastExtra(double diameterMm) {
        ObjectNode program = records.programs().active().program().deepCopy();
        ((ObjectNode) program.at("/standard/0")).put("leastDiameterMm", diameterMm);
        return program;
    }

    private ProgramVersion apply(JsonNode program) {
        return records.programs()
                .apply("Standard", program, "", records.programs().active().version(), "eve");
    }

    private String gradeOf(double diameterMm) {
        return line.sort(diameterMm).verdict().grade();
    }

    @Test
    void everyProgramInTheManualSurvivesBeingStored() throws IOException {
        List<Program> programs = Pattern.compile("```yaml\n(program:.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(Path.of("docs/grading.md")))
                .results()
                .map(example -> Config.parseProgram(example.group(1), "example"))
                .toList();
        assertThat(programs)
                .hasSizeGreaterThan(1)
                .allSatisfy(program -> assertThat(Config.parseProgram(
                                Json.write(Map.of("program", ProgramWriter.document(program))), "stored"))
                        .isEqualTo(program));
    }

    @Test
    void aChangeOutlivesARestartUntilTheConfigItselfChanges() {
        apply(withLeastExtra(75));
        // As if this key had come with an upgrade.
        records.archive()
                .journal
                .change(sql -> sql.update("UPDATE programs SET document = json_remove(document, '$.requireAngle')"));
        open();
        assertThat(gradeOf(70)).isEqualTo("class1");
        assertThat(records.programs().active())
                .extracting(ProgramVersion::version, ProgramVersion::author)
                .containsExactly(2L, "eve");

        Program conference = Config.parseProgram(
                "program: {standard: eu-pears, variety: conference, outlets: {extra: 1, class1: 1, class2: 2, reject: 3, fallback: 4}}",
                "test");
        open(FakeLine.settings(folder), conference);
        open(FakeLine.settings(folder), conference);
        assertThat(gradeOf(56)).isEqualTo("extra");
        assertThat(records.programs().active())
                .extracting(ProgramVersion::version, ProgramVersion::author)
                .containsExactly(3L, "(config)");
    }

    @Test
    void aStartThatFailsLeavesTheChosenProgramAndModelChosen() {
        apply(withLeastExtra(75));
        Path model = records.models().pathOf("new.onnx");
        SafeFiles.write(model, "weights");
        records.models().switchTo("new.onnx", "eve");
        String hash = line.modelHash();
        records.close();

        assertThat(model.toFile().delete()).isTrue();
        new Records(FakeLine.settings(folder), Config.defaultProgram().forOneSide(), new FakeLine()).close();
        SafeFiles.write(model, "weights");
        open();
        assertThat(gradeOf(70)).isEqualTo("class1");
        assertThat(line.modelHash()).isEqualTo(hash);
    }

    @Test
    void aChosenProgramThatNoLongerFitsStopsTheStartWithItsMend() {
        apply(withLeastExtra(75));
        records.archive()
                .journal
                .change(sql -> sql.update(
                        "UPDATE programs SET document = json_set(document, '$.stemAngle', 13) WHERE version = 2"));
        assertThatThrownBy(this::open)
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("Standard version 2", "refuses 13", "change the config's program");
    }

    @Test
    void undoingAgainGoesFurtherBackAndForgetsNothing() {
        apply(withLeastExtra(65));
        apply(withLeastExtra(75));
        records.programs().undo(3, "olga");
        assertThat(List.of(gradeOf(62), gradeOf(70))).containsExactly("class1", "extra");
        records.programs().undo(4, "olga");
        assertThat(gradeOf(62)).isEqualTo("extra");
        assertThat(fruit(ALL)).extracting(FruitRecord::programVersion).containsExactly(5L, 4L, 4L);
        assertThatThrownBy(() -> records.programs().undo(5, "olga")).isInstanceOf(ConflictException.class);
        assertThat(records.programs().history(Long.MAX_VALUE, 10)).hasSize(5);
    }

    @Test
    void aCopyCanBeEditedWithoutTouchingTheLineAndThenChosen() {
        records.programs().copy(1, "Large", "eve");
        long edited =
                records.programs().save("Large", withLeastExtra(75), "", "eve").version();
        assertThat(gradeOf(70)).isEqualTo("extra");
        assertThatThrownBy(() -> records.programs().copy(1, "large", "eve")).isInstanceOf(ConflictException.class);
        records.programs().choose(edited, 1, "olga");
        assertThat(gradeOf(70)).isEqualTo("class1");
        assertThat(records.programs().named()).extracting(ProgramVersion::name).containsExactly("Large", "Standard");
    }

    @Test
    void aRefusedChangeLeavesNoTrace() {
        ObjectNode packsAtThePlcsFallback = withLeastExtra(60);
        ((ObjectNode) packsAtThePlcsFallback.get("outlets")).put("extra", 4).put("fallback", 5);
        assertThatThrownBy(() -> apply(packsAtThePlcsFallback)).hasMessageContaining("the PLC's fallback outlet is 4");
        assertThatThrownBy(() -> apply(withLeastExtra(900)))
                .hasMessageStartingWith("program.standard[1].leastDiameterMm: 900");
        assertThatThrownBy(() -> apply(withLeastExtra(60).put("stemAngle", 13))).hasMessageContaining("refuses 13");
        assertThatThrownBy(() -> records.programs().apply("Standard", withLeastExtra(70), "", 7, "eve"))
                .isInstanceOf(ConflictException.class);
        assertThat(records.programs().history(Long.MAX_VALUE, 10)).hasSize(1);
    }

    @Test
    void aPreviewRegradesTheLastThousandFruitAndChangesNothing() {
        line.withoutPictures();
        IntStream.range(0, 1200).forEach(i -> line.sort(i < 200 || i % 10 == 0 ? 62 : 70));
        line.pass(line.decide(Reason.SEVERAL_FRUIT));
        records.flush();
        Preview preview = Preview.of(
                records.programs().parse(withLeastExtra(65)),
                records.programs(),
                records.archive().fruit());
        assertThat(preview.fruit()).isEqualTo(1000);
        assertThat(preview.changed()).isEqualTo(100);
        assertThat(preview.grades())
                .startsWith(new Preview.Shift("extra", 1000, 900), new Preview.Shift("class1", 0, 100));
        assertThat(preview.examples().get(0).id()).isEqualTo(1191);
        assertThat(gradeOf(62)).isEqualTo("extra");
    }

    private void openWith(String modelHash, boolean isShipped) {
        open(FakeLine.settings(folder), Config.defaultProgram(), new FakeLine().withModel(modelHash, isShipped));
    }

    @Test
    void aChosenModelOutlivesAnUpgradeOfTheShippedOneButNotAChangeOfTheConfigs() {
        openWith("first", true);
        openWith("second", true);
        assertThat(records.models().history().get(0).hash()).isEqualTo("second");
        SafeFiles.write(records.models().pathOf("new.onnx"), "weights");
        records.models().switchTo("new.onnx", "eve");
        String chosen = line.modelHash();
        openWith("third", true);
        assertThat(line.modelHash()).isEqualTo(chosen);
        openWith("named", false);
        assertThat(line.modelHash()).isEqualTo("named");
    }

    @Test
    void aChosenModelOutlivesARestartAndItsLossIsAnAlarm() throws IOException {
        Path file = records.models().pathOf("new.onnx");
        SafeFiles.write(file, "weights");
        records.models().switchTo("new.onnx", "eve");
        String hash = line.modelHash();
        open();
        assertThat(line.modelHash()).isEqualTo(hash).isNotEqualTo(FakeLine.SHIPPED_HASH);
        Files.delete(file);
        open();
        assertThat(line.modelHash()).isEqualTo(FakeLine.SHIPPED_HASH);
        assertThat(lastingAlarms()).containsExactly("model_unusable");
    }
}
