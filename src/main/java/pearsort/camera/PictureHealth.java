package pearsort.camera;

import java.util.Optional;
import pearsort.picture.Box;
import pearsort.picture.Picture;

/**
 * Watches one strip for pictures in which a defect would go unseen. One thread shows it every frame, in order. Only
 * the middle rows count, where the fruit's bodies pass, so rails at the sides do not matter.
 */
public final class PictureHealth {
    private final Brightness brightness;
    private final Freeze freeze;
    private final Fouling fouling;
    private final double mmPerPixel;
    private double lastMm = Double.NaN;

    /** @param mmPerPixel of the strip */
    public PictureHealth(double mmPerPixel, double carrierPitchMm) {
        this.mmPerPixel = mmPerPixel;
        double pitchCells = carrierPitchMm / mmPerPixel / Cells.SIDE;
        brightness = new Brightness(pitchCells);
        freeze = new Freeze();
        fouling = new Fouling(pitchCells);
    }

    /**
     * @param strip with fruit moving right, and always of one size
     * @param beltTravelMm where the belt was at the exposure, from any origin; a jump, as at a new arming, does no harm
     */
    public Optional<Flaw> check(Picture strip, double beltTravelMm) {
        double movedCells = Double.isNaN(lastMm) ? 0 : Math.abs(beltTravelMm - lastMm) / mmPerPixel / Cells.SIDE;
        lastMm = beltTravelMm;
        Cells cells = Cells.of(strip);
        Levels levels = Levels.of(strip);
        boolean isFrozen = freeze.isFrozen(cells, movedCells);
        Optional<Flaw> flaw = brightness
                .flawOf(levels)
                .or(() -> isFrozen ? Optional.of(Flaw.FROZEN) : Optional.empty())
                .or(() -> Sharpness.of(strip).isBlurred() ? Optional.of(Flaw.BLURRED) : Optional.empty());
        if (flaw.isPresent()) {
            fouling.skip();
            return flaw;
        }
        brightness.learn(levels, movedCells);
        return fouling.isFouled(cells, movedCells) ? Optional.of(Flaw.FOULED) : Optional.empty();
    }

    /**
     * Whether a fruit that has been found is lit well enough to be graded. A strip alone cannot tell dim fruit from a
     * dark belt unless it has seen better, so this is what catches light that was wrong from the start. Any thread may
     * call it.
     */
    public static Optional<Flaw> checkFruit(Picture strip, Box fruit) {
        return Brightness.flawOfFruit(Levels.ofMiddle(strip, fruit));
    }
}
