package pearsort.hmi;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import pearsort.cli.Main;

/**
 * Times recording, and then every call of the API and the records' commands. Its arguments are a scratch folder, and
 * for each journal to time, its number of lots. A lot has 20,000 fruit and takes 5 MB while it is timed.
 */
final class JournalBenchmark {
    private static final int FRUIT_A_SECOND = 80;
    private static final int SECONDS = 10;
    private static final List<String> THREADS = List.of("journal", "picture-cutter", "picture-store", "open-lot");

    private JournalBenchmark() {}

    public static void main(String[] args) throws IOException, SQLException {
        Path scratch = Files.createTempDirectory(Files.createDirectories(Path.of(args[0])), "journals");
        try {
            timeRecording(scratch.resolve("recording"));
            for (String lots : List.of(args).subList(1, args.length)) {
                timeJournal(scratch.resolve(lots), Integer.parseInt(lots));
            }
        } finally {
            FileUtils.deleteDirectory(scratch.toFile());
        }
    }

    private static void timeRecording(Path folder) {
        try (MadeUpLine made = new MadeUpLine(folder)) {
            // Until the shelves are full and the code is compiled.
            made.sort(2500, 2500);
            timeRecording(made, "while nobody looks at fruit", () -> {});
            timeRecording(
                    made,
                    "while somebody does",
                    () -> made.station.records().archive().pictures().viewsToWorkOn(1));
        }
    }

    private static void timeRecording(MadeUpLine made, String when, Runnable look) {
        look.run();
        List<Double> before = THREADS.stream().map(MadeUpLine::cpuMillis).toList();
        int fruit = FRUIT_A_SECOND * SECONDS;
        long startNanos = System.nanoTime();
        for (int i = 1; i <= fruit; i++) {
            made.sortOne();
            LockSupport.parkNanos(startNanos + i * 1_000_000_000L / FRUIT_A_SECOND - System.nanoTime());
        }
        System.out.printf("Processor ms a fruit at %d a second, %s:", FRUIT_A_SECOND, when);
        double all = 0;
        for (int i = 0; i < THREADS.size(); i++) {
            double millis = (MadeUpLine.cpuMillis(THREADS.get(i)) - before.get(i)) / fruit;
            System.out.printf(" %s %.2f,", THREADS.get(i), millis);
            all += millis;
        }
        System.out.printf(" in all %.2f%n", all);
    }

    private static void timeJournal(Path folder, int lots) throws IOException, SQLException {
        MadeUpLine.fill(folder, lots);
        System.out.printf(
                "%n%,d fruit in %,d lots, %,d MB%n",
                (long) lots * MadeUpLine.LOT, lots, Files.size(folder.resolve("journal.db")) / 1_000_000);
        // In a process of their own, so that first calls are as slow as after a start.
        run(ProcessBuilder.Redirect.INHERIT, ApiBenchmark.class, List.of(folder.toString()));
        for (String command : List.of(
                "users", "report", "report Sorted --html lot.html --csv lot.csv", "corrections --out dataset")) {
            long startNanos = System.nanoTime();
            run(
                    ProcessBuilder.Redirect.DISCARD,
                    Main.class,
                    Stream.of((command + " --data-dir .").split(" "))
                            .map(word -> word.matches("lot\\..*|dataset|\\.")
                                    ? folder.resolve(word).toString()
                                    : word)
                            .toList());
            System.out.printf(
                    "pearsort %-45s %5d ms, with Java's start%n",
                    command, (System.nanoTime() - startNanos) / 1_000_000);
        }
        FileUtils.deleteDirectory(folder.toFile());
    }

    private static void run(ProcessBuilder.Redirect output, Class<?> main, List<String> arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Dai.djl.offline=true",
                "-cp",
                System.getProperty("java.class.path"),
                main.getName()));
        command.addAll(arguments);
        Process process =
                new ProcessBuilder(command).inheritIO().redirectOutput(output).start();
        if (process.onExit().join().exitValue() != 0) {
            throw new IllegalStateException(arguments + " failed");
        }
    }
}
