package pearsort.line;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pearsort.detect.Pass;
import pearsort.grade.Program;
import pearsort.grade.Verdict;
import pearsort.picture.DepthFiles;
import pearsort.picture.Picture;
import pearsort.picture.PictureFiles;
import pearsort.support.SafeFiles;
import pearsort.track.LaneGeometry;

/**
 * A line of a lane's recording, which has one of these three. The first line names the cameras, and a program holds for
 * the carriers after it. Pictures are the lane's strips, kept without loss.
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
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

    static void write(Path folder, long picture, Picture strip) {
        SafeFiles.write(fileOf(folder, "pictures", picture), PictureFiles.png(strip));
        if (strip.depth() != null) {
            SafeFiles.write(fileOf(folder, "depth", picture), DepthFiles.png(strip.depth()));
        }
    }

    static Picture read(Path folder, long picture) {
        Picture strip = PictureFiles.read(fileOf(folder, "pictures", picture));
        Path depth = fileOf(folder, "depth", picture);
        return Files.exists(depth) ? DepthFiles.join(strip, DepthFiles.read(depth), depth) : strip;
    }

    private static Path fileOf(Path folder, String kind, long picture) {
        return folder.resolve(kind).resolve(picture + ".png");
    }
}
