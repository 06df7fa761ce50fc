package pearsort.line;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pearsort.detect.Tta;
import pearsort.grade.Program;
import pearsort.plc.PlcSettings;

/**
 * All that the line needs to know.
 *
 * @param modelFile null for the shipped model
 * @param lanes each lane's camera
 */
public record LineSettings(
        @Nullable Path modelFile,
        Tta tta,
        double carrierPitchMm,
        int latchCarrier,
        PlcSettings plc,
        List<CameraSettings> lanes,
        Program program) {}
