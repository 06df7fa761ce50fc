package pearsort.train;

import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pearsort.picture.Chart;
import pearsort.picture.PictureFiles;
import pearsort.support.InputException;
import pearsort.support.SafeFiles;

/** What a stage has done so far, a round of steps at a time. It is kept as JSON Lines, and drawn as curves. */
final class History {
    private static final String FILE = "history.jsonl";
    private static final String CURVES = "curves.png";
    private static final ObjectMapper JSON = new ObjectMapper();

    /**
     * @param seconds of training since the stage began, without the time that it lay stopped
     * @param heldOut the figures on the held-out pictures; empty if this round ended with no check
     */
    record Round(int step, double seconds, Map<String, Double> losses, Map<String, Double> heldOut) {
        double merit() {
            return heldOut.values().stream().mapToDouble(Double::doubleValue).sum();
        }
    }

    private final Path folder;
    private final List<Round> rounds = new ArrayList<>();

    /** Rounds after the checkpoint's step were lost with the process, and will be done again. */
    History(Path folder, int checkpointStep) {
        this.folder = folder;
        if (checkpointStep > 0) {
            try (MappingIterator<Round> saved =
                    JSON.readerFor(Round.class).readValues(folder.resolve(FILE).toFile())) {
                saved.readAll().stream()
                        .filter(round -> round.step() <= checkpointStep)
                        .forEach(rounds::add);
            } catch (IOException e) {
                throw InputException.unreadable(folder.resolve(FILE), "training history", e);
            }
        }
    }

    double seconds() {
        return rounds.isEmpty() ? 0 : rounds.get(rounds.size() - 1).seconds();
    }

    List<Round> checks() {
        return rounds.stream().filter(round -> !round.heldOut().isEmpty()).toList();
    }

    /** Of equals the later, which has learned more that the held-out pictures do not show. */
    Optional<Round> best() {
        return checks().stream().reduce((earlier, later) -> later.merit() >= earlier.merit() ? later : earlier);
    }

    long checksSinceBest() {
        return best().map(best -> checks().stream()
                        .filter(check -> check.step() > best.step())
                        .count())
                .orElse(0L);
    }

    void add(Round round) {
        rounds.add(round);
        SafeFiles.write(
                folder.resolve(FILE),
                rounds.stream().map(each -> JSON.valueToTree(each) + "\n").collect(Collectors.joining()));
        List<Chart> charts = Stream.of(
                        chart("Training loss", Round::losses), chart("On held-out pictures", Round::heldOut))
                .filter(chart -> !chart.lines().isEmpty())
                .toList();
        SafeFiles.write(folder.resolve(CURVES), PictureFiles.png(Chart.stack(charts)));
    }

    private Chart chart(String title, Function<Round, Map<String, Double>> values) {
        Map<String, List<Chart.Dot>> lines = new TreeMap<>();
        rounds.forEach(round -> values.apply(round)
                .forEach((name, value) -> lines.computeIfAbsent(name, unused -> new ArrayList<>())
                        .add(new Chart.Dot(round.step(), value))));
        return new Chart(title, "step", lines);
    }
}
