package pearsort.sim.render;

import java.util.random.RandomGenerator;

/** An empty conveyor seen from above, running to the right. */
public final class Belt {
    public enum Style {
        ROLLERS,
        CUPS,
        FLAT
    }

    private static final int[] COLOURS = {
        0x2c4c94, 0x3468b0, 0x242428, 0x38383c, 0x286048, 0x888c90, 0xdcdcd8, 0x18181a, 0x8c3028
    };

    private final int pitch;
    private final int height;
    /** One carrier, with its centre in the middle. */
    private final int[] tile;

    public static Belt any(int pitchPixels, int height, RandomGenerator random) {
        return new Belt(
                Style.values()[random.nextInt(Style.values().length)],
                COLOURS[random.nextInt(COLOURS.length)],
                pitchPixels,
                height,
                random);
    }

    /** @param colour 0xRRGGBB */
    public Belt(Style style, int colour, int pitchPixels, int height, RandomGenerator random) {
        this.pitch = pitchPixels;
        this.height = height;
        tile = new int[pitch * height];
        Rgb plastic = Rgb.of(colour).vary(random, 0.08);
        Rgb steel = Rgb.of(0x90949c).times(random.nextDouble(0.4, 1.3));
        double railPixels = random.nextBoolean() ? 0 : random.nextDouble(4, 14);
        double size = random.nextDouble(0.85, 1.1);
        double wear = random.nextDouble(0.02, 0.1);
        double seed = random.nextDouble(200);
        for (int y = 0; y < height; y++) {
            double across = (y + 0.5 - height / 2.0) / pitch;
            double fromEdge = Math.min(y, height - 1 - y);
            for (int x = 0; x < pitch; x++) {
                double along = (x + 0.5) / pitch - 0.5;
                double light =
                        switch (style) {
                            case ROLLERS -> roller(along, across, size);
                            case CUPS -> cup(along, across, size);
                            case FLAT ->
                                1 - 0.35 * Noise.step(Math.abs(along), 0.48, 0.495) + 0.03 * Math.sin(x * size * 1.5);
                        };
                double dirt = Noise.around((along + 0.5) * 6, seed + across * 9, 6)
                        + 0.5 * Noise.around((along + 0.5) * 60, seed + y * 0.7, 60);
                Rgb surface = fromEdge < railPixels
                        ? steel.times(0.7 + 0.4 * Math.sin(Math.PI * fromEdge / railPixels))
                        : plastic.times(light).mix(Rgb.of(0xffffff), 0.4 * Math.max(0, light - 1));
                tile[y * pitch + x] = surface.times(1 + wear * dirt).packed();
            }
        }
    }

    /** A grooved, waisted roller lies between each two carriers. */
    private static double roller(double along, double across, double size) {
        double radius = size * (0.22 + 0.28 * Math.min(0.6, Math.abs(across)));
        double out = (0.5 - Math.abs(along)) / radius;
        if (out >= 1) {
            return 0.22;
        }
        double groove = 1 - 0.3 * Noise.step(Math.cos(across * 60 * size), 0.6, 1);
        return groove * (0.35 + 0.65 * Math.sqrt(1 - out * out) + 0.25 * Math.exp(-30 * out * out));
    }

    /** A hollow with a bright rim: round, and about a pear's size, so that the model learns it is none. */
    private static double cup(double along, double across, double size) {
        double out = Math.hypot(along / 0.42, across / (0.5 * size));
        double hollow = 0.5 + 0.35 * out * out + 0.3 * along;
        return out < 1
                ? hollow
                : 0.85
                        + 0.45 * Math.exp(-150 * (out - 1.04) * (out - 1.04))
                        - 0.6 * Noise.step(Math.abs(along), 0.47, 0.49);
    }

    /** The belt with a carrier's centre at this x. */
    public Canvas canvas(int width, double carrierCentreX) {
        Canvas canvas = new Canvas(width, height);
        int shift = (int) Math.round(pitch / 2.0 - carrierCentreX);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; ) {
                int from = Math.floorMod(x + shift, pitch);
                int run = Math.min(pitch - from, width - x);
                System.arraycopy(tile, y * pitch + from, canvas.colours, y * width + x, run);
                x += run;
            }
        }
        return canvas;
    }
}
