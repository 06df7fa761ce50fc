package pearsort.journal;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import pearsort.config.Config;
import pearsort.config.HmiSettings;
import pearsort.config.StationSettings;
import pearsort.grade.Grader;
import pearsort.grade.Program;
import pearsort.grade.Reason;
import pearsort.line.Decision;
import pearsort.measure.Defect;
import pearsort.measure.Measures;
import pearsort.picture.DefectKind;
import pearsort.plc.CommandWord;
import pearsort.support.InputException;

class JournalTest extends WithRecords {
    @Test
    void aFruitComesBackAsItWasDecided() {
        Decision decision = line.sort(66.123456789, FakeLine.scab(20.5), new Defect(null, 1, 2));
        FruitRecord fruit = fruit(ALL).get(0);
        assertThat(fruit)
                .isEqualTo(new FruitRecord(
                        1,
                        fruit.at(),
                        1,
                        1,
                        decision.carrier(),
                        Outcome.GRADED,
                        decision.verdict(),
                        decision.word().encode(),
                        decision.word().encode(),
                        false,
                        1,
                        FakeLine.SHIPPED_HASH,
                        decision.measures()));
    }

    @Test
    void theVoteOnAFruitsStageComesBackToo() {
        Measures plain = FakeLine.measures(70);
        Map<String, Double> vote = Map.of("red", 0.75, "green", 0.25);
        line.pass(line.decide(new Measures(plain.form(), plain.colour(), plain.stem(), null, List.of(), 1, vote)));
        assertThat(requireNonNull(fruit(ALL).get(0).measures()).stages()).isEqualTo(vote);
    }

    @Test
    void onlyFruitThatThePlcConfirmedAsGradedEnterThePercentages() {
        line.sort(70);
        line.sort(72);
        line.sort(61, FakeLine.scab(50));
        line.sort(40);
        line.pass(line.decide(Reason.EMPTY));
        line.pass(line.decide(Reason.SEVERAL_FRUIT));
        line.pass(line.decide(Reason.FAULT));
        Decision overruled = line.decide(FakeLine.measures(70));
        observer.written(overruled, 0);
        observer.echoed(overruled, new CommandWord(overruled.word().carrier(), 1, 4, 127, 15, true));
        Decision unheard = line.decide(FakeLine.measures(70));
        observer.written(unheard, 0);
        observer.unconfirmed(unheard);
        line.pass(line.decide(1, unheard.verdict(), unheard.measures(), true));
        observer.unsorted(1, 30);
        observer.written(line.decide(FakeLine.measures(70)), 0);

        Report report = report(1);
        assertThat(report.grades())
                .extracting(Report.Share::title, Report.Share::fruit, Report.Share::kg, Report.Share::percent)
                .containsExactly(
                        tuple("Extra", 2L, 0.4, 50.0),
                        tuple("Class I", 0L, 0.0, 0.0),
                        tuple("Class II", 1L, 0.2, 25.0),
                        tuple("Reject", 1L, 0.2, 25.0));
        assertThat(report.packed().percent()).isEqualTo(75);
        assertThat(report.sizes())
                .extracting(Report.Share::title, Report.Share::fruit)
                .containsExactly(tuple("40 to 45 mm", 1L), tuple("60 to 65 mm", 1L), tuple("70 to 75 mm", 2L));
        assertThat(report.reasons())
                .extracting(Report.Share::fullTitle)
                .containsExactly("Class II: scab", "Reject: diameter");
        assertThat(report.outlets())
                .extracting(Report.Share::key, Report.Share::fruit)
                .containsExactly(tuple("1", 3L), tuple("2", 1L), tuple("3", 1L), tuple("4", 3L));
        assertThat(report.others())
                .extracting(Report.Share::key, Report.Share::fruit)
                .containsExactly(
                        tuple("fallback", 1L),
                        tuple("empty", 1L),
                        tuple("outage", 1L),
                        tuple("outage", 30L),
                        tuple("outage", 1L),
                        tuple("unconfirmed", 1L),
                        tuple("test", 1L));
        assertThat(report.carriers()).isEqualTo(40);
    }

    @Test
    void aCarrierThatWasNotSeenWellCountsAsFruitOnlyIfFruitWasSeenOnIt() {
        line.pass(line.decide(Reason.NOT_SEEN));
        line.withoutPictures().pass(line.decide(Reason.NOT_SEEN));
        assertThat(fruit(ALL)).extracting(FruitRecord::outcome).containsExactly(Outcome.OUTAGE, Outcome.FALLBACK);
    }

    @Test
    void eachLimitThatTheGraderNamesIsACauseWithoutItsFigures() {
        Map<DefectKind, String> causes = Map.of(
                DefectKind.ROT,
                "rot",
                DefectKind.SCAB,
                "scab",
                DefectKind.BRUISE,
                "bruising",
                DefectKind.CUT,
                "elongated defects",
                DefectKind.OTHER,
                "skin defects");
        causes.forEach((kind, cause) -> assertThat(
                        line.sort(70, new Defect(kind, 60, 30)).verdict().cause())
                .isEqualTo(cause));
        assertThat(line.sort(70).verdict().cause()).isEmpty();
        Program odd = Config.parseProgram("""
                program:
                  standard:
                    - {name: a, title: "1: best", leastDiameterMm: 65, cutLengthMm: 1, otherSkinCm2: 1, scabCm2: 1, bruiseCm2: 1, stem: any}
                    - {name: b, title: "2: rest", leastDiameterMm: 0, cutLengthMm: 1, otherSkinCm2: 1, scabCm2: 1, bruiseCm2: 1, stem: any}
                  outlets: {a: [{weightG: {from: 1}, outlet: 1}, {weightG: {below: 1}, outlet: 2}], reject: 3, fallback: 4,
                            b: [{diameterMm: {from: 50}, outlet: 2}, {diameterMm: {below: 50}, outlet: 3}]}
                """, "test");
        assertThat(DoubleStream.of(70, 60, 40)
                        .mapToObj(size ->
                                Grader.grade(FakeLine.measures(size), odd).cause()))
                .containsExactly("", "diameter", "culled for size");
    }

    @Test
    void aClosedLotsReportIsFrozenAndTheOpenLotOutlivesARestart() {
        long first = records.lots().start("A", "Müller", "", "ann").id();
        Decision flying = line.decide(FakeLine.measures(70));
        observer.written(flying, 0);
        long second = records.lots().start("B", "", "", "bob").id();
        line.sort(58);
        assertThat(report(first).isFinal()).isFalse();
        observer.echoed(flying, flying.word());
        Report frozen = report(first);
        assertThat(frozen.isFinal()).isTrue();
        assertThat(frozen.graded().fruit()).isEqualTo(1);
        assertThat(frozen.lot().endedBy()).isEqualTo("bob");

        records.archive().journal.change(sql -> sql.update("DELETE FROM counts WHERE lot = ?", first));
        open();
        line.sort(58);
        assertThat(report(first)).isEqualTo(frozen);
        assertThat(report(second).graded().fruit()).isEqualTo(2);
        assertThat(records.archive().reports().list("MÜLL", Long.MAX_VALUE, 10))
                .containsExactly(new Reports.Summary(frozen.lot(), true, 1, 0.2, 100.0));
        assertThatThrownBy(() -> records.lots().end(first, "ann")).isInstanceOf(ConflictException.class);
    }

    @Test
    void filtersAndPagesFindFruit() {
        line.sort(70);
        long lot = records.lots().start("A", "", "", "ann").id();
        line.sort(70, FakeLine.scab(50));
        line.sort(40);
        line.pass(line.decide(2, line.decide(Reason.SEVERAL_FRUIT).verdict(), null, false));
        Function<FruitTable.Filter, List<Long>> ids =
                filter -> fruit(filter).stream().map(FruitRecord::id).toList();
        assertThat(ids.apply(new FruitTable.Filter(lot, 1L, null, null, null, null, null, false)))
                .containsExactly(3L, 2L);
        assertThat(ids.apply(new FruitTable.Filter(null, null, "extra", 1L, null, null, null, false)))
                .containsExactly(1L);
        assertThat(ids.apply(new FruitTable.Filter(null, null, null, null, Reason.SIZE, null, null, false)))
                .containsExactly(3L);
        assertThat(ids.apply(new FruitTable.Filter(null, null, null, null, null, "scab", null, false)))
                .containsExactly(2L);
        assertThat(ids.apply(new FruitTable.Filter(null, null, null, null, null, null, Outcome.FALLBACK, false)))
                .containsExactly(4L);
        assertThat(ids.apply(new FruitTable.Filter(null, null, "x' OR 1=1 --", null, null, null, null, false)))
                .isEmpty();
        FruitTable.Page page = records.archive().fruit().search(ALL, Long.MAX_VALUE, 3);
        assertThat(records.archive().fruit().search(ALL, page.next(), 3)).satisfies(last -> {
            assertThat(last.fruit()).extracting(FruitRecord::id).containsExactly(1L);
            assertThat(last.next()).isNull();
        });
    }

    @Test
    void aFullDiskRaisesAnAlarmAndLosesNothingThatFitsInMemory() {
        line.withoutPictures();
        FakeLine.setDiskFull(records, true);
        IntStream.range(0, 400).forEach(i -> line.sort(70));
        assertThat(report(1).graded().fruit()).isLessThan(400);
        assertThat(lastingAlarms()).containsExactly("journal_unwritable");
        FakeLine.setDiskFull(records, false);
        assertThat(report(1).graded().fruit()).isEqualTo(400);
        assertThat(fruit(ALL)).hasSize(400);
        assertThat(lastingAlarms()).isEmpty();
    }

    @Test
    void oldLotsLoseTheirFruitOnlyIfAskedAndKeepTheirReports() {
        line.sort(70);
        records.lots().start("A", "", "", "ann");
        line.sort(70);
        Report frozen = report(1);
        records.archive().journal.change(sql -> sql.update("UPDATE lots SET ended_at = 0 WHERE id = 1"));
        open();
        line.sort(70);
        assertThat(fruit(ALL)).hasSize(3);
        open(
                new StationSettings(folder, "Test", 0, 30, HmiSettings.onLoopback(0), null, null),
                Config.defaultProgram());
        line.sort(70);
        assertThat(fruit(ALL)).extracting(FruitRecord::id).containsExactly(4L, 3L, 2L);
        assertThat(report(1)).isEqualTo(frozen);
    }

    @Test
    void migrationsRunOnceAndWholeAndANewerOrForeignFileIsRefusedUntouched() throws IOException {
        Path file = folder.resolve("what? a #name.db");
        String first = "CREATE TABLE t (a); INSERT INTO t VALUES (7)";
        Database.open(file, List.of(first)).close();
        assertThatThrownBy(() -> Database.open(file, List.of(first, "DELETE FROM t; nonsense")))
                .isInstanceOf(InputException.class);
        try (Database migrated = Database.open(file, List.of(first, "ALTER TABLE t ADD b DEFAULT 1"))) {
            assertThat(migrated.<Long>read(sql -> sql.number("SELECT sum(a + b) FROM t")))
                    .isEqualTo(8);
        }
        assertThatThrownBy(() -> Database.open(file, List.of(first)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("newer pearsort");
        Path foreign = Files.writeString(folder.resolve("other.db"), "These are somebody's notes. ".repeat(40));
        assertThatThrownBy(() -> Database.open(foreign, List.of(first)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("other.db");
        assertThat(foreign).hasContent("These are somebody's notes. ".repeat(40));
    }

    @Test
    void twoDaemonsCannotShareAFolder() {
        assertThatThrownBy(() -> new Records(FakeLine.settings(folder), Config.defaultProgram(), new FakeLine()))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("another pearsort");
    }
}
