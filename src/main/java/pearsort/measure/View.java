package pearsort.measure;

import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;

/**
 * One fruit as one frame shows it.
 *
 * @param outline its silhouette, in the picture's pixels
 * @param bend how far its middle line strays from straight, over its diameter
 * @param stemAngleDeg counter-clockwise from the direction of travel; empty if nothing tells the ends apart
 * @param stemMm the visible length of the stalk; 0 if its end of the fruit was in sight and bare, else empty
 * @param stages the score of each stage of ripeness that the model saw
 */
public record View(
        double frame,
        Outline outline,
        double diameterMm,
        double lengthMm,
        double volumeMm3,
        double bend,
        OptionalDouble stemAngleDeg,
        OptionalDouble stemMm,
        List<Spot> spots,
        SkinMap skin,
        Map<String, Double> stages) {}
