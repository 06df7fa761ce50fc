package pearsort.sim.render;

import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import pearsort.picture.DefectKind;

/** A pear's skin, unrolled: a colour and a gloss for each texel, and which part of the fruit it belongs to. */
final class Skin {
    static final int SOUND = 0;
    static final int CALYX = 1;
    static final int STEM = 2;
    static final int FIRST_BLEMISH = 3;

    private static final int GLOSSY = 255;
    private static final int MATT = 50;

    final int width;
    final int height;
    /** Gloss in the top byte, then red, green and blue. Row 0 is at the calyx. */
    final int[] texels;

    final byte[] parts;

    private final Body body;

    Skin(Body body, Variety.Look look, double texelMm, RandomGenerator random) {
        this.body = body;
        width = (int) Math.ceil(Math.PI * body.diameterMm / texelMm);
        height = (int) Math.ceil(body.meridianMm / texelMm);
        texels = new int[width * height];
        parts = new byte[width * height];
        paintGround(look, random);
        paintLenticels(look, random);
        paintCalyx(random);
    }

    /** Ground colour, blush on the sunny side, and russet, which gathers at both ends. */
    private void paintGround(Variety.Look look, RandomGenerator random) {
        Rgb unripe = Rgb.of(look.unripe()).vary(random, 0.06);
        Rgb ripe = Rgb.of(look.ripe()).vary(random, 0.06);
        Rgb blushColour = Rgb.of(0xb04028).vary(random, 0.14);
        Rgb russetColour =
                Rgb.of(0xa07c44).mix(Rgb.of(0xb48440), random.nextDouble()).vary(random, 0.06);
        double ripeness = random.nextDouble();
        double blush =
                random.nextDouble() < 0.4 + look.blush() ? Math.min(1, look.blush() * random.nextDouble(0.4, 1.8)) : 0;
        double russet = look.russet() * random.nextDouble(0.5, 1.4);
        double mottle = random.nextDouble(0.015, 0.06);
        double sunnySide = random.nextDouble();
        double seed = random.nextDouble(200);
        int broad = blobsRound(30);
        int patchy = blobsRound(random.nextDouble(6, 14));
        int fine = blobsRound(random.nextDouble(0.9, 1.8));
        double[] sun = IntStream.range(0, width)
                .mapToDouble(x -> Math.cos(2 * Math.PI * (x / (double) width - sunnySide)))
                .toArray();
        double girthMm = Math.PI * body.diameterMm;
        for (int y = 0; y < height; y++) {
            double mm = body.meridianMm * y / height;
            double fromEnd = Math.min(mm, body.meridianMm - mm);
            double nearEnd = Math.exp(-fromEnd / 11);
            double shade = 1 - 0.35 * Math.exp(-fromEnd / 5);
            double down = mm / girthMm;
            for (int x = 0; x < width; x++) {
                double u = x / (double) width;
                double cloud = Noise.around(u * broad, seed + down * broad, broad);
                double patch = Noise.around(u * patchy, 2 * seed + down * patchy, patchy);
                double grain = Noise.around(u * fine, seed + down * fine, fine);
                double red = blush * Noise.step(sun[x] + 0.35 * cloud + 0.12 * grain - nearEnd, -0.3, 1);
                double brown =
                        Noise.step(1.9 * russet - 1.15 + nearEnd + 0.35 * (patch - cloud) + 0.35 * grain, -0.25, 0.45);
                Rgb colour = unripe.mix(ripe, ripeness + 0.22 * cloud)
                        .mix(blushColour, red)
                        .mix(russetColour, 0.9 * brown)
                        .times(shade * (1 + mottle * (grain + 0.7 * patch)));
                texels[y * width + x] = (int) (GLOSSY + (MATT - GLOSSY) * brown) << 24 | colour.packed();
            }
        }
    }

    private int blobsRound(double blobMm) {
        return (int) Math.max(2, Math.PI * body.diameterMm / blobMm);
    }

    private void paintLenticels(Variety.Look look, RandomGenerator random) {
        Rgb colour = Rgb.of(random.nextDouble() < 0.25 ? 0xe0d4a0 : 0x70602c).vary(random, 0.15);
        double contrast = look.lenticels() * random.nextDouble(0.3, 0.85);
        double texelsAMm = height / body.meridianMm;
        for (int i = random.nextInt(700, 2200); i > 0; i--) {
            double v = random.nextDouble(0.03, 0.97);
            double squeeze = 2 * body.radiusAt(v) / body.diameterMm;
            if (random.nextDouble() > squeeze) {
                continue;
            }
            double radius = Math.max(0.8, random.nextDouble(0.25, 0.6) * texelsAMm);
            double centreX = random.nextDouble(width);
            double centreY = v * height;
            for (int y = (int) Math.max(0, centreY - radius); y < Math.min(height, centreY + radius); y++) {
                for (int x = (int) (centreX - radius / squeeze); x < centreX + radius / squeeze; x++) {
                    double dx = (x - centreX) * squeeze;
                    double dy = y - centreY;
                    tint(
                            y * width + Math.floorMod(x, width),
                            colour,
                            contrast * Math.max(0, 1 - (dx * dx + dy * dy) / (radius * radius)));
                }
            }
        }
    }

    /** The dried star of five sepals. */
    private void paintCalyx(RandomGenerator random) {
        Rgb colour = Rgb.of(0x34241a).vary(random, 0.2);
        double radiusMm = random.nextDouble(3, 6);
        double points = random.nextDouble(0.1, 0.4);
        double seed = random.nextDouble(200);
        for (int y = 0; y < height * 2 * radiusMm / body.meridianMm; y++) {
            double mm = body.meridianMm * y / height;
            for (int x = 0; x < width; x++) {
                double u = x / (double) width;
                double edge =
                        radiusMm * (1 + points * Math.cos(10 * Math.PI * u) + 0.2 * Noise.around(u * 12, seed, 12));
                double grain = Noise.around(u * 20, seed + mm, 20);
                tint(
                        y * width + x,
                        colour.times(1 + 0.2 * mm * (0.6 + grain)),
                        1 - Noise.step(mm, edge - 0.6, edge + 0.6));
                if (mm < edge) {
                    parts[y * width + x] = CALYX;
                }
            }
        }
    }

    /** The socket where the stalk sits, or sat. */
    void paintStemScar() {
        for (int y = height - 1; y > height * (1 - 3.5 / body.meridianMm); y--) {
            double mm = body.meridianMm * (height - y) / height;
            for (int x = 0; x < width; x++) {
                tint(y * width + x, Rgb.of(0x54401f), 1 - Noise.step(mm, 1.8, 3.2));
            }
        }
    }

    /** Paints a stain round (u, v), turned by an angle, and returns its size as it came out on the curved skin. */
    Blemish paint(Stain stain, DefectKind kind, int part, double u, double v, double radians) {
        Vec centre = body.pointAt(u, v);
        Vec round = body.pointAt(u + 0.01, v).minus(body.pointAt(u - 0.01, v)).unit();
        Vec normal = round.cross(body.pointAt(u, v + 0.01).minus(body.pointAt(u, v - 0.01)))
                .unit();
        Vec axisX = round.times(Math.cos(radians)).plus(normal.cross(round).times(Math.sin(radians)));
        Vec axisY = normal.cross(axisX);
        double reach = stain.reachMm();
        double rows = 1.15 * reach / body.meridianMm;
        double area = 0;
        double back = 0;
        double forth = 0;
        for (int y = (int) Math.max(0, (v - rows) * height); y < Math.min(1, v + rows) * height; y++) {
            double rowV = (y + 0.5) / height;
            int span = (int) Math.min(width / 2.0, width * 0.3 * reach / Math.max(1, body.radiusAt(rowV)));
            for (int x = (int) (u * width) - span; x < (int) (u * width) + span; x++) {
                double columnU = (x + 0.5) / width;
                Vec point = body.pointAt(columnU, rowV);
                Vec offset = point.minus(centre);
                double distance = offset.length();
                double flatX = offset.dot(axisX);
                double flatY = offset.dot(axisY);
                // Keeping the straight distance from the centre maps a sphere to the plane without changing areas.
                double spread = distance / Math.max(1e-9, Math.sqrt(flatX * flatX + flatY * flatY));
                int index = y * width + Math.floorMod(x, width);
                if (distance > reach || parts[index] != SOUND) {
                    continue;
                }
                double depth = stain.depthAt(flatX * spread, flatY * spread);
                int gloss = depth < 1 && stain.isMatt() ? MATT : texels[index] >>> 24;
                texels[index] = gloss << 24
                        | stain.paint(flatX * spread, flatY * spread, depth, Rgb.of(texels[index]))
                                .packed();
                if (depth < 1) {
                    parts[index] = (byte) part;
                    Vec across = body.pointAt(columnU + 1.0 / width, rowV).minus(point);
                    area += across.cross(
                                    body.pointAt(columnU, rowV + 1.0 / height).minus(point))
                            .length();
                    forth = Math.max(forth, flatX > 0 ? distance : 0);
                    back = Math.max(back, flatX < 0 ? distance : 0);
                }
            }
        }
        return new Blemish(kind, area, back + forth);
    }

    private void tint(int index, Rgb colour, double share) {
        texels[index] = (texels[index] & 0xff000000)
                | Rgb.of(texels[index]).mix(colour, share).packed();
    }
}
