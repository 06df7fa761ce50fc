package pearsort.journal;

import java.time.Instant;
import org.jspecify.annotations.Nullable;
import pearsort.grade.Verdict;
import pearsort.line.Decision;
import pearsort.measure.Measures;
import pearsort.plc.CommandWord;

/**
 * One loaded carrier, as the journal keeps it.
 *
 * @param id 0 for a carrier that is only counted
 * @param at when its word was written
 * @param echo the word that the PLC acted on; null until it is known
 */
public record FruitRecord(
        long id,
        Instant at,
        long lot,
        int lane,
        long carrier,
        Outcome outcome,
        Verdict verdict,
        long word,
        @Nullable Long echo,
        boolean isCutShort,
        long programVersion,
        String modelHash,
        @Nullable Measures measures) {

    static FruitRecord inFlight(long id, Instant at, long lot, Decision decision) {
        return new FruitRecord(
                id,
                at,
                lot,
                decision.lane(),
                decision.carrier(),
                Outcome.IN_FLIGHT,
                decision.verdict(),
                decision.word().encode(),
                null,
                decision.isCutShort(),
                decision.programVersion(),
                decision.modelHash(),
                decision.measures());
    }

    FruitRecord settled(Outcome became, @Nullable CommandWord echoed) {
        return new FruitRecord(
                id,
                at,
                lot,
                lane,
                carrier,
                became,
                verdict,
                word,
                echoed == null ? null : echoed.encode(),
                isCutShort,
                programVersion,
                modelHash,
                measures);
    }
}
