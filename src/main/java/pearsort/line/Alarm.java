package pearsort.line;

/** Something wrong on a lane that sorts on: the lane shows as degraded while one is recent. */
public enum Alarm {
    UNREADABLE_FRAME("Frames are unreadable; check the camera or the recording."),
    OVERLOAD("Frames are dropped for lack of processor time; slow the belt, or give this machine fewer lanes."),
    TTA_GIVEN_UP("TTA is given up for lack of processor time; slow the belt, or set model.tta to auto."),
    CUT_SHORT(
            "Verdicts come too late for the latch; slow the belt, or move conveyor.latchCarrier further down the line."),
    OFF_CENTRE("Fruit lie between the carriers; check datumPixel, mmPerPixel and carrierPitchMm."),
    ECHO_DIFFERS(
            "The PLC did not act on the words that were written; check that its latch and slots match the config.");

    private final String text;

    Alarm(String text) {
        this.text = text;
    }

    public String text() {
        return text;
    }
}
