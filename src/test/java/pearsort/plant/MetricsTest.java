package pearsort.plant;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import pearsort.Needs;
import pearsort.grade.Reason;
import pearsort.hmi.WithStation;
import pearsort.journal.Json;
import pearsort.line.Alarm;

class MetricsTest extends WithStation {
    private static final Path RULES = Path.of("deploy/prometheus-rules.yml");

    private String scrapeAfterSomeSorting() {
        open();
        line.sort(70);
        line.pass(line.decide(Reason.SEVERAL_FRUIT));
        station.observer().unsorted(1, 7);
        station.observer().alarm(1, Alarm.OVERLOAD);
        return anybody.get("metrics").text();
    }

    private static List<String> dashboardQueries() throws IOException {
        return Json.MAPPER
                .readTree(Path.of("deploy/grafana-dashboard.json").toFile())
                .findValuesAsText("expr");
    }

    @Test
    void metricsCountEchoesAndTheDashboardAndRulesAskOnlyForThoseThatExist() throws IOException {
        String metrics = scrapeAfterSomeSorting();
        assertThat(metrics)
                .contains(
                        "pearsort_carriers_total{lane=\"1\",outlet=\"4\",reason=\"several_fruit\"} 1.0",
                        "pearsort_graded_total{grade=\"extra\",lane=\"1\"} 1.0",
                        "pearsort_outcomes_total{lane=\"1\",outcome=\"outage\"} 7.0",
                        "pearsort_alarm_active{alarm=\"overload\",lane=\"1\",severity=\"warning\"} 1.0",
                        "pearsort_lane_state{lane=\"1\"} 1.0");
        assertThat(Pattern.compile("\\b(pearsort|disk|jvm)_\\w+")
                        .matcher(Files.readString(RULES) + dashboardQueries())
                        .results()
                        .toList())
                .hasSizeGreaterThan(20)
                .allSatisfy(name -> assertThat(metrics).contains("# TYPE " + name.group() + " "));
    }

    private static void promtool(Object... arguments) throws IOException {
        Process process = new ProcessBuilder(Stream.concat(Stream.of(Needs.program("promtool")), Stream.of(arguments))
                        .map(String::valueOf)
                        .toList())
                .redirectErrorStream(true)
                .start();
        String said = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.onExit().join().exitValue()).as(said).isZero();
    }

    @Test
    void prometheusParsesEveryQueryAndFiresTheRulesWhenItShould() throws IOException {
        promtool("test", "rules", "src/test/resources/prometheus-rules-test.yml");
        List<Map<String, String>> rules = dashboardQueries().stream()
                .distinct()
                .map(query -> Map.of("record", "panel", "expr", query.replace("$__rate_interval", "1m")))
                .toList();
        promtool(
                "check",
                "rules",
                "--lint=none",
                Files.writeString(
                        folder.resolve("panels.yml"),
                        Json.write(Map.of("groups", List.of(Map.of("name", "panels", "rules", rules))))));
    }
}
