package pearsort.calibrate;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pearsort.camera.Flaw;
import pearsort.camera.Levels;
import pearsort.camera.PictureHealth;
import pearsort.camera.Sharpness;
import pearsort.picture.Box;
import pearsort.picture.Picture;
import pearsort.picture.PictureFiles;
import pearsort.support.InputException;

/**
 * What the page shows of one picture. The figures are those that the line's own check would get.
 *
 * @param focus null where there are no edges to tell by
 * @param histogram how many samples fall in each of 32 bands of green
 * @param roi x0, y0, x1 and y1
 * @param aim null without a config
 */
record Snapshot(
        int width,
        int height,
        byte[] jpeg,
        @Nullable Double focus,
        double leastFocus,
        Levels levels,
        int[] histogram,
        List<Double> roi,
        @Nullable Aim aim,
        String advice) {
    private static final int SHOWN_SIDE = 1600;
    private static final int BANDS = 32;

    static Snapshot of(Picture picture, @Nullable Aim aim) {
        Picture strip = picture.fitWithin(640);
        String advice = "";
        if (aim != null) {
            try {
                strip = aim.stripOf(picture).cut(picture);
            } catch (InputException e) {
                advice = String.valueOf(e.getMessage());
            }
        }
        if (advice.isEmpty()) {
            advice = new PictureHealth(1, strip.width())
                    .check(strip, 0)
                    .map(Flaw::sentence)
                    .orElse("");
        }
        Sharpness sharpness = Sharpness.of(strip);
        int[] histogram = new int[BANDS];
        for (int i = 1; i < strip.bgr().length; i += 3) {
            histogram[(strip.bgr()[i] & 0xff) * BANDS / 256]++;
        }
        Box roi = aim == null ? picture.bounds() : aim.regionIn(picture);
        return new Snapshot(
                picture.width(),
                picture.height(),
                PictureFiles.jpeg(picture.fitWithin(SHOWN_SIDE), 85),
                Stream.of(sharpness.along(), sharpness.across())
                        .filter(value -> !value.isNaN())
                        .min(Double::compare)
                        .orElse(null),
                Sharpness.LEAST,
                Levels.of(strip),
                histogram,
                List.of(roi.x0(), roi.y0(), roi.x1(), roi.y1()),
                aim,
                advice);
    }
}
