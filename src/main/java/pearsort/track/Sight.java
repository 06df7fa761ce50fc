package pearsort.track;

import java.util.List;
import pearsort.detect.Detection;
import pearsort.detect.Pass;
import pearsort.picture.Picture;

/**
 * A lane's strip of one frame, with fruit moving right, and what was found in it.
 *
 * @param camera counts from 1 within the lane
 * @param step see {@link Exposure}
 */
public record Sight(
        int camera, long nanos, double step, Picture strip, List<Pass> passes, List<Detection> detections) {}
