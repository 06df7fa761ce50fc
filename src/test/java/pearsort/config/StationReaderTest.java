package pearsort.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pearsort.Fixtures;
import pearsort.support.InputException;

class StationReaderTest {
    @TempDir
    Path folder;

    private StationSettings read(String sections) throws IOException {
        Files.writeString(folder.resolve("lane1.mp4"), "");
        return Config.parse(Fixtures.CONFIG.replace("hmi: {port: 0}\n", "") + sections, folder.resolve("line.yaml"))
                .station();
    }

    @Test
    void byDefaultThereIsOnlyThePageOnLoopbackAndNothingIsThrownAway() throws IOException {
        StationSettings settings = read("");
        assertThat(settings.hmi()).isEqualTo(HmiSettings.onLoopback(8080));
        assertThat(Arrays.asList(settings.opcUa(), settings.mqtt(), settings.keepFruitDays()))
                .containsOnlyNulls();
    }

    @Test
    void beyondLoopbackEverythingIsSecuredUnlessNoneIsAskedFor() throws IOException {
        assertThat(read("hmi: {host: 0.0.0.0}").hmi()).matches(hmi -> hmi.isExposed() && hmi.usesTls());
        assertThat(read("plant: {opcua: {port: 4841}}").opcUa().isSecured()).isFalse();
        assertThat(read("plant: {opcua: {port: 4841, host: 0.0.0.0}}").opcUa().isSecured())
                .isTrue();
        assertThat(read("plant: {name: Line 1, mqtt: {url: 'mqtt://broker.example', security: none}}")
                        .mqtt())
                .isEqualTo(
                        new StationSettings.Mqtt("broker.example", 1883, false, "pearsort/Line 1", null, null, null));
    }

    @Test
    void theManualsExamplesAreValid() throws IOException {
        for (String file : List.of("broker-password.txt", "plant-ca.pem", "line1.pem", "line1.key")) {
            Files.createFile(folder.resolve(file));
        }
        String manual = Files.readString(Path.of("docs/operating.md")) + Files.readString(Path.of("docs/plant.md"));
        assertThat(Pattern.compile("```yaml\n((hmi|plant):.*?)```", Pattern.DOTALL)
                        .matcher(manual)
                        .results()
                        .toList())
                .hasSize(3)
                .allSatisfy(example -> assertThat(read(example.group(1))).isNotEqualTo(read("")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            plant: {mqtt: {url: 'mqtt://broker.example'}}       | use mqtts://
            plant: {mqtt: {url: 'mqtts://me:secret@broker'}}    | username and passwordFile
            plant: {mqtt: {url: 'mqtts://broker:70000'}}        | no broker's address
            plant: {mqtt: {url: 'mqtts://b', topic: 'a/#'}}     | no + or #
            plant: {name: a/b}                                  | plant.name
            plant: {opcua: {host: localhost}}                   | port is missing
            hmi: {names: ['https://line1:8443']}                | no scheme or port
            hmi: {tls: {certificate: gone.pem, key: gone.key}}  | gone.pem does not exist
            records: {picturesMb: 2 GB}                         | not a number
            """)
    void aMistakeGetsASentenceThatRepeatsNoPassword(String sections, String mend) {
        assertThatThrownBy(() -> read(sections))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(mend)
                .hasMessageNotContaining("secret");
    }
}
