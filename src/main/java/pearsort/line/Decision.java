package pearsort.line;

import java.util.List;
import org.jspecify.annotations.Nullable;
import pearsort.grade.Verdict;
import pearsort.measure.Measures;
import pearsort.measure.View;
import pearsort.plc.CommandWord;
import pearsort.track.Look;

/**
 * One carrier's word, and what it rests on.
 *
 * @param carrier its number on the PLC's scale, not wrapped
 * @param measures null unless a single fruit was measured
 * @param isCutShort whether the deadline came before the last of its frames was done
 */
public record Decision(
        int lane,
        long carrier,
        Verdict verdict,
        CommandWord word,
        @Nullable Measures measures,
        List<Look<View>> looks,
        boolean isCutShort) {}
