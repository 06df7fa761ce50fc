package pearsort.camera;

/** Why a picture cannot be trusted to show a defect. */
public enum Flaw {
    FROZEN("The picture stands still while the belt moves; restart the camera, and check that the encoder does not"
            + " turn while the belt slips."),
    DARK("The picture is too dark; check the lamps, the iris and the exposure, and restart if the light was lowered"
            + " on purpose."),
    WASHED_OUT("The picture is washed out; shut out stray light, wipe mist from the window, or shorten the exposure."),
    BLURRED("The picture is blurred; clean the window, focus on the top of the fruit, or shorten the exposure."),
    FOULED("Something stays put over the fruit's path while the belt moves; clean the window, take away what hangs in"
            + " view, or leave a fixed part out of the roi.");

    private final String sentence;

    Flaw(String sentence) {
        this.sentence = sentence;
    }

    /** The cause and the remedy. */
    public String sentence() {
        return sentence;
    }
}
