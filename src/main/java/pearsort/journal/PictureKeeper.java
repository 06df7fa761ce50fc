package pearsort.journal;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import pearsort.measure.View;
import pearsort.track.Look;

/** Cuts each fruit's views out on one thread and stores them on another, behind bounded queues. What does not fit is lost, and said so. */
final class PictureKeeper implements AutoCloseable {
    /** Each holds whole frames. */
    private static final int MOST_UNCUT = 64;

    private static final int MOST_UNSTORED = 500;
    private static final long LEAST_FREE_BYTES = 200_000_000;

    private record Uncut(FruitRecord fruit, List<Look<View>> looks) {}

    private final BlockingQueue<Uncut> uncut = new ArrayBlockingQueue<>(MOST_UNCUT);
    private final BlockingQueue<PictureStore.Views> unstored = new ArrayBlockingQueue<>(MOST_UNSTORED);
    private final AtomicLong lost = new AtomicLong();
    private final PictureStore store;
    private final File dataDir;
    private final long budgetBytes;
    private final AlarmBoard alarms;
    private final Chore cutter = new Chore("picture-cutter", 40, this::cut);
    private final Chore storer = new Chore("picture-store", 300, this::store);

    PictureKeeper(PictureStore store, Path dataDir, long budgetBytes, AlarmBoard alarms) {
        this.store = store;
        this.dataDir = dataDir.toFile();
        this.budgetBytes = budgetBytes;
        this.alarms = alarms;
        cutter.start();
        storer.start();
    }

    /** Returns at once. */
    void offer(FruitRecord fruit, List<Look<View>> looks) {
        if (budgetBytes > 0 && !looks.isEmpty() && !uncut.offer(new Uncut(fruit, looks))) {
            lose(1, "no processor time");
        }
    }

    private void lose(int fruit, @Nullable String why) {
        alarms.repeat(Trouble.PICTURES_LOST, lost.addAndGet(fruit), why);
    }

    long lost() {
        return lost.get();
    }

    private void cut() {
        synchronized (cutter) {
            for (Uncut next = uncut.poll(); next != null; next = uncut.poll()) {
                List<Cut> cuts = Cut.viewsOf(next.looks(), next.fruit().verdict());
                Optional<PictureStore.Views> views =
                        cuts.isEmpty() ? Optional.empty() : store.admit(next.fruit(), cuts);
                if (views.isPresent() && !unstored.offer(views.get())) {
                    lose(1, "the disk is too slow");
                }
            }
        }
    }

    private synchronized void store() {
        List<PictureStore.Views> batch = new ArrayList<>();
        unstored.drainTo(batch);
        long freeBytes = dataDir.getUsableSpace();
        if (freeBytes < LEAST_FREE_BYTES) {
            alarms.raise(Trouble.DISK_LOW, freeBytes / 1_000_000);
            if (!batch.isEmpty()) {
                lose(batch.size(), "the disk is full");
            }
            return;
        }
        alarms.clear(Trouble.DISK_LOW);
        try {
            if (!batch.isEmpty() && store.add(batch, budgetBytes)) {
                alarms.repeat(Trouble.SAMPLES_DROPPED, budgetBytes / 1_000_000);
            }
        } catch (StorageException e) {
            lose(batch.size(), e.getMessage());
        }
    }

    void flush() {
        cut();
        store();
    }

    @Override
    public void close() {
        cutter.close();
        storer.close();
        flush();
    }
}
