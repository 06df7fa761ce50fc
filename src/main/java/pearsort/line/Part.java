package pearsort.line;

/**
 * What a camera adds to its lane's verdicts.
 *
 * @param leads whether the size, the colour and the stem's angle are this camera's; one camera of a lane leads
 * @param isMirrored whether it looks from below or through a mirror, so that its angles run the other way
 * @param seesOtherSkin whether it sees skin that the lane's earlier cameras do not, as after a flip
 * @param leanDeg unless it is 0, the camera stands beside the leading one, this far round to the left of the travel, and its views are put on the same fruit
 */
public record Part(boolean leads, boolean isMirrored, boolean seesOtherSkin, double leanDeg) {
    public static final Part ALONE = new Part(true, false, false, 0);

    public static Part leaning(double leanDeg) {
        return new Part(false, false, false, leanDeg);
    }

    public boolean leans() {
        return leanDeg != 0;
    }
}
