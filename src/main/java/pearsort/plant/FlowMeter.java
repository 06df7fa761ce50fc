package pearsort.plant;

import java.util.Collection;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.ToLongFunction;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import pearsort.grade.Reason;
import pearsort.grade.Verdict;
import pearsort.journal.Outcome;

/** Counts carriers in slices of time, and forgets the oldest. It is handed the time. */
final class FlowMeter {
    private static final class Slice {
        long empty;
        long loaded;
        long doubles;
        long fallback;
        long graded;
        long packed;
        double leastInHand = Double.POSITIVE_INFINITY;
    }

    private final NavigableMap<Long, Slice> slices = new TreeMap<>();
    private final int sliceSeconds;
    private final int kept;

    FlowMeter(int sliceSeconds, int kept) {
        this.sliceSeconds = sliceSeconds;
        this.kept = kept;
    }

    private Slice at(long second) {
        slices.headMap(second / sliceSeconds - kept).clear();
        return slices.computeIfAbsent(second / sliceSeconds, unused -> new Slice());
    }

    void written(long second, double secondsInHand) {
        Slice slice = at(second);
        slice.leastInHand = Math.min(slice.leastInHand, secondsInHand);
    }

    void echoed(long second, Outcome outcome, Verdict verdict) {
        Slice slice = at(second);
        switch (outcome) {
            case EMPTY -> slice.empty++;
            case TEST -> slice.loaded++;
            case FALLBACK -> {
                slice.loaded++;
                slice.fallback++;
                slice.doubles += verdict.reason() == Reason.SEVERAL_FRUIT ? 1 : 0;
            }
            case GRADED -> {
                slice.loaded++;
                slice.graded++;
                slice.packed += verdict.doNotPack() ? 0 : 1;
            }
            default -> {}
        }
    }

    /** Shares over all that is kept, and the rate and the time in hand over the last few whole slices. */
    Flow now(long second, int fewSlices) {
        long slice = second / sliceSeconds;
        return over(
                slices.tailMap(slice - kept, true).values(),
                slices.subMap(slice - fewSlices, slice).values(),
                fewSlices);
    }

    /** Each whole slice since the start that is still kept, oldest first. */
    List<Flow> trend(long second) {
        long slice = second / sliceSeconds;
        return LongStream.range(Math.max(0, slice - kept), slice)
                .mapToObj(number -> slices.subMap(number, number + 1).values())
                .map(one -> over(one, one, 1))
                .toList();
    }

    private Flow over(Collection<Slice> all, Collection<Slice> latest, int latestSlices) {
        long loaded = sum(all, slice -> slice.loaded);
        double inHand =
                latest.stream().mapToDouble(slice -> slice.leastInHand).min().orElse(Double.POSITIVE_INFINITY);
        return new Flow(
                sum(latest, slice -> slice.loaded) / (double) (latestSlices * sliceSeconds),
                percent(loaded, loaded + sum(all, slice -> slice.empty)),
                percent(sum(all, slice -> slice.doubles), loaded),
                percent(sum(all, slice -> slice.fallback), loaded),
                percent(sum(all, slice -> slice.packed), sum(all, slice -> slice.graded)),
                Double.isFinite(inHand) ? Math.rint(inHand * 1000) / 1000 : null);
    }

    private static long sum(Collection<Slice> slices, ToLongFunction<Slice> count) {
        return slices.stream().mapToLong(count).sum();
    }

    private static @Nullable Double percent(long part, long of) {
        return of == 0 ? null : Math.rint(1000.0 * part / of) / 10;
    }
}
