package pearsort.journal;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;

/**
 * Spares the disk. Every picture of a ten-lane line would be some 400 GB of writing a day, so only so many ordinary
 * fruit a second are stored. The views of the others stay here for as long as a preview or an operator may want them.
 */
final class Overflow {
    private static final int STORED_A_SECOND = 16;
    static final int MOST_AT_ONCE = 500;

    private static final int MOST_RECENT = 1100;
    private static final int MOST_OPENED = 32;
    private static final long WATCHED_NANOS = TimeUnit.MINUTES.toNanos(2);

    private final NavigableMap<Long, PictureStore.Views> recent = new TreeMap<>();
    private final Deque<PictureStore.Views> opened = new ArrayDeque<>();
    private double allowance = MOST_AT_ONCE;
    private long lastNanos;
    private long watchedUntilNanos;

    Overflow(long nanos) {
        lastNanos = nanos;
        watchedUntilNanos = nanos;
    }

    synchronized boolean allowsStoring(long fruit, long nanos) {
        allowance = Math.min(MOST_AT_ONCE, allowance + STORED_A_SECOND * (nanos - lastNanos) / 1e9);
        lastNanos = nanos;
        recent.headMap(fruit - MOST_RECENT).clear();
        if (allowance < 1) {
            return false;
        }
        allowance--;
        return true;
    }

    synchronized void keep(PictureStore.Views views) {
        recent.put(views.fruit().id(), views);
    }

    synchronized void watch(long nanos) {
        watchedUntilNanos = nanos + WATCHED_NANOS;
    }

    /** While nobody looks at fruit, a preview is all that may follow, and that shows one view of each. */
    synchronized boolean isWatched(long nanos) {
        return nanos - watchedUntilNanos < 0;
    }

    /** Somebody is looking at it, and may take minutes to correct it. */
    synchronized void hold(long fruit) {
        PictureStore.Views views = recent.remove(fruit);
        if (views != null) {
            opened.addFirst(views);
        }
        if (opened.size() > MOST_OPENED) {
            opened.removeLast();
        }
    }

    synchronized Optional<PictureStore.Views> find(long fruit) {
        return Optional.ofNullable(recent.get(fruit))
                .or(() -> opened.stream()
                        .filter(views -> views.fruit().id() == fruit)
                        .findFirst());
    }
}
