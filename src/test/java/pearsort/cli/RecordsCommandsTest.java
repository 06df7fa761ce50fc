package pearsort.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import pearsort.Fixtures;
import pearsort.hmi.WithStation;
import pearsort.journal.Archive;
import pearsort.journal.Drawing;
import pearsort.journal.FakeLine;
import pearsort.plant.Logins;
import pearsort.plant.User;

/** The commands that read a line's records, beside its running station. */
class RecordsCommandsTest extends WithStation {
    private Path config;

    @BeforeEach
    void sortALot() throws IOException {
        config = Files.writeString(folder.resolve("line.yaml"), Fixtures.CONFIG);
        open();
        station.records().lots().start("4711", "Müller", "", "ann");
        line.sort(70);
        line.sort(70);
        line.sort(62, FakeLine.scab(50));
        station.records().flush();
    }

    @Test
    void reportListsLotsAndGivesOneAsTextJsonPageAndSpreadsheet() throws IOException {
        assertThat(Call.of("report", "--config", config).out()).contains("4711, Müller (provisional)");
        assertThat(Call.of("report", "--config", config, "--id", 2, "--json")
                        .json()
                        .get(0)
                        .at("/grades/2/fruit")
                        .asInt())
                .isEqualTo(1);
        Call call = Call.of(
                "report",
                "--data-dir",
                folder.resolve("data"),
                "4711",
                "--html",
                folder.resolve("r.html"),
                "--csv",
                folder.resolve("r.csv"),
                "--decimal-comma");
        assertThat(call.out()).containsPattern("Class II: scab +1 +0.2 +33.3%");
        assertThat(folder.resolve("r.html"))
                .content(StandardCharsets.UTF_8)
                .contains("Pack-out: 4711", "data:image/jpeg");
        assertThat(folder.resolve("r.csv"))
                .content(StandardCharsets.UTF_8)
                .contains("'4711;Müller;", ";Extra;2;0,4;66,67");

        station.records().lots().start("4711", "Meier", "", "ann");
        Call.of("report", "--config", config, "4711").isRefusedWith("Several lots", "[3, 2]");
        Call.of("report", "--config", config, "47").isRefusedWith("no lot named 47");
        Call.of("report", "--data-dir", folder.resolve("nowhere")).isRefusedWith("no records");
        Call.of("report").isRefusedWith("--config");
    }

    @Test
    void aUserWhoIsAddedAtTheCommandLineIsKnownToTheRunningLine() {
        InputStream keyboard = System.in;
        try {
            System.setIn(new ByteArrayInputStream("short\n".getBytes(StandardCharsets.UTF_8)));
            Call.of("users", "--config", config, "--add", "ann").isRefusedWith("8 to 200");
            System.setIn(new ByteArrayInputStream("long enough\r\n".getBytes(StandardCharsets.UTF_8)));
            assertThat(Call.of("users", "--config", config, "--add", "ann", "--role", "operator")
                            .out())
                    .contains("operator  ann");
        } finally {
            System.setIn(keyboard);
        }
        assertThat(new Logins(station.users(), System::nanoTime).check("ann", "long enough", ""))
                .contains(new User("ann", User.Rank.OPERATOR));
        assertThat(Call.of("users", "--config", config, "--remove", "ann").exit())
                .isZero();
        assertThat(station.users().all()).isEmpty();
    }

    @Test
    @Tag("long")
    void trainTakesTheExportedCorrectionsAsTheyAre() {
        Archive archive = station.records().archive();
        archive.corrections()
                .correct(
                        archive.fruit().find(1).orElseThrow(),
                        null,
                        Map.of(
                                1,
                                List.of(
                                        new Drawing.Found("pear", null, new double[] {14, 14, 114, 114}),
                                        new Drawing.Found("rot", null, new double[] {50, 50, 70, 70}))),
                        "",
                        "ann");
        Path dataset = folder.resolve("dataset");
        assertThat(Call.of("corrections", "--config", config, "--out", dataset).out())
                .contains("Wrote 2 pictures");
        assertThat(dataset.resolve("pictures.csv"))
                .content(StandardCharsets.UTF_8)
                .contains("corrected-1-1.jpg,ann", "unsure-2-1.jpg,model");
        Call.of("corrections", "--config", config, "--out", dataset).isRefusedWith("empty folder");

        Call training = Call.of(
                "train",
                "--data",
                dataset,
                "--from",
                "models/eclpod.ckpt",
                "--steps",
                2,
                "--batch",
                2,
                "--size",
                64,
                "--out",
                folder.resolve("run"));
        assertThat(training.exit()).as(training.err()).isZero();
        assertThat(folder.resolve("run")).isDirectoryContaining("glob:**.onnx");
    }
}
