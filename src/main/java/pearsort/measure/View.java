package pearsort.measure;

import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;

/**
 * One fruit as one frame shows it.
 *
 * @param outline its silhouette, in the picture's pixels
 * @param dip of its stem end away from the camera, as far as this view tells, in radians
 * @param stemAngleDeg counter-clockwise from the direction of travel; empty if nothing tells the ends apart
 * @param stemMm the visible length of the stalk; 0 if its end of the fruit was in sight and bare, else empty
 * @param stages the score of each stage of ripeness that the model saw
 */
public record View(
        double frame,
        double mmPerPixel,
        Outline outline,
        Solid solid,
        double dip,
        OptionalDouble stemAngleDeg,
        OptionalDouble stemMm,
        List<Patch> patches,
        SkinMap skin,
        Map<String, Double> stages) {
    public double diameterMm() {
        return solid.diameter() * mmPerPixel;
    }

    double lengthMm() {
        return solid.lengthOfFlesh() * mmPerPixel;
    }

    double volumeMm3() {
        return solid.volume() * mmPerPixel * mmPerPixel * mmPerPixel;
    }

    /** Its blemishes, measured by this view alone. */
    public List<Spot> spots() {
        return Side.of(List.of(this), List.of()).get(0).spots();
    }
}
