package pearsort.sim.render;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pearsort.picture.Box;
import pearsort.picture.ClassList;
import pearsort.picture.Label;
import pearsort.picture.Picture;
import pearsort.picture.SensorNoise;

/** A picture being drawn, which remembers whose each pixel is, so that labels come from what is really visible. */
public final class Canvas {
    private static final int NOBODY = -1;
    /** Less than this is a speck that no one would label. */
    private static final int LEAST_PIXELS = 9;

    private static final double LEAST_VISIBLE_FRUIT = 0.15;

    /** A thing that may get a label; {@code fruit} is the owner whose box also holds it, or itself. */
    private record Owner(String name, int fruit, double wholePixels) {}

    final int width;
    final int height;
    final int[] colours;
    final int[] owners;

    private final List<Owner> known = new ArrayList<>();

    /** Above the belt, in millimetres; null unless depth is wanted. */
    private float @Nullable [] heights;

    Canvas(int width, int height) {
        this.width = width;
        this.height = height;
        colours = new int[width * height];
        owners = new int[width * height];
        Arrays.fill(owners, NOBODY);
    }

    public static Canvas of(Picture background) {
        Canvas canvas = new Canvas(background.width(), background.height());
        for (int i = 0; i < canvas.colours.length; i++) {
            canvas.colours[i] = packed(background, i);
        }
        return canvas;
    }

    static int packed(Picture picture, int pixel) {
        byte[] bgr = picture.bgr();
        return (bgr[pixel * 3 + 2] & 0xff) << 16 | (bgr[pixel * 3 + 1] & 0xff) << 8 | (bgr[pixel * 3] & 0xff);
    }

    /** From now on rendered pears stand out of a flat belt, and photographs have depth. */
    public Canvas withDepth() {
        heights = new float[width * height];
        return this;
    }

    void raise(int x, int y, double millimetres) {
        if (heights != null) {
            heights[y * width + x] = (float) millimetres;
        }
    }

    /** Draws over whatever is there. */
    public void draw(Pear pear, Pose pose, Lighting lighting, double mmPerPixel) {
        new PearPainter(this, pear, pose, lighting, mmPerPixel).paint();
    }

    /** @param wholePixels about how many pixels it has when nothing hides it */
    int addFruit(double wholePixels) {
        known.add(new Owner(ClassList.PEAR, known.size(), wholePixels));
        return known.size() - 1;
    }

    /** A fruit's box holds its body without the stalk. */
    int addPart(String name, int fruit) {
        known.add(new Owner(name, name.equals(ClassList.STEM) ? known.size() : fruit, 0));
        return known.size() - 1;
    }

    /** Paints a pixel that belongs to nothing that is labelled. */
    void cover(int x, int y, Rgb colour, double share) {
        if (x >= 0 && y >= 0 && x < width && y < height && share > 0) {
            int index = y * width + x;
            colours[index] = Rgb.of(colours[index]).mix(colour, share).packed();
            owners[index] = share > 0.5 ? NOBODY : owners[index];
        }
    }

    void shadow(double centreX, double centreY, double radius) {
        for (int y = (int) Math.max(0, centreY - radius); y < Math.min(height, centreY + radius); y++) {
            for (int x = (int) Math.max(0, centreX - radius); x < Math.min(width, centreX + radius); x++) {
                double out = ((x - centreX) * (x - centreX) + (y - centreY) * (y - centreY)) / (radius * radius);
                if (out < 1) {
                    int kept = (int) (256 * (0.6 + 0.4 * Noise.step(out, 0.35, 1)));

                    colours[y * width + x] = Rgb.blend(0, colours[y * width + x], kept);
                }
            }
        }
    }

    /** The picture through a lens of this blur and a sensor of this noise. */
    public Picture photograph(double blurPixels, double noiseLevels, RandomGenerator random) {
        Picture sharp = Picture.black(width, height);
        byte[] bgr = sharp.bgr();
        for (int i = 0; i < colours.length; i++) {
            bgr[i * 3] = (byte) colours[i];
            bgr[i * 3 + 1] = (byte) (colours[i] >> 8);
            bgr[i * 3 + 2] = (byte) (colours[i] >> 16);
        }
        return SensorNoise.add(sharp.blur(blurPixels), noiseLevels, random)
                .with(heights == null ? null : DepthSensor.read(heights, width, height, random));
    }

    public List<Label> labels() {
        Extent[] extents = Stream.generate(Extent::new).limit(known.size()).toArray(Extent[]::new);
        for (int i = 0; i < owners.length; i++) {
            if (owners[i] != NOBODY) {
                extents[owners[i]].add(i % width, i / width);
                int fruit = known.get(owners[i]).fruit();
                if (fruit != owners[i]) {
                    extents[fruit].add(i % width, i / width);
                }
            }
        }
        return IntStream.range(0, extents.length)
                .filter(i -> extents[i].pixels
                        >= Math.max(
                                LEAST_PIXELS, LEAST_VISIBLE_FRUIT * known.get(i).wholePixels()))
                .mapToObj(i -> new Label(known.get(i).name(), extents[i].box()))
                .toList();
    }

    private static final class Extent {
        int pixels;
        int left = Integer.MAX_VALUE;
        int top = Integer.MAX_VALUE;
        int right;
        int bottom;

        void add(int x, int y) {
            pixels++;
            left = Math.min(left, x);
            top = Math.min(top, y);
            right = Math.max(right, x + 1);
            bottom = Math.max(bottom, y + 1);
        }

        Box box() {
            return new Box(left, top, right, bottom);
        }
    }
}
