package pearsort.sim.render;

import pearsort.picture.DefectKind;

/**
 * A defect on a rendered pear.
 *
 * @param areaMm2 on the curved skin
 * @param lengthMm from end to end over the skin
 */
public record Blemish(DefectKind kind, double areaMm2, double lengthMm) {
    public static Blemish spot(DefectKind kind, double areaMm2) {
        return new Blemish(kind, areaMm2, 2 * Math.sqrt(areaMm2 / Math.PI));
    }

    public static Blemish cut(double lengthMm, double widthMm) {
        return new Blemish(DefectKind.CUT, lengthMm * widthMm, lengthMm);
    }
}
