package pearsort.camera;

import org.jspecify.annotations.Nullable;
import pearsort.picture.Picture;

/**
 * One picture of a triggered camera.
 *
 * @param number counts from 0 at each {@link Camera#restart}
 * @param nanos when it was exposed, on the clock of {@link System#nanoTime}
 * @param picture null if the frame came but was unusable; it still keeps its number
 */
public record Frame(long number, long nanos, @Nullable Picture picture) {}
