package pearsort.measure;

import java.util.List;
import java.util.OptionalDouble;

/**
 * One fruit as one frame shows it.
 *
 * @param stemAngleDeg counter-clockwise from the direction of travel; empty if nothing tells the ends apart
 * @param stemMm the visible length of the stalk; 0 if its end of the fruit was in sight and bare, else empty
 */
public record View(
        long frame,
        double diameterMm,
        double lengthMm,
        OptionalDouble stemAngleDeg,
        OptionalDouble stemMm,
        List<Spot> spots) {}
