package pearsort.line;

import java.util.List;
import org.jspecify.annotations.Nullable;
import pearsort.grade.Verdict;
import pearsort.measure.Measures;
import pearsort.measure.View;
import pearsort.plc.CommandWord;
import pearsort.track.Look;

/**
 * One carrier's word, and what it rests on. It holds its pictures, so do not keep many.
 *
 * @param carrier its number on the PLC's scale, not wrapped
 * @param measures null unless a single fruit was measured
 * @param looks by camera, then in order; none once the word has been written
 * @param isCutShort whether the deadline came before the last of its frames was done
 * @param isTest whether a commissioning test chose its outlet
 * @param secondsInHand the time left to its latch; infinite on a belt that stands
 */
public record Decision(
        int lane,
        long carrier,
        Verdict verdict,
        CommandWord word,
        @Nullable Measures measures,
        List<Look<View>> looks,
        boolean isCutShort,
        boolean isTest,
        long programVersion,
        String modelHash,
        double secondsInHand) {
    /** For the wait until its echo, in which a full line's frames would outlive every quick garbage collection. */
    Decision withoutLooks() {
        return new Decision(
                lane,
                carrier,
                verdict,
                word,
                measures,
                List.of(),
                isCutShort,
                isTest,
                programVersion,
                modelHash,
                secondsInHand);
    }
}
