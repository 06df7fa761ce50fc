package pearsort.sim;

import java.util.ArrayDeque;
import java.util.Deque;
import pearsort.picture.Picture;

/**
 * Remembers where the belt really was for a lane's last pictures, and knows a picture again by its content. So the score
 * does not rest on the line's own idea of when a frame was taken, and it survives a camera's compression.
 */
final class Album {
    private static final int KEPT = 400;
    private static final int SPACING = 12;

    private record Entry(byte[] thumbnail, long position) {}

    private final Deque<Entry> entries = new ArrayDeque<>();

    synchronized void add(Picture picture, long position) {
        entries.addFirst(new Entry(thumbnail(picture), position));
        if (entries.size() > KEPT) {
            entries.removeLast();
        }
    }

    synchronized long positionOf(Picture strip) {
        byte[] wanted = thumbnail(strip);
        long position = 0;
        int least = Integer.MAX_VALUE;
        for (Entry entry : entries) {
            int difference = 0;
            for (int i = 0; i < wanted.length && difference < least; i++) {
                difference += Math.abs((wanted[i] & 0xff) - (entry.thumbnail()[i] & 0xff));
            }
            if (difference < least) {
                least = difference;
                position = entry.position();
            }
        }
        return position;
    }

    private static byte[] thumbnail(Picture picture) {
        int columns = LaneScene.WIDTH / SPACING;
        byte[] green = new byte[columns * (LaneScene.HEIGHT / SPACING)];
        for (int i = 0; i < green.length; i++) {
            green[i] = (byte) picture.at(i % columns * SPACING, i / columns * SPACING, 1);
        }
        return green;
    }
}
