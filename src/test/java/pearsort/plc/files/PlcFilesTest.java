package pearsort.plc.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Document;
import org.xml.sax.InputSource;
import pearsort.plc.Tag;
import pearsort.plc.st.Interpreter;
import pearsort.plc.st.StPlc;

/** Nothing that a PLC's programmer is given may drift from the one table of tags. */
class PlcFilesTest {
    @Test
    void theShippedFilesAreWhatTheCommandWrites() {
        PlcFiles.USUAL
                .all()
                .forEach((name, text) -> assertThat(Path.of("plc-config", name))
                        .as("run `pearsort plc-config --out plc-config --force`")
                        .content(StandardCharsets.UTF_8)
                        .isEqualTo(text));
    }

    @ParameterizedTest
    @CsvSource({"1, 2, false", "3, 64, false", "2, 16, true"})
    void everyFormHasEveryTagWithItsType(int lanes, int slots, boolean isPlain) throws Exception {
        Map<String, String> files = new PlcFiles(lanes, slots, isPlain).all();
        List<Tag> tags = isPlain ? Tag.allPlain(lanes) : Tag.all(lanes, slots);
        for (String source : List.of(files.get("pearsort.st") + files.get("example.st"), files.get("pearsort.scl"))) {
            StPlc plc = new Interpreter(source);
            plc.scan();
            assertThat(plc.get("Lane" + lanes + ".SetupFault")).isZero();
            for (Tag tag : tags) {
                plc.set("Pearsort." + tag.name(), tag.bits() == 1 ? 1 : -1);
                assertThat(plc.get("Pearsort." + tag.name())).as(tag.name()).isEqualTo(tag.wrap(-1));
            }
        }
        assertThat(files.get("tags.csv").lines().skip(1).map(line -> List.of(line.split(",", -1))))
                .allMatch(row -> row.size() == 4)
                .map(row -> row.get(0) + row.get(1))
                .containsExactlyElementsOf(
                        tags.stream().map(tag -> tag.name() + tag.typeName()).toList());
        Document project = DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(new InputSource(new StringReader(files.get("pearsort.plcopen.xml"))));
        for (Tag tag : tags.stream()
                .filter(each -> each.array().isEmpty() || each.index() == slots - 1)
                .toList()) {
            String type = tag.name().contains(".")
                    ? "//dataType[@name='PearsortTags']//variable[@name='"
                            + tag.name().split("\\.", -1)[0] + "']//derived/@name"
                    : "'PearsortTags'";
            String array = tag.array().isPresent() ? "array[dimension/@upper=" + tag.index() + "]/baseType/" : "";
            assertThat(XPathFactory.newDefaultInstance()
                            .newXPath()
                            .evaluate(
                                    "name(//dataType[@name=" + type + "]//variable[@name='" + TagTable.member(tag)
                                            + "']/type/" + array + "*)",
                                    project))
                    .as(tag.name())
                    .isEqualTo(tag.typeName());
        }
    }

    @Test
    void theManualListsEveryTagWithItsTypeAndWriter() throws IOException {
        String manual = Files.readString(Path.of("docs/plc.md"));
        Stream.concat(Tag.all(1, 1).stream(), Tag.allPlain(1).stream())
                .forEach(tag -> assertThat(manual)
                        .contains("| `" + tag.name().replace("[0]", "[s]") + "` | " + tag.typeName() + " | "
                                + (tag.isWrittenByDaemon() ? "daemon" : "PLC") + " |"));
    }
}
