package pearsort.journal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import pearsort.support.InputException;

class ReportFilesTest extends WithRecords {
    private static List<CSVRecord> read(byte[] csv, char separator) throws IOException {
        assertThat(csv).startsWith(0xef, 0xbb, 0xbf);
        return CSVParser.parse(
                        new String(csv, StandardCharsets.UTF_8).substring(1),
                        CSVFormat.EXCEL.builder().setDelimiter(separator).get())
                .getRecords();
    }

    @Test
    void namesStayTextInASpreadsheet() throws IOException {
        Map<String, String> cells = Map.of(
                "Müller, \"Hof\"; Süd",
                "Müller, \"Hof\"; Süd",
                "=1+1",
                "'=1+1",
                "@A1",
                "'@A1",
                "007",
                "'007",
                "3-12",
                "'3-12",
                "Mar 5",
                "'Mar 5",
                "Martin B",
                "Martin B",
                "a;=1+1",
                "a;'=1+1",
                "true",
                "'true",
                "梨園",
                "梨園");
        for (Map.Entry<String, String> cell : cells.entrySet()) {
            assertThat(read(Spreadsheet.of(List.of("name"), List.of(List.of(cell.getKey())), false), ',')
                            .get(1)
                            .get(0))
                    .isEqualTo(cell.getValue());
        }
    }

    @Test
    void numbersStayNumbersWithEitherDecimalSign() throws IOException {
        line.sort(70);
        line.sort(71);
        line.sort(40);
        assertThat(read(ReportFiles.csv(report(1), false), ','))
                .anySatisfy(
                        row -> assertThat(row).endsWith("size", "Extra", "70 to 75 mm", "2", "0.4", "66.67", "66.67"));
        assertThat(read(ReportFiles.csv(report(1), true), ';'))
                .anySatisfy(row -> assertThat(row).endsWith("grade", "", "Extra", "2", "0,4", "66,67", "66,67"));
    }

    @Test
    void namesStayTextInThePageAndInItsFileName() {
        Lot lot = records.lots().start("../<script>Élan\"", "<b>&", "<i>", "ann");
        assertThat(ReportFiles.html(report(lot.id()), records.archive()))
                .contains("&lt;script&gt;Élan", "&lt;b&gt;&amp;", "&lt;i&gt;", "Provisional")
                .doesNotContain("<script", "<i>");
        assertThat(ReportFiles.fileName(lot, "csv")).isEqualTo("lot-2-script-Elan.csv");
        for (String name : List.of(" ", "a\r\nb", "x".repeat(81))) {
            assertThatThrownBy(() -> records.lots().start(name, "", "", "ann")).isInstanceOf(InputException.class);
        }
    }
}
