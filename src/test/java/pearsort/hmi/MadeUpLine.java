package pearsort.hmi;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pearsort.Fixtures;
import pearsort.config.Config;
import pearsort.detect.Detection;
import pearsort.detect.Pass;
import pearsort.grade.Grader;
import pearsort.grade.Program;
import pearsort.journal.FakeLine;
import pearsort.measure.Defect;
import pearsort.measure.Measures;
import pearsort.picture.Box;
import pearsort.picture.DefectKind;
import pearsort.picture.Picture;
import pearsort.plc.LaneState;
import pearsort.sim.render.Variety;
import pearsort.track.Sight;

/** A station beside ten fake lanes, whose fruit have random measures and five rendered views each. */
final class MadeUpLine implements AutoCloseable {
    static final int LOT = 20_000;
    private static final int LANES = 10;
    private static final int VIEWS = 5;

    final FakeLine line = new FakeLine();
    final Station station;
    private final Random random = new Random(1);
    private final Program program = Config.defaultProgram();
    private final Picture strip = Fixtures.laneFrames(
                    1, carrier -> List.of(Fixtures.lying(Fixtures.pear(Variety.WILLIAMS, 66, carrier))))
            .get(0);

    MadeUpLine(Path folder) {
        station = new Station(FakeLine.settings(folder), program, LANES, line);
        line.seeing(() -> Stream.generate(this::sight).limit(VIEWS).toList()).start(station.observer());
        IntStream.rangeClosed(1, LANES).forEach(lane -> station.observer().stateChanged(lane, LaneState.READY, ""));
    }

    /** One view in five shows a blemish, of which the model may be sure or not. */
    Sight sight() {
        List<Detection> found = List.of(
                new Detection("pear", 0.95, new Box(110, 40, 210, 200), Map.of()),
                new Detection("stem", 0.9, new Box(150, 10, 170, 44), Map.of()),
                new Detection("defect", random.nextDouble(), new Box(150, 90, 170, 106), Map.of(DefectKind.SCAB, 1.0)));
        return new Sight(
                1,
                System.nanoTime(),
                0.5,
                strip,
                List.of(Pass.PLAIN),
                found.subList(0, random.nextInt(5) == 0 ? 3 : 2));
    }

    void sortOne() {
        Defect[] defects = Stream.generate(() -> new Defect(
                        List.of(DefectKind.values()).get(random.nextInt(5)),
                        150 * random.nextDouble(),
                        30 * random.nextDouble()))
                .limit(random.nextInt(3))
                .toArray(Defect[]::new);
        Measures measures = FakeLine.measures(66 + 8 * random.nextGaussian(), defects);
        line.pass(line.decide(1 + random.nextInt(LANES), Grader.grade(measures, program), measures, false));
    }

    /** As fast as they can be recorded; all but the first so many come without pictures. */
    void sort(int fruit, int withPictures) {
        for (int i = 0; i < fruit; i++) {
            if (i == withPictures) {
                line.withoutPictures();
            }
            sortOne();
            if (i % (i < withPictures ? 50 : 5000) == 0) {
                station.records().flush();
            }
        }
        station.records().flush();
    }

    /**
     * Sorts lot 2 and leaves lot 3 open; the rest are copies of lot 2. Each lot brings a program version, two
     * corrections and ten alarms.
     */
    static void fill(Path folder, int lots) throws SQLException {
        try (MadeUpLine first = new MadeUpLine(folder)) {
            first.station.records().lots().start("Sorted", "", "", "bench");
            first.sort(LOT, 600);
            first.station.records().lots().start("Open", "", "", "bench");
        }
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + folder.resolve("journal.db"));
                Statement sql = connection.createStatement()) {
            sql.executeUpdate("""
                    PRAGMA synchronous = OFF;
                    CREATE TEMP TABLE one AS SELECT * FROM fruit; CREATE TEMP TABLE sums AS SELECT * FROM counts;
                    UPDATE sums SET lot = 3; INSERT INTO counts SELECT * FROM sums
                    """);
            for (int lot = 4; lot < 3 + lots; lot++) {
                sql.executeUpdate("""
                        UPDATE one SET id = id + %2$d, lot = %1$d; INSERT INTO fruit SELECT * FROM one;
                        UPDATE sums SET lot = %1$d; INSERT INTO counts SELECT * FROM sums;
                        INSERT INTO lots SELECT %1$d, 'Copy', '', '', 0, '', 1, '', min(id), max(id), 0 FROM one;
                        INSERT INTO reports SELECT %1$d, report FROM reports WHERE lot = 2;
                        INSERT INTO programs SELECT NULL, 'Copy ' || (%1$d / 10), at, 'bench', '', 0, NULL, document FROM programs LIMIT 1;
                        INSERT INTO corrections SELECT id, at, 'bench', 'reject', '', '{}' FROM one LIMIT 2;
                        INSERT INTO alarms SELECT NULL, 1, 'overload', 'warning', why, why, at, 1, at, at, 'bench' FROM one LIMIT 10
                        """.formatted(lot, LOT));
            }
        }
    }

    /** The processor time so far of the living threads whose names begin so. */
    static double cpuMillis(String threadName) {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        return Stream.of(threads.getThreadInfo(threads.getAllThreadIds()))
                        .filter(thread ->
                                thread != null && thread.getThreadName().startsWith(threadName))
                        .mapToLong(thread -> threads.getThreadCpuTime(thread.getThreadId()))
                        .sum()
                / 1e6;
    }

    @Override
    public void close() {
        station.close();
    }
}
