package pearsort.journal;

import java.util.List;
import pearsort.track.Sight;

/**
 * A picture with its drawing, so that boxes can never be drawn on another.
 *
 * @param doubt from 0 to 1: how near the model came to even odds on anything that lies whole in it
 */
public record Snapshot(Drawing drawing, double doubt, byte[] jpeg) {
    public static Snapshot of(Sight sight, List<Drawing.Mark> marks) {
        return Cut.of(sight, sight.strip().bounds(), marks).encode();
    }
}
