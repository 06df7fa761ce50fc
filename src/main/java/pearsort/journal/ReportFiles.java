package pearsort.journal;

import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import pearsort.support.TextFiles;

/** A report as a page to print, with its charts and pictures inside it, and as a spreadsheet. */
public final class ReportFiles {
    private static final Template PAGE =
            Mustache.compiler().emptyStringIsFalse(true).compile(TextFiles.resource("/journal/report.html"));
    private static final List<String> COLUMNS = List.of(
            "lot id",
            "lot",
            "grower",
            "started",
            "ended",
            "table",
            "grade",
            "item",
            "fruit",
            "kg",
            "percent of fruit",
            "percent of kg");

    private ReportFiles() {}

    /** By their headings. */
    public static Map<String, List<Report.Share>> tables(Report report) {
        Map<String, List<Report.Share>> tables = new LinkedHashMap<>();
        tables.put("total", List.of(report.graded(), report.packed()));
        tables.put("grade", report.grades());
        tables.put("size", report.gradeSizes());
        tables.put("reason", report.reasons());
        tables.put("lane", report.lanes());
        tables.put("outlet", report.outlets());
        tables.put("not graded", report.others());
        return tables;
    }

    /** One row for each line of each table, so that it filters and pivots. */
    public static byte[] csv(Report report, boolean decimalComma) {
        Lot lot = report.lot();
        List<List<Object>> rows = new ArrayList<>();
        tables(report)
                .forEach((table, shares) -> shares.forEach(share -> rows.add(List.of(
                        lot.id(),
                        lot.title(),
                        lot.grower(),
                        lot.startedAt(),
                        orBlank(lot.endedAt()),
                        table,
                        share.grade(),
                        share.title(),
                        share.fruit(),
                        share.kg(),
                        orBlank(share.percent()),
                        orBlank(share.percentKg())))));
        return Spreadsheet.of(COLUMNS, rows, decimalComma);
    }

    private static Object orBlank(@Nullable Object value) {
        return value == null ? "" : value;
    }

    /** Safe as a file name on any system and in a header, whatever the lot is called. */
    public static String fileName(Lot lot, String extension) {
        String letters = Normalizer.normalize(lot.name(), Normalizer.Form.NFD).replaceAll("\\p{M}", "");
        return ("lot-" + lot.id() + "-" + letters)
                        .replaceAll("[^A-Za-z0-9]+", "-")
                        .replaceAll("-$", "") + "." + extension;
    }

    public static String html(Report report, Archive archive) {
        Lot lot = report.lot();
        Map<String, Object> page = new HashMap<>();
        page.put("title", lot.title());
        page.put("lot", lot);
        page.put("started", Spreadsheet.LOCAL_TIME.format(lot.startedAt()));
        page.put("ended", lot.endedAt() == null ? "now" : Spreadsheet.LOCAL_TIME.format(lot.endedAt()));
        page.put("zone", Spreadsheet.LOCAL_TIME.getZone().getId());
        page.put("isFinal", report.isFinal());
        page.put("carriers", count(report.carriers()));
        page.put("graded", line(report.graded(), 1));
        page.put("packed", line(report.packed(), 1));
        page.put(
                "tables",
                List.of(
                        table("By grade", report.grades()),
                        table("By size", report.sizes()),
                        table("Why fruit were downgraded", report.reasons())));
        page.put(
                "counts",
                List.of(table("Outside the percentages", report.others()), table("By outlet", report.outlets())));
        page.put(
                "gradeTitles", report.grades().stream().map(Report.Share::title).toList());
        page.put(
                "matrix",
                report.sizes().stream()
                        .map(size -> Map.of("title", size.title(), "cells", cells(report, size)))
                        .toList());
        page.put("programs", String.join("; ", report.programs()));
        page.put(
                "models",
                report.models().stream()
                        .map(hash -> hash.substring(0, Math.min(12, hash.length())))
                        .collect(Collectors.joining(", ")));
        page.put("samples", samples(lot, archive));
        return PAGE.execute(page);
    }

    private static List<String> cells(Report report, Report.Share size) {
        return report.grades().stream()
                .map(grade -> report.gradeSizes().stream()
                        .filter(cell ->
                                cell.key().equals(size.key()) && cell.grade().equals(grade.title()))
                        .map(cell -> count(cell.fruit()) + " · " + tenths(cell.kg()) + " kg")
                        .findFirst()
                        .orElse(""))
                .toList();
    }

    private static Map<String, Object> table(String heading, List<Report.Share> shares) {
        long most = shares.stream().mapToLong(Report.Share::fruit).max().orElse(1);
        return Map.of(
                "heading",
                heading,
                "lines",
                shares.stream().map(share -> line(share, Math.max(1, most))).toList());
    }

    private static Map<String, String> line(Report.Share share, long most) {
        return Map.of(
                "title", share.fullTitle(),
                "fruit", count(share.fruit()),
                "kg", tenths(share.kg()),
                "percent", tenths(share.percent()),
                "percentKg", tenths(share.percentKg()),
                "bar", String.valueOf(100.0 * share.fruit() / most));
    }

    private static List<Map<String, Object>> samples(Lot lot, Archive archive) {
        return archive.pictures().samples(lot.id()).stream()
                .filter(sample -> archive.fruit()
                        .find(sample.fruit())
                        .map(fruit -> fruit.outcome() == Outcome.GRADED)
                        .orElse(true))
                .flatMap(sample -> archive.pictures().mostTelling(sample.fruit()).stream()
                        .map(view -> Map.<String, Object>of(
                                "id",
                                sample.fruit(),
                                "why",
                                sample.why(),
                                "view",
                                view.drawing(),
                                "jpeg",
                                Base64.getEncoder().encodeToString(view.jpeg()),
                                "blemishes",
                                view.drawing().ownBlemishes().stream()
                                        .map(box -> box.grow(3))
                                        .toList())))
                .toList();
    }

    private static String count(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    private static String tenths(@Nullable Double number) {
        return number == null ? "" : String.format(Locale.ROOT, "%,.1f", number);
    }
}
