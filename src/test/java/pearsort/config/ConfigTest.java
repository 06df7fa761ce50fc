package pearsort.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pearsort.Fixtures;
import pearsort.camera.Recording;
import pearsort.camera.Travel;
import pearsort.detect.Tta;
import pearsort.line.CameraSettings;
import pearsort.line.Part;
import pearsort.plc.PlcSettings;
import pearsort.support.InputException;
import pearsort.track.Sync;

class ConfigTest {
    @TempDir
    Path folder;

    @BeforeEach
    void putARecordingThere() throws IOException {
        Files.createFile(folder.resolve("lane1.mp4"));
    }

    private Config read(String text) throws IOException {
        return Config.read(Files.writeString(folder.resolve("line.yaml"), text));
    }

    @Test
    void readsEveryKeyWithPathsFromTheFilesFolder() throws IOException {
        Config config = read(Fixtures.CONFIG);
        assertThat(config.dataDir()).isEqualTo(folder.resolve("data"));
        assertThat(config.station().hmi().host()).isEqualTo("127.0.0.1");
        assertThat(config.line().tta()).isEqualTo(Tta.ALWAYS);
        assertThat(config.line().plc())
                .isEqualTo(new PlcSettings("opc.tcp://127.0.0.1:4840", "nsu=urn:pearsort:plc;s={tag}", 16, null));
        assertThat(config.line().lanes().get(0).cameras())
                .singleElement()
                .usingRecursiveComparison()
                .ignoringFields("place")
                .isEqualTo(new CameraSettings(
                        new Recording.Settings(folder.resolve("lane1.mp4"), false),
                        0.625,
                        Travel.RIGHT,
                        null,
                        320,
                        0,
                        Sync.trigger(2),
                        Part.ALONE,
                        ""));
    }

    @Test
    void securityIsOnUnlessNoneIsAskedFor() throws IOException {
        assertThat(read(Fixtures.CONFIG.replace("  security: none\n", ""))
                        .line()
                        .plc()
                        .security()
                        .pkiFolder())
                .isEqualTo(folder.resolve("data/pki"));
    }

    @Test
    void everyExampleInTheManualIsValid() throws IOException {
        Matcher examples = Pattern.compile("```yaml\n(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(Path.of("docs/configuration.md"))
                        + Files.readString(Path.of("docs/grading.md")));
        assertThat(read(examples.results().findFirst().orElseThrow().group(1))
                        .line()
                        .lanes())
                .isNotEmpty();
        assertThat(examples.reset().results().map(example -> Config.parseProgram(example.group(1), "example")))
                .hasSizeGreaterThan(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"en-GB", "de-DE", "tr-TR"})
    void aFileAsPeopleSaveItReadsTheSameInAnyLocale(String locale) throws IOException {
        Path recording =
                Files.createFile(Files.createDirectory(folder.resolve("Line 1")).resolve("first shift.mp4"));
        String clean = Fixtures.CONFIG.replace("lane1.mp4", "Line 1/first shift.mp4")
                + "  defectsAre: bruise\n  requireAngle: true\nplant: {opcua: {port: 4841, host: line1, security: encrypted}}\n";
        Config expected = read(clean);
        String messy = "\uFEFF"
                + Pattern.compile(
                                "(?<=: )(right|always|none|trigger|williams|eu-pears|opc.tcp|bruise|true|line1|encrypted)")
                        .matcher(clean)
                        .replaceAll(word -> word.group().toUpperCase(Locale.ROOT))
                        .replace("320", "'320'")
                        .replace("\n", "  \r\n");

        Locale usual = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag(locale));
        try {
            assertThat(read(messy)).isEqualTo(expected);
            assertThatThrownBy(() -> read(messy.replace("0.625", "0,625")))
                    .hasMessageContainingAll("line 15", "mmPerPixel", "decimal point");
        } finally {
            Locale.setDefault(usual);
        }
        assertThat(expected.line().lanes().get(0).cameras().get(0).source())
                .isEqualTo(new Recording.Settings(recording, false));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            mmPerPixel: 0.625    | mmPerPixel: 0,625        | line 15, lanes[1].cameras[1].mmPerPixel | decimal point
            mmPerPixel: 0.625    | mmPerPixel: 625          | line 15, lanes[1].cameras[1].mmPerPixel | from 0.02 to 3
            mmPerPixel: 0.625    | mm_per_pixel: 0.625      | line 15, lanes[1].cameras[1].mm_per_pixel | write mmPerPixel
            mmPerPixel: 0.625    | mmPerPixel:              | line 14, lanes[1].cameras[1]            | mmPerPixel is missing
            Carrier: 2}          | Carrier: 2,5}            | line 18, lanes[1].cameras[1].sync.framesPerCarrier | write a point
            Carrier: 2}          | Carrier: 2.5}            | line 18, lanes[1].cameras[1].sync.framesPerCarrier | whole number
            travel: right        | travel: east             | line 16, lanes[1].cameras[1].travel     | right, down, left, up
            mode: trigger        | mode: clock              | line 18, lanes[1].cameras[1].sync       | latencyMs is missing
            source: lane1.mp4    | source: lane2.mp4        | line 14, lanes[1].cameras[1].source     | lane2.mp4 does not exist
            source: lane1.mp4    | source: rtsp://127.0.0.1 | line 14, lanes[1].cameras[1].source     | use sync mode clock or index
            dataDir: ./data      | colour: green            | line 1, colour                          | use one of dataDir
            stemAngle: 0         | variety: bosc            | line 23, program.variety                | given twice
            variety: williams    | variety: wiliams         | line 21, program.variety                | williams
            slots: 16            | slots: 12                | line 11, plc.slots                      | use 16
            latchCarrier: 12     | latchCarrier: 16         | line 11, plc.slots                      | use 32
            opc.tcp://127        | http://127               | line 8, plc.endpoint                    | write one like
            s={tag}              | s=Epoch                  | line 10, plc.tags                       | with {tag} in it
            tta: always          | tensorRt: true           | line 3, model.tensorRt                  | add device: cuda
            tta: always          | file: gone.onnx          | line 3, model.file                      | gone.onnx does not exist
            fallback: 4          | fallback: 2              | line 22, program.outlets.fallback       | also packs class2
            reject: 3            | reject: 1                | line 22, program.outlets.reject         | also packs extra
            reject: 3            | reject: 32               | line 22, program.outlets.reject         | from 1 to 31
            `class2: 2, `        | ``                       | line 22, program.outlets                | class2 is missing
            class2: 2            | class2: [{diameterMm: {below: 60}, outlet: 2}, {diameterMm: {from: 65}, outlet: 5}] | line 22, program.outlets.class2 | no rule takes fruit with diameterMm from 60.0 below 65.0
            class2: 2            | class2: [{hueDeg: {below: 60}, outlet: 2}, {outlet: 5}] | line 22, program.outlets.class2 | more than one rule takes fruit with hueDeg below 60.0
            class2: 2            | class2: [{hueDeg: {below: 60}}] | line 22, program.outlets.class2[1] | outlet is missing
            `  slots`            | `\tslots`                | line 11, slots                          | a tab
            `slots: `            | `slots:\t`               | line 11, slots                          | a tab
            `  latchCarrier`     | `  \tlatchCarrier`       | line 6, latchCarrier                    | a tab
            `  - cameras`        | `\t- cameras`            | line 13, cameras                        | a tab
            class2: 2            | class1: 2                | line 22, program.outlets.class1         | given twice
            tta: always          | classes: {a: pear, a: stem} | line 3, model.classes.a              | given twice
            """)
    void aMistakeGetsOneSentenceWithItsFilePlaceAndMend(String right, String wrong, String place, String mend) {
        assertThatThrownBy(() -> read(Fixtures.CONFIG.replace(right, wrong)))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith(folder.resolve("line.yaml") + ", " + place + ": ")
                .hasMessageContaining(mend)
                .hasMessageNotContaining("\n");
    }

    @Property(tries = 1500, seed = "1")
    void noSlipOfTheFingerGetsPastAsACrash(
            @ForAll @IntRange(max = 500) int place,
            @ForAll @IntRange(max = 25) int key,
            @ForAll @IntRange(max = 6) int dropped) {
        String text = Fixtures.CONFIG.replace("lane1.mp4", ".");
        String mangled = text.substring(0, place)
                + " \t\n:-{}[],\"'&*!#|>?%0\0é.~\\".charAt(key)
                + text.substring(Math.min(text.length(), place + dropped));
        Throwable thrown = Assertions.catchThrowable(() -> Config.parse(mangled, Path.of("line.yaml")));
        if (thrown != null) {
            assertThat(thrown)
                    .isInstanceOf(InputException.class)
                    .hasMessageStartingWith("line.yaml")
                    .hasMessageNotContaining("\n");
        }
    }

    @Test
    void whatIsOversizedIsRefusedWithItsLimit() {
        Map.of(
                        "lanes: " + "[".repeat(500_000),
                        "max 16",
                        Fixtures.CONFIG + "#".repeat(1 << 20),
                        "limit of 1 MB",
                        Fixtures.CONFIG.replace("320", "3".repeat(4097)),
                        "datumPixel: this is over the limit of 4096")
                .forEach((text, limit) -> assertThatThrownBy(() -> read(text))
                        .isInstanceOf(InputException.class)
                        .hasMessageContainingAll("line.yaml", limit));
    }
}
