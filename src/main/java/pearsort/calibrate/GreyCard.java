package pearsort.calibrate;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import pearsort.picture.Picture;
import pearsort.support.InputException;

/** The gains of red and blue that make a grey card grey. */
public record GreyCard(double red, double blue) {
    private static final int PATCHES = 4;
    private static final int DARKEST = 25;
    private static final int BRIGHTEST = 240;

    /**
     * The card must fill the middle third of the picture.
     *
     * @throws InputException if what is there is no well-lit plain card
     */
    public static GreyCard of(Picture picture, String name) {
        int width = Math.max(1, picture.width() / 3 / PATCHES);
        int height = Math.max(1, picture.height() / 3 / PATCHES);
        List<double[]> patches = IntStream.range(0, PATCHES * PATCHES)
                .mapToObj(i -> mean(picture.crop(
                        picture.width() / 3 + i % PATCHES * width,
                        picture.height() / 3 + i / PATCHES * height,
                        width,
                        height)))
                .toList();
        double[] bgr = IntStream.range(0, 3)
                .mapToDouble(channel -> LeastSquares.median(patches.stream().mapToDouble(patch -> patch[channel])))
                .toArray();
        if (Arrays.stream(bgr).anyMatch(level -> level < DARKEST || level > BRIGHTEST)) {
            throw new InputException(
                    name + ": the middle of the picture is too dark or too bright in some colour; lay the"
                            + " grey card there, and set the exposure so that it is mid-grey.");
        }
        GreyCard card = new GreyCard(bgr[1] / bgr[2], bgr[1] / bgr[0]);
        boolean isPlain = patches.stream()
                .allMatch(patch -> Math.abs(patch[1] / bgr[1] - 1) < 0.2
                        && Math.abs(card.red * patch[2] / patch[1] - 1) < 0.06
                        && Math.abs(card.blue * patch[0] / patch[1] - 1) < 0.06);
        if (!isPlain || DoubleStream.of(card.red, card.blue).anyMatch(gain -> gain < 0.6 || gain > 4)) {
            throw new InputException(name + ": the middle of the picture is no plain grey; let the card fill the middle"
                    + " third, with no shadow or glint on it.");
        }
        return card;
    }

    private static double[] mean(Picture patch) {
        double[] sums = new double[3];
        for (int i = 0; i < patch.bgr().length; i++) {
            sums[i % 3] += (patch.bgr()[i] & 0xff) * 3.0 / patch.bgr().length;
        }
        return sums;
    }
}
