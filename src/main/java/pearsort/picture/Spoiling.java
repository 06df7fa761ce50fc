package pearsort.picture;

import java.util.Locale;
import java.util.function.IntSupplier;
import java.util.random.RandomGenerator;

/** The ways in which the ECLPOD paper spoils pictures to test a model's robustness. */
public enum Spoiling {
    DARK,
    OVER_EXPOSED,
    BLURRED,
    /** Salt and pepper. */
    NOISY,
    /** Squares of flat colour stuck on at random, like labels or dirt on the glass. */
    PATCHED;

    private static final double DARKEST_GAIN = 0.25;
    private static final double BRIGHTEST_GAIN = 2;
    private static final double BLUR_OF_LONG_SIDE = 0.005;
    private static final double NOISY_PIXELS = 0.02;
    private static final int PATCHES = 8;
    private static final double PATCH_OF_SHORT_SIDE = 0.08;

    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** @param strength 0 leaves the picture as it is, and 1 is what {@code eval --robustness} uses */
    public Picture apply(Picture picture, double strength, RandomGenerator random) {
        return switch (this) {
            case DARK -> ColourShift.exposure(Math.pow(DARKEST_GAIN, strength)).apply(picture);
            case OVER_EXPOSED ->
                ColourShift.exposure(Math.pow(BRIGHTEST_GAIN, strength)).apply(picture);
            case BLURRED ->
                picture.blur(
                        0.1 + strength * BLUR_OF_LONG_SIDE * picture.bounds().longSide());
            case NOISY ->
                withSquares(
                        picture,
                        strength * NOISY_PIXELS * picture.bounds().area(),
                        1,
                        random,
                        () -> random.nextBoolean() ? 0xffffff : 0);
            case PATCHED ->
                withSquares(
                        picture,
                        strength * PATCHES,
                        (int) Math.ceil(PATCH_OF_SHORT_SIDE * Math.min(picture.width(), picture.height())),
                        random,
                        random::nextInt);
        };
    }

    private static Picture withSquares(
            Picture picture, double count, int side, RandomGenerator random, IntSupplier colours) {
        byte[] bgr = picture.bgr().clone();
        for (int i = 0; i < count; i++) {
            int left = random.nextInt(picture.width() - side + 1);
            int top = random.nextInt(picture.height() - side + 1);
            int colour = colours.getAsInt();
            for (int y = top; y < top + side; y++) {
                for (int at = 3 * (y * picture.width() + left), k = 0; k < 3 * side; k++) {
                    bgr[at + k] = (byte) (colour >> (8 * (k % 3)));
                }
            }
        }
        return picture.recoloured(bgr);
    }
}
