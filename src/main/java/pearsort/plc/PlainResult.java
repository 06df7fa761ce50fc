package pearsort.plc;

import java.util.Map;
import java.util.Objects;
import java.util.function.ToLongFunction;
import pearsort.grade.Reason;

/** A command word as the plain view's fields. */
public final class PlainResult {
    private static final int UNKNOWN_TURN = 999;

    /** Decimal, so that a programmer can read the carrier off a watch table; and never 0, which is a cleared tag. */
    private static final int IDS_AN_EPOCH = 10_000;

    private PlainResult() {}

    static long idOf(CommandWord word) {
        return (word.epoch() + 1L) * IDS_AN_EPOCH + word.carrier();
    }

    public static Map<Tag, Long> fields(Tag.Plain tags, CommandWord word) {
        int turn = Objects.requireNonNullElse(word.turnDeg(), UNKNOWN_TURN);
        return Map.of(
                tags.resultId(),
                idOf(word),
                tags.cull(),
                word.reject() ? 1L : 0L,
                tags.fallback(),
                word.reason() >= Reason.EMPTY.code() ? 1L : 0L,
                tags.empty(),
                word.reason() == Reason.EMPTY.code() ? 1L : 0L,
                tags.outlet(),
                (long) word.outlet(),
                tags.turn(),
                (long) turn);
    }

    /** The PLC's way back. The fields do not say why a fruit was rejected or not graded. */
    public static CommandWord wordOf(Tag.Plain tags, ToLongFunction<Tag> value) {
        long id = value.applyAsLong(tags.resultId());
        long turn = value.applyAsLong(tags.turn());
        Reason reason = Reason.GRADED;
        if (value.applyAsLong(tags.empty()) != 0) {
            reason = Reason.EMPTY;
        } else if (value.applyAsLong(tags.fallback()) != 0) {
            reason = Reason.NOT_SEEN;
        } else if (value.applyAsLong(tags.cull()) != 0) {
            reason = Reason.DEFECT;
        }
        return new CommandWord(
                (int) (id % IDS_AN_EPOCH),
                (int) (id / IDS_AN_EPOCH - 1),
                (int) value.applyAsLong(tags.outlet()) % 32,
                turn < 360 ? (int) turn / CommandWord.DEGREES_A_TURN_STEP : CommandWord.UNKNOWN_TURN,
                reason.code(),
                reason != Reason.GRADED);
    }
}
