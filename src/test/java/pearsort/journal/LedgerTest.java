package pearsort.journal;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import pearsort.grade.Reason;
import pearsort.line.Decision;

class LedgerTest {
    private static final long SECOND = 1_000_000_000;

    private final FakeLine line = new FakeLine().withoutPictures();
    private final Ledger ledger = new Ledger(1, 0);

    private Decision write(long firstSeenNanos) {
        Decision decision = line.decide(FakeLine.measures(70));
        ledger.written(decision, firstSeenNanos, Instant.EPOCH);
        return decision;
    }

    private void echo(Decision decision) {
        ledger.settle(decision, Outcome.of(decision, decision.word()), decision.word());
    }

    @Test
    void fruitInFlightStayWithTheirLotWhichIsSettledOnlyBehindThem() {
        ledger.setSorting(1, true);
        Decision written = write(9 * SECOND);
        ledger.startLot(2, 10 * SECOND);
        Decision seenBefore = write(10 * SECOND - 1);
        write(10 * SECOND);
        echo(written);
        Ledger.Batch batch = ledger.take(60 * SECOND);
        assertThat(batch.fruit().values()).extracting(FruitRecord::lot).containsExactly(1L, 1L, 2L);
        assertThat(batch.settledLots()).isEmpty();
        echo(seenBefore);
        assertThat(ledger.take(60 * SECOND).settledLots()).containsExactly(1L);
    }

    @Test
    void onAStoppedBeltALotWaitsForFruitUnderTheCameraButNotForEmptyCarriers() {
        ledger.setSorting(1, true);
        ledger.setFruitInSight(1, true);
        Decision empty = line.decide(Reason.EMPTY);
        ledger.written(empty, SECOND, Instant.EPOCH);
        ledger.startLot(2, 10 * SECOND);
        assertThat(ledger.take(3600 * SECOND).settledLots()).isEmpty();
        ledger.setFruitInSight(1, false);
        assertThat(ledger.take(11 * SECOND).settledLots()).isEmpty();
        assertThat(ledger.take(13 * SECOND).settledLots()).containsExactly(1L);
        echo(empty);
        assertThat(ledger.take(14 * SECOND).counts().by(Counts.Kind::lot)).containsOnlyKeys(2L);
    }

    @Test
    void beyondItsBoundFruitLoseTheirRecordsButNotTheirCounts() {
        for (int i = 0; i < Ledger.MOST_WAITING + 500; i++) {
            echo(write(0));
            if (i % 5000 == 0) {
                ledger.giveBack(ledger.take(0));
            }
        }
        Ledger.Batch batch = ledger.take(0);
        assertThat(batch.fruit()).hasSize(Ledger.MOST_WAITING);
        assertThat(ledger.lost()).isEqualTo(500);
        assertThat(batch.counts().total().carriers()).isEqualTo(Ledger.MOST_WAITING + 500);
    }

    @Property(tries = 200, seed = "1")
    void everyCarrierIsCountedOnceAndNeverInASettledLot(@ForAll long seed) {
        Ledger books = new Ledger(1, 0);
        books.setSorting(1, true);
        Random random = new Random(seed);
        Deque<Decision> flying = new ArrayDeque<>();
        Set<Long> settled = new HashSet<>();
        long lot = 1;
        long passed = 0;
        long counted = 0;
        for (int step = 0; step <= 300; step++) {
            long nanos = step * SECOND / 4;
            int event = step == 300 ? -1 : random.nextInt(12);
            if (event < 0) {
                books.abandon();
            } else if (event < 4) {
                flying.add(event == 0 ? line.decide(Reason.EMPTY) : line.decide(FakeLine.measures(70)));
                books.written(flying.getLast(), nanos - SECOND, Instant.EPOCH);
                passed++;
            } else if (event < 8 && !flying.isEmpty()) {
                Decision decision = flying.remove();
                books.settle(
                        decision,
                        event == 4 ? Outcome.UNCONFIRMED : Outcome.of(decision, decision.word()),
                        event == 4 ? null : decision.word());
            } else if (event == 8) {
                books.startLot(++lot, nanos);
            } else if (event == 9) {
                books.unsorted(1, 3);
                passed += 3;
            }
            Ledger.Batch batch = books.take(nanos);
            if (event >= 0 && random.nextInt(3) == 0) {
                books.giveBack(batch);
            } else {
                assertThat(batch.counts().by(Counts.Kind::lot).keySet()).noneMatch(settled::contains);
                counted += batch.counts().total().carriers();
                settled.addAll(batch.settledLots());
            }
        }
        assertThat(counted).isEqualTo(passed);
        assertThat(settled).hasSize((int) lot - 1);
    }
}
