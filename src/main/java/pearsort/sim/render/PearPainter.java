package pearsort.sim.render;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Draws one pear in one pose, as a camera far above would see it. */
final class PearPainter {
    /** A grid point in the picture, lit, with its place on the skin in texels. */
    private record Corner(double x, double y, double z, double u, double v, double diffuse, double highlight) {}

    private final Canvas canvas;
    private final Pear pear;
    private final Pose pose;
    private final Pose.Rotation rotation;
    private final Lighting lighting;
    private final double pixelsAMm;
    private final int left;
    private final int top;
    private final int right;
    private final int bottom;
    private final float[] depths;
    private final int[] ownerOfPart;

    PearPainter(Canvas canvas, Pear pear, Pose pose, Lighting lighting, double mmPerPixel) {
        this.canvas = canvas;
        this.pear = pear;
        this.pose = pose;
        this.lighting = lighting;
        rotation = pose.rotation();
        pixelsAMm = 1 / mmPerPixel;
        double stemReachMm = pear.beads.stream()
                .mapToDouble(bead -> bead.centre().length() + bead.radiusMm())
                .max()
                .orElse(0);
        double reach = pixelsAMm * Math.max(stemReachMm, Math.hypot(pear.lengthMm(), pear.diameterMm()) / 2);
        left = (int) Math.max(0, pose.x() - reach);
        top = (int) Math.max(0, pose.y() - reach);
        right = (int) Math.min(canvas.width, pose.x() + reach + 1);
        bottom = (int) Math.min(canvas.height, pose.y() + reach + 1);
        depths = new float[Math.max(0, right - left) * Math.max(0, bottom - top)];
        Arrays.fill(depths, Float.NEGATIVE_INFINITY);
        int fruit = canvas.addFruit(0.9 * Math.pow(pear.diameterMm() * pixelsAMm, 2));
        ownerOfPart = IntStream.range(0, pear.parts())
                .map(part -> part == Skin.SOUND ? fruit : canvas.addPart(pear.labelOf(part), fruit))
                .toArray();
    }

    void paint() {
        if (depths.length == 0) {
            return;
        }
        double radius = pear.diameterMm() / 2;
        Vec bulb = project(new Vec(0, 0, radius - pear.lengthMm() / 2))
                .plus(lighting.shadowShift().times(radius * pixelsAMm));
        canvas.shadow(bulb.x(), bulb.y(), 1.3 * radius * pixelsAMm);
        Corner[] below = ring(0);
        for (int ring = 1; ring <= Body.RINGS; ring++) {
            Corner[] above = ring(ring);
            for (int spoke = 0; spoke < Body.SPOKES; spoke++) {
                triangle(below[spoke], below[spoke + 1], above[spoke]);
                triangle(below[spoke + 1], above[spoke + 1], above[spoke]);
            }
            below = above;
        }
        pear.beads.forEach(this::bead);
    }

    private Vec project(Vec point) {
        return rotation.apply(point).times(pixelsAMm).plus(new Vec(pose.x(), pose.y(), 0));
    }

    private Corner[] ring(int ring) {
        Corner[] corners = new Corner[Body.SPOKES + 1];
        for (int spoke = 0; spoke <= Body.SPOKES; spoke++) {
            Vec at = project(pear.body.points[ring][spoke]);
            Vec normal = rotation.apply(pear.body.normals[ring][spoke]);
            corners[spoke] = new Corner(
                    at.x(),
                    at.y(),
                    at.z(),
                    pear.skin.width * spoke / (double) Body.SPOKES,
                    pear.skin.height * ring / (double) Body.RINGS,
                    lighting.diffuse(normal),
                    pear.gloss * lighting.highlight(normal));
        }
        return corners;
    }

    private void triangle(Corner a, Corner b, Corner c) {
        double area = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
        if (area <= 0) {
            return;
        }
        int firstX = Math.max(left, (int) Math.ceil(Math.min(a.x, Math.min(b.x, c.x)) - 0.5));
        int endX = Math.min(right, (int) Math.ceil(Math.max(a.x, Math.max(b.x, c.x)) - 0.5));
        int firstY = Math.max(top, (int) Math.ceil(Math.min(a.y, Math.min(b.y, c.y)) - 0.5));
        int endY = Math.min(bottom, (int) Math.ceil(Math.max(a.y, Math.max(b.y, c.y)) - 0.5));
        double perArea = 1 / area;
        for (int y = firstY; y < endY; y++) {
            for (int x = firstX; x < endX; x++) {
                double dx = x + 0.5 - a.x;
                double dy = y + 0.5 - a.y;
                double ofB = (dx * (c.y - a.y) - dy * (c.x - a.x)) * perArea;
                double ofC = (dy * (b.x - a.x) - dx * (b.y - a.y)) * perArea;
                double ofA = 1 - ofB - ofC;
                if (ofA >= -1e-9
                        && ofB >= -1e-9
                        && ofC >= -1e-9
                        && isNearest(x, y, ofA * a.z + ofB * b.z + ofC * c.z)) {
                    shade(
                            y * canvas.width + x,
                            ofA * a.u + ofB * b.u + ofC * c.u,
                            ofA * a.v + ofB * b.v + ofC * c.v,
                            ofA * a.diffuse + ofB * b.diffuse + ofC * c.diffuse,
                            ofA * a.highlight + ofB * b.highlight + ofC * c.highlight);
                }
            }
        }
    }

    private boolean isNearest(int x, int y, double z) {
        int index = (y - top) * (right - left) + x - left;
        if (z <= depths[index]) {
            return false;
        }
        depths[index] = (float) z;
        canvas.raise(x, y, z / pixelsAMm + pear.diameterMm() / 2);
        return true;
    }

    private void shade(int pixel, double u, double v, double diffuse, double highlight) {
        Skin skin = pear.skin;
        double column = u - 0.5 + skin.width;
        double row = Math.max(0, Math.min(skin.height - 1.001, v - 0.5));
        int x0 = (int) column % skin.width;
        int x1 = (x0 + 1) % skin.width;
        int rowStart = ((int) row) * skin.width;
        int across = (int) (256 * (column - (int) column));
        int down = (int) (256 * (row - (int) row));
        int texel = Rgb.blend(
                Rgb.blend(skin.texels[rowStart + x0], skin.texels[rowStart + x1], across),
                Rgb.blend(skin.texels[rowStart + skin.width + x0], skin.texels[rowStart + skin.width + x1], across),
                down);
        double white = highlight * (texel >>> 24) / 255;
        canvas.colours[pixel] = Rgb.level((texel >> 16 & 0xff) * diffuse + white) << 16
                | Rgb.level((texel >> 8 & 0xff) * diffuse + white) << 8
                | Rgb.level((texel & 0xff) * diffuse + white);
        canvas.owners[pixel] =
                ownerOfPart[skin.parts[rowStart + (down < 128 ? 0 : skin.width) + (across < 128 ? x0 : x1)]];
    }

    private void bead(Pear.Bead bead) {
        Vec centre = project(bead.centre());
        double radius = bead.radiusMm() * pixelsAMm;
        for (int y = (int) Math.max(top, centre.y() - radius); y < Math.min(bottom, centre.y() + radius); y++) {
            for (int x = (int) Math.max(left, centre.x() - radius); x < Math.min(right, centre.x() + radius); x++) {
                double dx = (x + 0.5 - centre.x()) / radius;
                double dy = (y + 0.5 - centre.y()) / radius;
                double rise = 1 - dx * dx - dy * dy;
                if (rise > 0 && isNearest(x, y, centre.z() + radius * Math.sqrt(rise))) {
                    double light = lighting.diffuse(new Vec(dx, dy, Math.sqrt(rise)));
                    canvas.colours[y * canvas.width + x] =
                            bead.colour().times(light).packed();
                    canvas.owners[y * canvas.width + x] = ownerOfPart[bead.part()];
                }
            }
        }
    }
}
