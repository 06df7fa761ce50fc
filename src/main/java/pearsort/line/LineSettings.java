package pearsort.line;

import java.util.List;
import pearsort.detect.ModelSettings;
import pearsort.detect.Tta;
import pearsort.grade.Program;
import pearsort.plc.PlcSettings;

/** All that the line needs to know. */
public record LineSettings(
        ModelSettings model,
        Tta tta,
        double carrierPitchMm,
        int latchCarrier,
        PlcSettings plc,
        List<LaneSettings> lanes,
        Program program) {
    public LineSettings with(ModelSettings otherModel, Tta otherTta) {
        return new LineSettings(otherModel, otherTta, carrierPitchMm, latchCarrier, plc, lanes, program);
    }
}
