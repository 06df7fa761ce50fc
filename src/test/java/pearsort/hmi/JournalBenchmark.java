package pearsort.hmi;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import pearsort.config.Config;
import pearsort.grade.Grader;
import pearsort.grade.Program;
import pearsort.journal.FakeLine;
import pearsort.journal.Json;
import pearsort.measure.Defect;
import pearsort.measure.Measures;
import pearsort.picture.DefectKind;

/** Fills the folder that it is given with 20 million fruit in lots of 200,000, which takes 4.4 GB, and times the API on them. */
final class JournalBenchmark {
    private static final int LANES = 10;
    private static final int LOT = 200_000;
    private static final int LOTS = 100;

    private JournalBenchmark() {}

    public static void main(String[] args) throws IOException, SQLException {
        Path folder = Path.of(args[0]);
        if (!Files.exists(folder)) {
            FakeLine first = new FakeLine();
            try (Station station = open(folder, first)) {
                sortLot(station, first, "First");
                station.records().lots().start("Second", "", "", "bench");
            }
            repeatLot(folder);
        }
        long start = System.nanoTime();
        FakeLine line = new FakeLine();
        try (Station station = open(folder, line)) {
            System.out.printf(
                    "start: %d ms; %d MB%n",
                    (System.nanoTime() - start) / 1_000_000, Files.size(folder.resolve("journal.db")) / 1_000_000);
            long lot = sortLot(station, line, "Last " + start);
            Client client = new Client(station.url());
            client.get("health");
            for (String path : List.of(
                    "status",
                    "trend",
                    "fruit",
                    "fruit?lot=50&lane=3&grade=class2",
                    "fruit?grade=none",
                    "fruit?why=nothing",
                    "fruit?corrected=true",
                    "fruit/10000000",
                    "lots",
                    "lots/" + lot + "/report",
                    "lots/" + lot + "/report.html",
                    "lots/" + lot + "/report.csv",
                    "lots/2/report.html",
                    "alarms",
                    "models")) {
                time(path, () -> client.get("api/" + path));
            }
            byte[] program = Json.write(Map.of(
                            "program", station.records().programs().active().program()))
                    .getBytes(StandardCharsets.UTF_8);
            time("preview", () -> client.send("POST", "api/programs/preview", program));
        }
    }

    private static Station open(Path folder, FakeLine line) {
        Station station = new Station(FakeLine.settings(folder), Config.defaultProgram(), LANES, line);
        line.start(station.observer());
        return station;
    }

    private static long sortLot(Station station, FakeLine line, String name) {
        long lot = station.records().lots().start(name, "", "", "bench").id();
        Random random = new Random(1);
        Program program = Config.defaultProgram();
        long start = System.nanoTime();
        for (int i = 0; i < LOT; i++) {
            Defect[] defects = Stream.generate(() -> new Defect(
                            List.of(DefectKind.values()).get(random.nextInt(5)),
                            150 * random.nextDouble(),
                            30 * random.nextDouble()))
                    .limit(random.nextInt(3))
                    .toArray(Defect[]::new);
            Measures measures = FakeLine.measures(66 + 8 * random.nextGaussian(), defects);
            line.pass(line.decide(1 + i % LANES, Grader.grade(measures, program), measures, false));
            if (i == 1000) {
                line.withoutPictures();
            }
            if (i % (i < 1000 ? 20 : 5000) == 0) {
                station.records().flush();
            }
        }
        station.records().flush();
        System.out.printf("journalled %.0f fruit a second%n", LOT * 1e9 / (System.nanoTime() - start));
        return lot;
    }

    /** Lot 2 is the first named one, and lot 3 is open. */
    private static void repeatLot(Path folder) throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + folder.resolve("journal.db"));
                Statement sql = connection.createStatement()) {
            sql.executeUpdate(
                    "PRAGMA synchronous = OFF; CREATE TEMP TABLE one AS SELECT * FROM fruit; CREATE TEMP TABLE sums AS SELECT * FROM counts");
            for (int lot = 4; lot < 2 + LOTS; lot++) {
                sql.executeUpdate("""
                        UPDATE one SET id = id + %2$d, lot = %1$d; INSERT INTO fruit SELECT * FROM one;
                        UPDATE sums SET lot = %1$d; INSERT INTO counts SELECT * FROM sums;
                        INSERT INTO lots SELECT %1$d, 'Copy', '', '', 0, '', 1, '', min(id), max(id), 0 FROM one
                        """.formatted(lot, LOT));
            }
        }
    }

    private static void time(String name, Supplier<Client.Answer> call) {
        double[] millis = DoubleStream.generate(() -> {
                    long start = System.nanoTime();
                    Client.Answer answer = call.get();
                    if (answer.status() != 200) {
                        throw new IllegalStateException(answer.text());
                    }
                    return (System.nanoTime() - start) / 1e6;
                })
                .limit(11)
                .toArray();
        double first = millis[0];
        Arrays.sort(millis);
        System.out.printf("%-36s first %5.0f ms, median %5.0f, worst %5.0f%n", name, first, millis[5], millis[10]);
    }
}
