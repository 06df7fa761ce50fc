package pearsort.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pearsort.Fixtures;
import pearsort.line.CameraSettings;
import pearsort.line.Part;
import pearsort.support.InputException;

class LeaningCameraTest {
    @TempDir
    Path folder;

    private Config withSecondCamera(String keys) throws IOException {
        Files.write(folder.resolve("lane1.mp4"), new byte[0]);
        String camera =
                "      - {source: lane1.mp4, mmPerPixel: 0.6, travel: left, datumPixel: 320, sync: {mode: trigger, framesPerCarrier: 2}, "
                        + keys + "}\n";
        return Config.read(Files.writeString(
                folder.resolve("line.yaml"), Fixtures.CONFIG.replace("program:", camera + "program:")));
    }

    @Test
    void aCameraLeansToEitherSide() throws IOException {
        assertThat(withSecondCamera("leanDeg: -40").line().lanes().get(0).cameras())
                .extracting(CameraSettings::part)
                .containsExactly(Part.ALONE, Part.leaning(-40));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            leanDeg: 90                     | from -60 to 60
            leanDeg: 45, leads: true        | straight down
            leanDeg: 45, skin: other        | remove skin
            leanDeg: 45, mirrored: true     | mirrored
            leanDeg: 45, offsetCarriers: 3  | the same carriers
            """)
    void oneWhoseViewsCannotBePutOnTheLeadingCamerasFruitIsRefused(String keys, String mend) {
        assertThatThrownBy(() -> withSecondCamera(keys))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("leanDeg", mend);
    }
}
