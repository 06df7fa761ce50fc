package pearsort.journal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/** CSV that a spreadsheet opens rightly: numbers are numbers, and text stays text. */
public final class Spreadsheet {
    public static final DateTimeFormatter LOCAL_TIME =
            DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT).withZone(ZoneId.systemDefault());

    /** What would be taken for a formula, a number, a date or a truth value: =A1, 007, 3-12, Mar 5, TRUE. */
    private static final Pattern NOT_READ_AS_TEXT = Pattern.compile(
            "(?is)(?!\\d+ to \\d+ mm$)\\P{L}.*|true|false|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\\p{L}*[-/., ]*\\d[-/., \\d]*");

    private Spreadsheet() {}

    /** With {@code decimalComma}, for the languages in which spreadsheets expect 1,5 and semicolons between cells. */
    static byte[] of(List<String> header, List<List<Object>> rows, boolean decimalComma) {
        // Without the byte order mark, Excel reads UTF-8 as its own code page.
        StringBuilder text = new StringBuilder("\uFEFF");
        try (CSVPrinter printer = new CSVPrinter(
                text,
                CSVFormat.EXCEL.builder().setDelimiter(decimalComma ? ';' : ',').get())) {
            printer.printRecord(header);
            for (List<Object> row : rows) {
                printer.printRecord(row.stream().map(value -> cell(value, decimalComma)));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString().getBytes(StandardCharsets.UTF_8);
    }

    private static String cell(Object value, boolean decimalComma) {
        if (value instanceof String text) {
            // Opened with the other separator, a cell falls apart, and its rest must not be a formula either.
            String tamed = text.replaceAll("([,;][\\s\"]*)(?=[=+@-])", "$1'");
            return NOT_READ_AS_TEXT.matcher(text).matches() ? "'" + tamed : tamed;
        }
        if (value instanceof Double number) {
            return BigDecimal.valueOf(number).toPlainString().replace('.', decimalComma ? ',' : '.');
        }
        return value instanceof Instant time ? LOCAL_TIME.format(time) : value.toString();
    }
}
