package pearsort.plc;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.ReentrantLock;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pearsort.support.Threads;

/**
 * Makes a PLC that has the plain view look like one with slots: a command word becomes a handshake, and its
 * acknowledge the echo. The handshakes' writes go out on a thread of their own, so that reading never waits for them.
 */
final class PlainView implements TagAccess {
    private final TagAccess plc;
    /** Guarded by this object. */
    private final List<Handshake> lanes;

    private final Map<Tag, Handshake> laneOfSlot = new HashMap<>();
    private final Map<Tag, Long> arms = new HashMap<>();
    /** One write at a time, by turns, so that no result of an old arming follows a new {@code Arm}. */
    private final ReentrantLock writing = new ReentrantLock(true);

    private final ExecutorService thread = Executors.newSingleThreadExecutor(Threads.named("plc-plain-view"));
    private volatile @Nullable PlcException failure;

    PlainView(TagAccess plc, List<Handshake> lanes) {
        this.plc = plc;
        this.lanes = lanes;
        lanes.forEach(lane -> Stream.concat(lane.lane().commands().stream(), lane.lane().echoes().stream())
                .forEach(slot -> laneOfSlot.put(slot, lane)));
    }

    @Override
    public Reading read(List<Tag> tags) throws PlcException {
        requireSound();
        Set<Tag> real = new LinkedHashSet<>(List.of(Tag.EPOCH, Tag.POSITION));
        tags.stream().filter(tag -> !laneOfSlot.containsKey(tag)).forEach(real::add);
        lanes.forEach(lane -> real.add(lane.tags().ack()));
        Reading reading = plc.read(List.copyOf(real));
        Map<Tag, Long> values = new HashMap<>(reading.values());
        synchronized (this) {
            lanes.forEach(lane -> lane.observe(reading));
            tags.forEach(tag -> values.computeIfAbsent(
                    tag, slot -> requireNonNull(laneOfSlot.get(slot)).echo(slot)));
            wake();
        }
        return new Reading(values, reading.askedNanos(), reading.answeredNanos());
    }

    @Override
    public void write(Map<Tag, Long> values) throws PlcException {
        writing.lock();
        try {
            requireSound();
            plc.write(queueWords(values));
        } finally {
            writing.unlock();
        }
    }

    /** Returns what is to be written now. */
    private synchronized Map<Tag, Long> queueWords(Map<Tag, Long> values) {
        Map<Tag, Long> direct = new LinkedHashMap<>();
        for (Handshake lane : lanes) {
            Long arm = values.get(lane.lane().arm());
            if (arm != null && !arm.equals(arms.put(lane.lane().arm(), arm))) {
                lane.clear();
            }
        }
        values.forEach((tag, value) -> {
            Handshake lane = laneOfSlot.get(tag);
            if (lane == null) {
                direct.put(tag, value);
            } else {
                lane.queue(CommandWord.decode(value));
                wake();
            }
        });
        // A slow PLC spends much of its time on the beat, so the handshakes ride along.
        direct.putAll(nextSteps());
        return direct;
    }

    private void wake() {
        if (!thread.isShutdown()) {
            thread.execute(this::shakeHands);
        }
    }

    private void shakeHands() {
        boolean hasWritten = true;
        while (hasWritten && failure == null) {
            writing.lock();
            try {
                Map<Tag, Long> writes = nextSteps();
                hasWritten = !writes.isEmpty();
                plc.write(writes);
            } catch (PlcException e) {
                failure = e;
            } finally {
                writing.unlock();
            }
        }
    }

    /** A connection that has written nothing, as that of {@code check}, goes on so. */
    private synchronized Map<Tag, Long> nextSteps() {
        Map<Tag, Long> writes = new LinkedHashMap<>();
        lanes.stream().filter(lane -> arms.containsKey(lane.lane().arm())).forEach(lane -> writes.putAll(lane.next()));
        return writes;
    }

    private void requireSound() throws PlcException {
        PlcException failed = failure;
        if (failed != null) {
            throw new PlcException(String.valueOf(failed.getMessage()), failed);
        }
    }

    @Override
    public synchronized void close() {
        thread.shutdownNow();
    }
}
