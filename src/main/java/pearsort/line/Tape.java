package pearsort.line;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pearsort.detect.Pass;
import pearsort.grade.Program;
import pearsort.grade.Verdict;
import pearsort.track.LaneGeometry;

/**
 * A line of a lane's recording, which has one of these three. The first line names the cameras, and a program holds for
 * the carriers after it. Pictures are the lane's strips, kept without loss.
 */
@com.fasterxml.jackson.annotation.JsonInclude(com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL)
record Tape(
        @Nullable Setting setting,
        @Nullable Program program,
        @Nullable Carrier carrier) {
    static final int FORMAT = 1;
    static final String FILE = "lane.jsonl";

    record Setting(int format, List<Stand> cameras) {}

    record Stand(LaneGeometry geometry, double mmPerPixel, int looksDue, Part part) {}

    /** @param isJudged false if the deadline, a fault or a test gave the verdict, and not the pictures */
    record Carrier(long number, Verdict verdict, boolean isJudged, String modelHash, List<Glance> looks) {}

    /** @param position of the belt, in carriers */
    record Glance(int camera, long picture, double position, double step, List<Pass> passes) {}

    static Path pictureFile(Path folder, long picture) {
        return folder.resolve("pictures").resolve(picture + ".png");
    }
}
