package pearsort.eval;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pearsort.detect.Tuning;

/**
 * All that {@code eval} says.
 *
 * @param thresholds the least scores that these pictures suggest
 * @param confusion at the model's own thresholds
 * @param robustness the figures with the pictures spoilt in each way; empty unless asked for
 */
public record Assessment(
        @JsonUnwrapped Evaluation figures,
        Map<String, Double> thresholds,
        Map<String, Map<String, Integer>> confusion,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) Map<String, Evaluation> robustness) {

    /** A wider matrix is left to the JSON and the report. */
    private static final int MOST_COLUMNS = 10;

    /** Rows of cells; the first is the heading. */
    record Table(String title, List<List<String>> rows) {
        String text() {
            int[] widths = IntStream.range(0, rows.get(0).size())
                    .map(column -> rows.stream()
                            .mapToInt(row -> row.get(column).length())
                            .max()
                            .orElse(0))
                    .toArray();
            return rows.stream()
                    .map(row -> IntStream.range(0, row.size())
                            .mapToObj(i -> i == 0
                                    ? row.get(i)
                                            + " ".repeat(widths[i] - row.get(i).length())
                                    : " ".repeat(widths[i] - row.get(i).length()) + row.get(i))
                            .collect(Collectors.joining("  ")))
                    .collect(Collectors.joining("\n", title + "\n", ""));
        }
    }

    public static Assessment of(
            List<Scene> scenes, List<String> classes, Tuning tuning, Map<String, Evaluation> robustness) {
        return new Assessment(
                Evaluation.of(scenes, classes),
                Tuner.thresholds(List.of(scenes), classes),
                Pairing.confusion(scenes, classes, tuning),
                robustness);
    }

    public String text() {
        return tables().stream()
                .filter(table -> table.rows().get(0).size() <= MOST_COLUMNS)
                .map(Table::text)
                .collect(Collectors.joining("\n\n"));
    }

    List<Table> tables() {
        List<Table> tables = new ArrayList<>(List.of(byClass(), coco(), confusionTable()));
        if (!robustness.isEmpty()) {
            List<List<String>> rows = new ArrayList<>(
                    List.of(List.of("pictures", "P", "R", "mAP50", "mAP50-95"), means("as they are", figures)));
            robustness.forEach((way, spoilt) -> rows.add(means(way, spoilt)));
            tables.add(new Table("Robustness", rows));
        }
        return tables;
    }

    private Table byClass() {
        List<List<String>> rows = new ArrayList<>(
                List.of(List.of("class", "objects", "P", "R", "F1", "AP50", "AP50-95", "proposed threshold")));
        figures.classes()
                .forEach((name, of) -> rows.add(List.of(
                        name,
                        String.valueOf(of.objects()),
                        share(of.precision()),
                        share(of.recall()),
                        share(of.f1()),
                        share(of.ap50()),
                        share(of.ap50To95()),
                        Optional.ofNullable(thresholds.get(name))
                                .map(least -> String.format(Locale.ROOT, "%.2f", least))
                                .orElse("-"))));
        rows.add(List.of(
                "mean",
                String.valueOf(figures.classes().values().stream()
                        .mapToInt(Evaluation.OfClass::objects)
                        .sum()),
                share(figures.precision()),
                share(figures.recall()),
                share(figures.f1()),
                share(figures.map50()),
                share(figures.map50To95()),
                "-"));
        return new Table(
                String.format(
                        Locale.ROOT, "By class; P, R and F1 at score %.2f, where the mean F1 is best", figures.score()),
                rows);
    }

    private Table coco() {
        List<List<String>> rows = new ArrayList<>();
        for (List<String> names : List.of(
                List.of("AP", "AP50", "AP75", "APs", "APm", "APl"),
                List.of("AR1", "AR10", "AR100", "ARs", "ARm", "ARl"))) {
            rows.add(names);
            rows.add(names.stream()
                    .map(name -> share(figures.coco().getOrDefault(name, -1.0)))
                    .toList());
        }
        return new Table("COCO's figures", rows);
    }

    private Table confusionTable() {
        List<List<String>> rows = new ArrayList<>(List.of(
                Stream.concat(Stream.of("truth"), confusion.keySet().stream()).toList()));
        confusion.forEach((name, counts) ->
                rows.add(Stream.concat(Stream.of(name), counts.values().stream().map(String::valueOf))
                        .toList()));
        return new Table("What each was found as, at the model's thresholds", rows);
    }

    private static List<String> means(String name, Evaluation of) {
        return List.of(name, share(of.precision()), share(of.recall()), share(of.map50()), share(of.map50To95()));
    }

    private static String share(double value) {
        return value < 0 ? "-" : String.format(Locale.ROOT, "%.3f", value);
    }
}
