package pearsort.line;

import pearsort.camera.Flaw;

/** Something wrong on a lane that sorts on: the lane shows as degraded while one is recent. */
public enum Alarm {
    UNREADABLE_FRAME("Frames are unreadable or incomplete; check the camera, its network or the recording."),
    FROZEN(Flaw.FROZEN.sentence()),
    DARK(Flaw.DARK.sentence()),
    WASHED_OUT(Flaw.WASHED_OUT.sentence()),
    BLURRED(Flaw.BLURRED.sentence()),
    FOULED(Flaw.FOULED.sentence()),
    OVERLOAD("Frames are dropped for lack of processor time; slow the belt, or give this machine fewer lanes."),
    TTA_GIVEN_UP("TTA is given up for lack of processor time; slow the belt, or set model.tta to auto."),
    CUT_SHORT(
            "Verdicts come too late for the latch; slow the belt, or move conveyor.latchCarrier further down the line."),
    OFF_CENTRE("Fruit lie off their carriers' centres; check datumPixel, mmPerPixel and carrierPitchMm."),
    CAMERAS_DISAGREE("The lane's cameras see fruit on different carriers; check each camera's offsetCarriers."),
    ECHO_DIFFERS(
            "The PLC did not act on the words that were written; check that its latch and slots match the config."),
    CERTIFICATE_ENDING(
            "A certificate of the link to the PLC ends soon; run `pearsort check` to see which, and renew it."),
    RECORDING_LOST("The lane's recording has stopped early; free space on its disk, or use a faster one."),
    TEST_MODE(
            "A commissioning test sends fruit to outlets that they were not graded for; pack nothing until it has ended.");

    private final String text;

    Alarm(String text) {
        this.text = text;
    }

    static Alarm of(Flaw flaw) {
        return valueOf(flaw.name());
    }

    /** The cause and the remedy, in one sentence. */
    public String text() {
        return text;
    }

    public String cause() {
        return text.substring(0, text.indexOf(';')) + ".";
    }

    public String remedy() {
        String remedy = text.substring(text.indexOf(';') + 2);
        return Character.toUpperCase(remedy.charAt(0)) + remedy.substring(1);
    }
}
