package pearsort.hmi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.codec.digest.DigestUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pearsort.config.Config;
import pearsort.config.ProgramWriter;
import pearsort.journal.FakeLine;
import pearsort.journal.FruitRecord;
import pearsort.journal.Json;
import pearsort.journal.Programs;
import pearsort.support.InputException;
import pearsort.support.SafeFiles;
import pearsort.support.TextFiles;

/** What users stored under the first release opens whole. If this fails, write a migration; the fixture stays as it is. */
class UpgradeTest {
    private static final List<String> DATABASES = List.of("journal", "pictures", "private/users");

    @TempDir
    Path folder;

    private final FakeLine line = new FakeLine();

    private static String released(String name) {
        return TextFiles.resource("/release-1.0/" + name);
    }

    private <T> T in(String database, SqlWork<T> work) throws SQLException {
        try (Connection connection =
                        DriverManager.getConnection("jdbc:sqlite:" + folder.resolve("data/" + database + ".db"));
                Statement sql = connection.createStatement()) {
            return work.on(sql);
        }
    }

    private interface SqlWork<T> {
        T on(Statement sql) throws SQLException;
    }

    @BeforeEach
    void restore() throws IOException, SQLException {
        Files.createDirectories(folder.resolve("data/private"));
        SafeFiles.write(folder.resolve("data/models/next.onnx"), "weights");
        for (String database : DATABASES) {
            in(database, sql -> sql.executeUpdate(released(Path.of(database).getFileName() + ".sql")));
        }
    }

    private Station open() {
        Config config = Config.parse(released("line.yaml"), folder.resolve("line.yaml"));
        return new Station(config.station(), config.line().program(), 1, line);
    }

    /** A later release may add fields. */
    private static void assertHoldsAllOf(JsonNode then, JsonNode now, String place) {
        if (then.isObject()) {
            then.properties()
                    .forEach(field ->
                            assertHoldsAllOf(field.getValue(), now.path(field.getKey()), place + "/" + field.getKey()));
        } else if (then.isArray()) {
            assertThat(now).as(place).hasSameSizeAs(then);
            IntStream.range(0, then.size()).forEach(i -> assertHoldsAllOf(then.get(i), now.path(i), place + "/" + i));
        } else {
            assertThat(now).as(place).isEqualTo(then);
        }
    }

    @Test
    void theFirstReleasesFolderGivesItsOldAnswersAndSortsOnByWhatWasChosen() throws IOException, SQLException {
        try (Station station = open()) {
            Client engineer = new Client(station.url()).as("eve", Client.PASSWORD);
            assertThat(Json.MAPPER.readTree(released("answers.json")).properties())
                    .isNotEmpty()
                    .allSatisfy(answer -> assertHoldsAllOf(
                            answer.getValue(), engineer.get(answer.getKey()).json(), answer.getKey()));
            Programs programs = station.records().programs();
            assertThat(programs.history(Long.MAX_VALUE, 10))
                    .allSatisfy(version -> assertHoldsAllOf(
                            version.program(),
                            Json.MAPPER.readTree(Json.write(ProgramWriter.document(programs.parse(version.program())))),
                            version.name()));

            line.start(station.observer()).sort(80);
            station.records().flush();
            assertThat(station.records().archive().fruit().find(6).orElseThrow())
                    .extracting(
                            FruitRecord::lot,
                            FruitRecord::programVersion,
                            fruit -> fruit.verdict().outlet(),
                            FruitRecord::modelHash)
                    .containsExactly(3L, 2L, 5, DigestUtils.sha256Hex("weights"));
        }
        assertThat(this.<String>in(
                        "journal",
                        sql -> sql.executeQuery("PRAGMA journal_mode").getString(1)))
                .isEqualTo("wal");
    }

    @Test
    void eachFileOfANewerReleaseIsRefused() throws IOException, SQLException {
        for (String database : DATABASES) {
            in(database, sql -> sql.executeUpdate("PRAGMA user_version = 999"));
            assertThatThrownBy(this::open)
                    .isInstanceOf(InputException.class)
                    .hasMessageContaining(database + ".db: a newer pearsort wrote this");
            Files.delete(folder.resolve("data/" + database + ".db"));
        }
    }
}
