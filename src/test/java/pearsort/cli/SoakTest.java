package pearsort.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.errorprone.annotations.FormatMethod;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;
import pearsort.cli.PatternLine.Graded;
import pearsort.cli.SoakRig.Fault;
import pearsort.cli.SoakRig.Use;

/**
 * The daemon through random faults, each followed by a calm. The properties {@code soak.minutes} and {@code soak.lanes}
 * make it longer and wider.
 */
@org.junit.jupiter.api.Tag("long")
class SoakTest {
    private static final int LANES = Integer.getInteger("soak.lanes", 2);
    private static final double MINUTES = Double.parseDouble(System.getProperty("soak.minutes", "0"));
    /** A shorter run ends before the compiler and the heap have settled. */
    private static final boolean IS_LONG = MINUTES >= 10;

    private static final int CARRIERS_A_SECOND = 8;
    private static final int CALM_SECONDS = IS_LONG ? 20 : 3;
    /** The longer outlasts the PLC's session. */
    private static final int LONGEST_FAULT_MILLIS = MINUTES > 0 ? 12_000 : 3000;
    /** A kill would hide a leak, so after this share of the time it is one process. */
    private static final double LAST_KILL = 0.25;

    private static final double WARM = 0.4;

    /** After a failure it is left, with the daemon's log and journal. */
    @TempDir(cleanup = CleanupMode.ON_SUCCESS)
    Path folder;

    private final Random random = new Random(1);
    /** An hour's run should give all of its findings. */
    private final SoftAssertions softly = new SoftAssertions();

    private final List<Fault> suffered = new ArrayList<>();
    private final List<Use> uses = new ArrayList<>();
    private final long startNanos = System.nanoTime();
    private SoakRig rig;
    private PatternLine line;
    private long calmFruit;
    private long calmUngraded;
    /** On each lane, from the start of a fault that loses the count until the lanes grade again. */
    private long blindCarriers;

    @Test
    void noFaultMisroutesAFruitLosesTheCountOrLeaks() throws Exception {
        System.out.println("The daemon's log is " + Daemons.logOf(folder.resolve("line.yaml")));
        try (SoakRig opened = new SoakRig(folder, LANES, CARRIERS_A_SECOND)) {
            rig = opened;
            line = rig.line;
            line.awaitGrading(CARRIERS_A_SECOND);
            blindCarriers = line.latched();
            suffer(Fault.KILL);
            while (!hasLasted(LAST_KILL)) {
                sufferEachOf(EnumSet.allOf(Fault.class));
            }
            do {
                sufferEachOf(EnumSet.complementOf(EnumSet.of(Fault.KILL)));
            } while (!hasLasted(1));

            long carriers = line.latched();
            long stopNanos = System.nanoTime();
            rig.daemon().destroy();
            softly.assertThat(rig.daemon().waitFor()).as("the exit code").isEqualTo(143);
            figure("SIGTERM to exit %.1f s", (System.nanoTime() - stopNanos) / 1e9);
            checkTheFruit();
            checkThatNothingGrew();
            checkTheJournal(carriers);
        }
        softly.assertAll();
    }

    private double minutes() {
        return (System.nanoTime() - startNanos) / 60e9;
    }

    private boolean hasLasted(double share) {
        return minutes() >= share * MINUTES;
    }

    private void sufferEachOf(Set<Fault> faults) throws Exception {
        List<Fault> order = new ArrayList<>(faults);
        Collections.shuffle(order, random);
        for (Fault fault : order) {
            suffer(fault);
        }
    }

    private void suffer(Fault fault) throws Exception {
        suffered.add(fault);
        long calmFrom = line.latched();
        long ungraded = line.ungraded.get();
        rig.suffer(fault, random.nextInt(300, LONGEST_FAULT_MILLIS), random);
        if (fault.stopsSorting()) {
            line.awaitGrading(CARRIERS_A_SECOND);
            blindCarriers += fault.losesTheCount() ? line.latched() - calmFrom : 0;
            calmFrom = line.latched();
            ungraded = line.ungraded.get();
        }
        line.awaitCarriers((long) CALM_SECONDS * CARRIERS_A_SECOND);
        calmFruit += LANES * (line.latched() - calmFrom);
        calmUngraded += line.ungraded.get() - ungraded;
        assertThat(rig.daemon().isAlive()).as("alive after " + fault).isTrue();
        Use use = rig.use();
        if (hasLasted(WARM) && suffered.lastIndexOf(Fault.KILL) < suffered.size() - 1) {
            uses.add(use);
        }
        System.out.printf(
                Locale.ROOT,
                "%5.1f min  %-11s  %d graded, %d wrong, %d ungraded between faults  %s%n",
                minutes(),
                fault,
                line.graded.size(),
                line.wrong.size(),
                calmUngraded,
                use);
    }

    private void checkTheFruit() {
        figure(
                "%.1f minutes, %d lanes, faults %s",
                minutes(),
                LANES,
                suffered.stream().collect(Collectors.groupingBy(fault -> fault, TreeMap::new, Collectors.counting())));
        figure(
                "%d fruit graded, %d to the fallback outlet, %d wrong; between faults %d of %d not graded",
                line.graded.size(), line.ungraded.get(), line.wrong.size(), calmUngraded, calmFruit);
        softly.assertThat(line.wrong).as("words on a wrong carrier").isEmpty();
        softly.assertThat(calmUngraded)
                .as("not graded between faults")
                .isLessThanOrEqualTo(calmFruit / (IS_LONG ? 100 : 20));
    }

    /** By medians, since a sample may catch a reconnect's threads, or a heap just before it shrinks. */
    private void checkThatNothingGrew() {
        int quarter = Math.max(1, uses.size() / 4);
        Use warm = median(uses.subList(0, quarter));
        Use last = median(uses.subList(uses.size() - quarter, uses.size()));
        figure("after warm-up %s, at the end %s", warm, last);
        softly.assertThat(last.residentMb()).as("resident MB").isLessThan(warm.residentMb() * (IS_LONG ? 11 : 15) / 10);
        softly.assertThat(last.threads()).as("threads").isLessThanOrEqualTo(warm.threads() + 8);
        softly.assertThat(last.files()).as("open files").isLessThanOrEqualTo(warm.files() + 8);
    }

    private static Use median(List<Use> uses) {
        ToLongFunction<ToLongFunction<Use>> of =
                part -> uses.stream().mapToLong(part).sorted().toArray()[uses.size() / 2];
        return new Use(of.applyAsLong(Use::residentMb), of.applyAsLong(Use::threads), of.applyAsLong(Use::files));
    }

    /** Fruit by fruit, against what the PLC did. */
    private void checkTheJournal(long carriers) throws IOException, SQLException {
        long stops = 1 + suffered.stream().filter(Fault::stopsSorting).count();
        long recounts = 1 + suffered.stream().filter(Fault::losesTheCount).count();
        try (Connection journal = DriverManager.getConnection("jdbc:sqlite:" + rig.copyOfJournal());
                Statement query = journal.createStatement()) {
            List<Graded> graded = fruit(query, "graded");
            Set<Graded> missing = new HashSet<>(line.graded);
            List<Graded> invented =
                    graded.stream().filter(fruit -> !missing.remove(fruit)).toList();
            long notAsGraded = missing.size();
            fruit(query, "unconfirmed").forEach(missing::remove);
            long counted = number(query, "SELECT sum(carriers) FROM counts");
            figure(
                    "the journal has %d of the PLC's graded fruit as graded, %d as unconfirmed and %d not at all; it counts %d of %d carriers, of which %d passed during restarts",
                    graded.size(),
                    notAsGraded - missing.size(),
                    missing.size(),
                    counted,
                    LANES * carriers,
                    LANES * blindCarriers);

            softly.assertThat(invented)
                    .as("graded in the journal, but twice or not by the PLC")
                    .isEmpty();
            softly.assertThat(number(query, "SELECT sum(carriers) FROM counts WHERE outcome = 'graded'"))
                    .as("the lots' graded fruit")
                    .isEqualTo(graded.size());
            // A stop leaves the words in hand without an echo; only those of the last moment go without a record.
            softly.assertThat(notAsGraded).as("without an echo").isLessThanOrEqualTo(stops * LANES * PatternLine.LATCH);
            softly.assertThat((long) missing.size()).as("without a record").isLessThanOrEqualTo(stops * LANES);
            // The words in hand at a restart are counted, and so are their carriers if it is over before they pass.
            softly.assertThat(counted)
                    .as("all carriers")
                    .isBetween(LANES * (carriers - blindCarriers), LANES * (carriers + recounts * PatternLine.LATCH));
            softly.assertThat(Duration.ofMillis(number(query, "SELECT max(at) - min(at) FROM fruit")))
                    .as("the daemon's clock did jump")
                    .isGreaterThan(Duration.ofHours(23));
        }
    }

    private static List<Graded> fruit(Statement query, String outcome) throws SQLException {
        List<Graded> fruit = new ArrayList<>();
        try (ResultSet rows =
                query.executeQuery("SELECT lane, carrier, word FROM fruit WHERE outcome = '" + outcome + "'")) {
            while (rows.next()) {
                fruit.add(new Graded(rows.getInt(1), rows.getLong(2), rows.getLong(3)));
            }
        }
        return fruit;
    }

    private static long number(Statement query, String select) throws SQLException {
        try (ResultSet rows = query.executeQuery(select)) {
            assertThat(rows.next()).isTrue();
            return rows.getLong(1);
        }
    }

    @FormatMethod
    private static void figure(String format, Object... values) {
        System.out.println("FIGURE " + String.format(Locale.ROOT, format, values));
    }
}
