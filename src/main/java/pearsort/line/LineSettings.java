package pearsort.line;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pearsort.detect.ClassMap;
import pearsort.detect.Tta;
import pearsort.grade.Program;
import pearsort.plc.PlcSettings;

/**
 * All that the line needs to know.
 *
 * @param modelFile null for the shipped model
 */
public record LineSettings(
        @Nullable Path modelFile,
        ClassMap classes,
        Tta tta,
        double carrierPitchMm,
        int latchCarrier,
        PlcSettings plc,
        List<LaneSettings> lanes,
        Program program) {}
