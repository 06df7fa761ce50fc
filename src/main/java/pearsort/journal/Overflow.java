package pearsort.journal;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Spares the disk. Every picture of a ten-lane line would be some 400 GB of writing a day, so only so many ordinary
 * fruit a second are stored. The views of the others stay here for as long as a preview or an operator may want them.
 */
final class Overflow {
    static final int STORED_A_SECOND = 16;
    static final int MOST_AT_ONCE = 500;

    private static final int MOST_RECENT = 1100;
    private static final int MOST_OPENED = 32;

    private final NavigableMap<Long, PictureStore.Views> recent = new TreeMap<>();
    private final Deque<PictureStore.Views> opened = new ArrayDeque<>();
    private double allowance = MOST_AT_ONCE;
    private long lastNanos;

    Overflow(long nanos) {
        lastNanos = nanos;
    }

    /** Says whether it takes this fruit, which is then not to be stored. */
    synchronized boolean takes(PictureStore.Views views, long nanos) {
        allowance = Math.min(MOST_AT_ONCE, allowance + STORED_A_SECOND * (nanos - lastNanos) / 1e9);
        lastNanos = nanos;
        recent.headMap(views.fruit().id() - MOST_RECENT).clear();
        if (allowance >= 1) {
            allowance--;
            return false;
        }
        recent.put(views.fruit().id(), views);
        return true;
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
