package pearsort.eval;

import static java.util.Objects.requireNonNull;

import com.samskivert.mustache.Mustache;
import java.util.Base64;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import pearsort.dataset.Dataset;
import pearsort.detect.Detection;
import pearsort.detect.Tuning;
import pearsort.picture.Chart;
import pearsort.picture.Pen;
import pearsort.picture.Picture;
import pearsort.picture.PictureFiles;
import pearsort.support.TextFiles;

/** One HTML page that needs no other file: the tables, the precision-recall curves, and the worst mistakes. */
public record Report(String title, Assessment assessment, List<Scene> scenes, Tuning tuning) {
    private static final int MOST_PICTURES = 24;
    private static final int LEAST_SIDE = 480;
    private static final int MOST_SIDE = 960;
    private static final int RIGHT = 0x50e070;
    private static final int MISSED = 0xffd030;
    private static final int FALSE = 0xff4060;

    private record Worst(Dataset.Sample sample, List<Pairing> pairings) {
        double blame() {
            return pairings.stream().mapToDouble(Pairing::blame).sum();
        }
    }

    /** @param samples one for each scene; none if the pictures are not to hand */
    public String page(List<Dataset.Sample> samples) {
        List<Map<String, String>> worst = IntStream.range(0, samples.size())
                .mapToObj(i -> new Worst(samples.get(i), Pairing.in(scenes.get(i), tuning)))
                .filter(each -> each.blame() > 0)
                .sorted(Comparator.comparingDouble(each -> -each.blame()))
                .limit(MOST_PICTURES)
                .map(Report::figure)
                .toList();
        List<Map<String, Object>> tables = assessment.tables().stream()
                .map(table -> Map.of(
                        "title",
                        table.title(),
                        "heading",
                        table.rows().get(0),
                        "rows",
                        table.rows().subList(1, table.rows().size())))
                .toList();
        return Mustache.compiler()
                .compile(TextFiles.resource("/eval/report.html"))
                .execute(Map.of(
                        "title",
                        title,
                        "tables",
                        tables,
                        "curves",
                        Base64.getEncoder().encodeToString(PictureFiles.png(curves().draw())),
                        "hasWorst",
                        !worst.isEmpty(),
                        "worst",
                        worst));
    }

    private Chart curves() {
        Map<String, List<Chart.Dot>> lines = new LinkedHashMap<>();
        for (String name : assessment.figures().classes().keySet()) {
            double[] precisions = Evaluation.curveOf(name, scenes).precisions();
            lines.put(
                    name,
                    IntStream.range(0, precisions.length)
                            .mapToObj(i -> new Chart.Dot(i / (precisions.length - 1.0), precisions[i]))
                            .toList());
        }
        return new Chart("Precision at IoU 0.5", "recall", lines);
    }

    private static Map<String, String> figure(Worst worst) {
        Picture full = worst.sample().load().picture();
        double scale = Math.max(LEAST_SIDE, Math.min(MOST_SIDE, full.bounds().longSide()))
                / full.bounds().longSide();
        Picture shown = full.resize((int) Math.ceil(scale * full.width()), (int) Math.ceil(scale * full.height()));
        Picture drawn = Pen.draw(shown, pen -> worst.pairings().forEach(pairing -> draw(pen, pairing, scale)));
        String mistakes = worst.pairings().stream()
                .filter(pairing -> pairing.blame() > 0)
                .collect(Collectors.groupingBy(Pairing::inWords, TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .map(count -> count.getValue() + " " + count.getKey())
                .collect(Collectors.joining(", "));
        return Map.of(
                "file",
                worst.sample().file().toString(),
                "mistakes",
                mistakes,
                "jpeg",
                Base64.getEncoder().encodeToString(PictureFiles.jpeg(drawn, 85)));
    }

    private static void draw(Pen pen, Pairing pairing, double scale) {
        Detection found = pairing.found();
        if (found == null) {
            pen.namedBox(requireNonNull(pairing.truth()).box().scale(scale, scale), pairing.trueClass(), MISSED);
        } else if (pairing.blame() == 0) {
            pen.box(found.box().scale(scale, scale), RIGHT);
        } else {
            pen.namedBox(
                    found.box().scale(scale, scale),
                    String.format(Locale.ROOT, "%s %.2f", found.className(), found.score()),
                    FALSE);
        }
    }
}
