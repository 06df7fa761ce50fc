package pearsort.cli;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import pearsort.journal.Archive;
import pearsort.journal.Json;
import pearsort.journal.Lot;
import pearsort.journal.Report;
import pearsort.journal.ReportFiles;
import pearsort.journal.Reports;
import pearsort.journal.Spreadsheet;
import pearsort.support.InputException;
import pearsort.support.SafeFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code pearsort report}. */
@Command(
        name = "report",
        description = "Gives a lot's pack-out or, with no lot named, lists the lots. The line may be running.")
final class ReportCommand implements Runnable {
    @Parameters(arity = "0..1", paramLabel = "LOT", description = "The lot's name.")
    private @Nullable String name;

    @Option(names = "--id", description = "Or its id, from the list.")
    private @Nullable Long id;

    @Option(names = "--html", paramLabel = "FILE", description = "Write a page to print, with charts and pictures.")
    private @Nullable Path html;

    @Option(names = "--csv", paramLabel = "FILE", description = "Write a spreadsheet.")
    private @Nullable Path csv;

    @Option(names = "--decimal-comma", description = "In the spreadsheet, write 1,5 and put semicolons between cells.")
    private boolean decimalComma;

    @Mixin
    private DataOptions data;

    @Mixin
    private Output output;

    @Override
    public void run() {
        if (name != null && id != null) {
            throw new InputException("Give a lot's name or its --id, not both.");
        }
        try (Archive archive = Archive.openToRead(data.dataDir())) {
            if (name != null || id != null) {
                long lot = id != null ? id : idOf(requireNonNull(name), archive.reports());
                give(
                        archive.reports()
                                .of(lot)
                                .orElseThrow(() -> new InputException(
                                        "There is no lot with id " + lot + "; leave --id out to list them.")),
                        archive);
            } else if (html != null || csv != null) {
                throw new InputException("Say which lot to write, by its name or its --id.");
            } else {
                list(archive.reports());
            }
        }
    }

    private static long idOf(String name, Reports reports) {
        List<Long> ids = reports.list(name, Long.MAX_VALUE, Integer.MAX_VALUE).stream()
                .map(Reports.Summary::lot)
                .filter(lot -> lot.name().equalsIgnoreCase(name.strip()))
                .map(Lot::id)
                .toList();
        if (ids.size() != 1) {
            throw new InputException(
                    ids.isEmpty()
                            ? "There is no lot named " + name + "; leave the name out to list them."
                            : "Several lots are named " + name + "; choose one of " + ids + " with --id.");
        }
        return ids.get(0);
    }

    private void list(Reports reports) {
        output.heading("    id  started                  fruit         kg  packed  lot");
        for (Reports.Summary summary : reports.list("", Long.MAX_VALUE, Integer.MAX_VALUE)) {
            Lot lot = summary.lot();
            output.result(
                    Json.MAPPER.valueToTree(summary),
                    () -> String.format(
                            Locale.ROOT,
                            "%6d  %s %10d %10.1f %6.1f%%  %s%s",
                            lot.id(),
                            Spreadsheet.LOCAL_TIME.format(lot.startedAt()),
                            summary.fruit(),
                            summary.kg(),
                            summary.packedPercent(),
                            titleOf(lot),
                            summary.isFinal() ? "" : " (provisional)"));
        }
    }

    private static String titleOf(Lot lot) {
        return lot.grower().isEmpty() ? lot.title() : lot.title() + ", " + lot.grower();
    }

    private void give(Report report, Archive archive) {
        if (html != null) {
            SafeFiles.write(html, ReportFiles.html(report, archive));
        }
        if (csv != null) {
            SafeFiles.write(csv, ReportFiles.csv(report, decimalComma));
        }
        output.result(Json.MAPPER.valueToTree(report), () -> text(report));
    }

    private static String text(Report report) {
        StringBuilder text = new StringBuilder(titleOf(report.lot()) + (report.isFinal() ? "" : " (provisional)") + ": "
                + report.carriers() + " carriers");
        ReportFiles.tables(report).forEach((heading, shares) -> {
            text.append(String.format(Locale.ROOT, "%n%n%-42s %9s %10s", heading, "fruit", "kg"));
            shares.forEach(share -> text.append(String.format(
                    Locale.ROOT,
                    "%n  %-40s %9d %10.1f%s",
                    share.fullTitle(),
                    share.fruit(),
                    share.kg(),
                    share.percent() == null ? "" : String.format(Locale.ROOT, " %6.1f%%", share.percent()))));
        });
        return text.toString();
    }
}
