package pearsort.sim.render;

import java.util.random.RandomGenerator;

/** A colour, 0 to 255 in each channel. */
record Rgb(double red, double green, double blue) {
    static Rgb of(int packed) {
        return new Rgb(packed >> 16 & 0xff, packed >> 8 & 0xff, packed & 0xff);
    }

    static Rgb random(RandomGenerator random) {
        return of(random.nextInt(1 << 24));
    }

    Rgb times(double factor) {
        return new Rgb(red * factor, green * factor, blue * factor);
    }

    Rgb times(Rgb filter) {
        return new Rgb(red * filter.red / 255, green * filter.green / 255, blue * filter.blue / 255);
    }

    Rgb mix(Rgb other, double share) {
        return new Rgb(
                red + (other.red - red) * share,
                green + (other.green - green) * share,
                blue + (other.blue - blue) * share);
    }

    /** A near colour, as between two fruit of one tree. */
    Rgb vary(RandomGenerator random, double spread) {
        return new Rgb(
                        red * (1 + spread * 0.5 * random.nextGaussian()),
                        green * (1 + spread * 0.5 * random.nextGaussian()),
                        blue * (1 + spread * 1.5 * random.nextGaussian()))
                .times(1 + spread * random.nextGaussian());
    }

    int packed() {
        return level(red) << 16 | level(green) << 8 | level(blue);
    }

    /** Mixes the four bytes of two packed values, two bytes at a time; {@code share} of the second is out of 256. */
    static int blend(int a, int b, int share) {
        int even = (a & 0xff00ff) * (256 - share) + (b & 0xff00ff) * share;
        int odd = ((a >>> 8) & 0xff00ff) * (256 - share) + ((b >>> 8) & 0xff00ff) * share;
        return ((even >>> 8) & 0xff00ff) | (odd & 0xff00ff00);
    }

    static int level(double value) {
        return Math.max(0, Math.min(255, (int) (value + 0.5)));
    }
}
