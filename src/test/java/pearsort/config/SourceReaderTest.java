package pearsort.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pearsort.support.InputException;

class SourceReaderTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            true  | source: 'rtsp://u:secret@127.0.0.1/a'                  | cannot fire this kind of camera
            true  | source: /dev/video0                                    | cannot fire this kind of camera
            false | source: pom.xml                                        | cannot run free
            false | source: 'rtsp://u:sec/secret@127.0.0.1/a'              | %2F
            false | source: 'http://u:secret@127.0.0.1/a'                  | write rtsp://
            false | source: 'rtsp://127.0.0.1/a', gain: 2                  | gain: this key has no meaning for an RTSP camera
            true  | source: pom.xml, exposureUs: 200                       | no meaning for a recording
            true  | source: 'genicam:'                                     | names no camera
            true  | source: 'genicam:127.0.0.256'                          | names no camera
            true  | source: 'genicam:127.0.0.1:3956'                       | names no camera
            true  | source: 'genicam:A1', frameRate: 20                    | the PLC sets the pace
            false | source: 'genicam:A1', triggerSource: Line1             | runs free
            true  | source: 'genicam:A1', pixelFormat: Mono12              | use one of BayerRG8
            true  | source: 'genicam:A1', features: {Gamma: }              | Gamma is missing
            true  | source: 'genicam:A1', features: {'R[0xa00]': 0}        | this is no feature
            true  | source: 'genicam:A1', features: {A: '1" B="2'}         | no quotation mark
            true  | source: 'genicam:A1', features: [Gamma]                | UserSetLoad: execute
            true  | source: 'genicam:A1', whiteBalance: {red: 0, blue: 1}  | out of range
            """)
    void whatCannotWorkIsRefusedWithItsPlaceAndNoPassword(boolean isTriggered, String keys, String message) {
        assertThatThrownBy(() -> Sources.read(isTriggered, keys))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("line.yaml, line 1")
                .hasMessageContaining(message)
                .hasMessageNotContaining("secret");
    }

    @Test
    void theSameKeysGiveEqualSourcesSoThatLanesShareACamera() {
        String keys = ", features: [{LineSelector: Line1}, {LineSelector: Line2}], whiteBalance: {red: 1.2, blue: 0.9}";
        assertThat(Sources.read(true, "source: 'genicam:A1'" + keys))
                .isEqualTo(Sources.read(true, "source: ' GenICam: A1'" + keys))
                .isNotEqualTo(Sources.read(true, "source: 'genicam:A2'" + keys));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "rtsp://admin:secret@127.0.0.1:554/main",
                "RTSP://admin:p@secret@127.0.0.1/main",
                "rtsp://127.0.0.1/live?user=admin&password=secret",
                "rtsp://127.0.0.1/user=admin_password=secret_channel=1",
                "rtsp://admin:12/secret@127.0.0.1/main"
            })
    void aSourceNeverPrintsItsPassword(String url) {
        assertThat(Sources.read(false, "source: '" + url + "', whiteBalance: {red: 2, blue: 1}")
                        .toString())
                .contains("rtsp://")
                .doesNotContain("secret");
    }
}
