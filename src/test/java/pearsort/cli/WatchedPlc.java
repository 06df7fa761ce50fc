package pearsort.cli;

import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/** One lane of a PLC that a test can steer, and what it has done so far. */
abstract class WatchedPlc implements AutoCloseable {
    enum WriteFault {
        /** Answered as good, and not applied. */
        LOSE,
        /** Applied just before the latch of the next carrier with the same slot. */
        DELAY,
        REFUSE
    }

    /** @param first the carrier at the datum in the first frame of the last arming; null before any */
    record Latch(
            long carrier,
            int outlet,
            int reason,
            int state,
            @Nullable Long first) {}

    record Armed(long firstCarrier, long nanos) {}

    final List<Latch> latches = new CopyOnWriteArrayList<>();
    final List<Armed> armings = new CopyOnWriteArrayList<>();

    abstract void rate(double carriersASecond);

    /** Befalls the next command word. */
    abstract void spoil(WriteFault fault);

    @Override
    public abstract void close();

    final void noteArming(long firstCarrier) {
        armings.add(new Armed(firstCarrier, System.nanoTime()));
    }

    final void noteLatch(long carrier, int outlet, int reason, int state) {
        latches.add(new Latch(
                carrier,
                outlet,
                reason,
                state,
                armings.isEmpty() ? null : armings.get(armings.size() - 1).firstCarrier()));
    }

    /** Armings count from 0. Waits for it. */
    final Armed arming(int number) {
        return awaited(() -> armings.stream().skip(number).findFirst());
    }

    /** What the PLC acted on for this carrier. Waits for it. */
    final Latch latched(long carrier) {
        return awaited(() ->
                latches.stream().filter(latch -> latch.carrier() == carrier).findFirst());
    }

    static <T> T awaited(Callable<Optional<T>> found) {
        return await().pollDelay(Duration.ZERO)
                .atMost(Duration.ofSeconds(90))
                .until(found, Optional::isPresent)
                .orElseThrow();
    }
}
