package pearsort.hmi;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pearsort.journal.Json;
import pearsort.journal.Lots;
import pearsort.journal.Programs;
import pearsort.plant.User;

/** Times every call in the manual on a folder that {@link JournalBenchmark} has filled. */
final class ApiBenchmark {
    private static final int ROUNDS = 5;

    private final MadeUpLine made;
    private final Client client;
    private final Programs programs;
    private final List<String> timed = new ArrayList<>();

    private ApiBenchmark(MadeUpLine made) {
        this.made = made;
        programs = made.station.records().programs();
        client = new Client(made.station.url()).as(User.Rank.ENGINEER, made.station);
    }

    public static void main(String[] args) throws IOException {
        try (MadeUpLine made = new MadeUpLine(Path.of(args[0]))) {
            System.out.printf(
                    "%-54s %15s %15s%n", "ms on the clock (of the server's processor time)", "first", "median");
            ApiBenchmark benchmark = new ApiBenchmark(made);
            benchmark.timeLooking();
            benchmark.timeChanging();
            benchmark.timePrograms();
            benchmark.timeModels();
            benchmark.requireAllTimed();
        }
    }

    private void timeLooking() {
        made.station.observer().frameSeen(1, made.sight());
        // The client's own start and the password's hash are no part of any call.
        client.get("index.html");
        client.get("api/users");
        """
        api/fruit api/status health metrics api/session api/trend api/lanes/1/picture api/alarms api/fruit?limit=500
        api/fruit?lot=4&lane=3&grade=class2 api/fruit?grade=none api/fruit?why=nothing api/fruit?corrected=true
        api/fruit/2 api/fruit/2/picture api/lots api/lots?limit=500 api/lots?text=nothing api/lots/2/report api/lots/3/report
        api/lots/2/report.html api/lots/2/report.csv api/programs api/programs/history api/programs/1 api/models api/users
        api/dataset.zip
        """.lines()
                .flatMap(line -> Stream.of(line.split(" ")))
                .forEach(path -> time("GET", round -> path, round -> Map.of()));
    }

    private void timeChanging() {
        time("POST", round -> "api/alarms/acknowledge", round -> Map.of("ids", List.of(1)));
        time("PUT", round -> "api/fruit/2/correction", round -> Map.of("grade", "reject"));
        time("DELETE", round -> "api/fruit/2/correction", round -> Map.of());
        Lots lots = made.station.records().lots();
        time("POST", round -> "api/lots", round -> Map.of("name", "Lot " + round));
        time("POST", round -> "api/lots/" + lots.start("Short", "", "", "bench").id() + "/end", round -> Map.of());
        time(
                "POST",
                round -> "api/users",
                round -> Map.of("name", "" + round, "rank", "viewer", "password", Client.PASSWORD));
        time("POST", round -> "api/session", round -> Map.of("name", "" + round, "password", Client.PASSWORD));
        time("DELETE", round -> "api/session", round -> Map.of());
        time("DELETE", round -> "api/users/" + round, round -> Map.of());
    }

    private void timePrograms() {
        JsonNode program = programs.active().program();
        IntFunction<Object> replaces =
                round -> Map.of("replaces", programs.active().version());
        time("POST", round -> "api/programs/preview", round -> Map.of("program", program));
        time("POST", round -> "api/programs/save", round -> Map.of("name", "Saved", "program", program));
        time("POST", round -> "api/programs/1/copy", round -> Map.of("name", "Mine " + round));
        time(
                "POST",
                round -> "api/programs/apply",
                round -> Map.of(
                        "name",
                        "Standard",
                        "program",
                        program,
                        "replaces",
                        programs.active().version()));
        time("POST", round -> "api/programs/1/choose", replaces);
        time("POST", round -> "api/programs/undo", replaces);
    }

    /** The fake line loads no model when it switches. */
    private void timeModels() throws IOException {
        byte[] model = Files.readAllBytes(Path.of("models/eclpod.onnx"));
        time("PUT", round -> "api/models/" + round + ".onnx", round -> model);
        time("POST", round -> "api/models/shadow", round -> Map.of("file", round + ".onnx"));
        time("POST", round -> "api/models/switch", round -> Map.of());
    }

    private void time(String method, IntFunction<String> pathOf, IntFunction<Object> bodyOf) {
        double[] millis = new double[ROUNDS];
        double[] cpuMillis = new double[ROUNDS];
        String path = "";
        for (int round = 0; round < ROUNDS; round++) {
            path = pathOf.apply(round);
            Object body = bodyOf.apply(round);
            byte[] bytes = body instanceof byte[] file ? file : Json.write(body).getBytes(StandardCharsets.UTF_8);
            double cpuBefore = MadeUpLine.cpuMillis("hmi");
            long startNanos = System.nanoTime();
            Client.Answer answer = client.send(method, path, bytes);
            millis[round] = (System.nanoTime() - startNanos) / 1e6;
            cpuMillis[round] = MadeUpLine.cpuMillis("hmi") - cpuBefore;
            if (answer.status() != 200) {
                throw new IllegalStateException(path + ": " + answer.text());
            }
        }
        timed.add(method + " /" + path.replaceFirst("\\?.*", ""));
        System.out.printf(
                "%-54s %7.0f (%5.0f) %7.0f (%5.0f)%n",
                method + " /" + path, millis[0], cpuMillis[0], median(millis), median(cpuMillis));
    }

    private static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }

    private void requireAllTimed() throws IOException {
        assertThat(Pattern.compile("\\| `([A-Z]+ /\\S+)`")
                        .matcher(Files.readString(Path.of("docs/api.md")))
                        .results())
                .extracting(route -> route.group(1).replaceAll("\\{\\w+}", "[^/]+"))
                .isNotEmpty()
                .allMatch(route -> timed.stream().anyMatch(call -> call.matches(route)));
    }
}
