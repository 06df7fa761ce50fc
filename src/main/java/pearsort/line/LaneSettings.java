package pearsort.line;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** @param recording where the lane's pictures and verdicts are kept for a replay; null for nowhere */
public record LaneSettings(
        List<CameraSettings> cameras, @Nullable Recording recording) {
    /** @param carriers after so many, it stops */
    public record Recording(Path folder, int carriers) {}

    public static LaneSettings of(CameraSettings... cameras) {
        return new LaneSettings(List.of(cameras), null);
    }
}
