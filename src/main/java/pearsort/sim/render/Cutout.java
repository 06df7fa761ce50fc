package pearsort.sim.render;

import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;
import pearsort.picture.Affine;
import pearsort.picture.Box;
import pearsort.picture.ClassList;
import pearsort.picture.ColourShift;
import pearsort.picture.Label;
import pearsort.picture.Picture;

/**
 * A photographed fruit that can be pasted among rendered ones.
 *
 * @param mask white on the fruit and its stalk
 */
public record Cutout(Picture picture, Picture mask, List<Label> labels) {
    /** Blemishes painted on a cut-out are sized as if it were this wide. */
    private static final double ASSUMED_DIAMETER_MM = 70;

    public Cutout recoloured(ColourShift shift) {
        return new Cutout(shift.apply(picture), mask, labels);
    }

    /** The box of the fruit's body. */
    public Box body() {
        return labels.stream()
                .filter(label -> label.name().equals(ClassList.PEAR))
                .map(Label::box)
                .findFirst()
                .orElse(picture.bounds());
    }

    /** Pastes over whatever is there, and paints these blemishes on it. */
    public void paste(Canvas canvas, Affine placing, List<Blemish> blemishes, RandomGenerator random) {
        Box reach = placing.apply(picture.bounds());
        reach = reach.grow(0.21 * reach.longSide()).intersect(new Box(0, 0, canvas.width, canvas.height));
        if (reach.width() < 2 || reach.height() < 2) {
            return;
        }
        int left = (int) reach.x0();
        int top = (int) reach.y0();
        int width = (int) reach.width();
        int height = (int) reach.height();
        Affine local = placing.moving(0, 0, placing.tx() - left, placing.ty() - top);
        Picture colours = local.apply(picture, width, height, 128);
        Picture cover = local.apply(mask.blur(0.8), width, height, 0);

        Box body = placing.apply(body());
        canvas.shadow(
                body.centreX() + random.nextGaussian() * 5,
                body.centreY() + random.nextGaussian() * 5,
                0.6 * Math.min(body.width(), body.height()));
        int fruit = canvas.addFruit(0.75 * body.area());
        List<Label> parts = labels.stream()
                .filter(label -> !label.name().equals(ClassList.PEAR))
                .sorted(Comparator.comparingDouble(label -> label.box().area()))
                .toList();
        int[] owners = parts.stream()
                .mapToInt(label -> canvas.addPart(label.name(), fruit))
                .toArray();
        Box[] boxes = parts.stream().map(label -> local.apply(label.box())).toArray(Box[]::new);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                // The outermost pixels carry the colour of the photograph's background, so the edge is moved inward.
                double share = Noise.step(cover.at(x, y, 0), 125, 225);
                canvas.cover(left + x, top + y, Rgb.of(Canvas.packed(colours, y * width + x)), share);
                if (share > 0.3) {
                    int owner = fruit;
                    for (int i = 0; i < boxes.length && owner == fruit; i++) {
                        owner = boxes[i].contains(x + 0.5, y + 0.5) ? owners[i] : fruit;
                    }
                    canvas.owners[(top + y) * canvas.width + left + x] = owner;
                }
            }
        }
        blemishes.forEach(blemish -> stain(canvas, fruit, body, blemish, random));
    }

    /** Rendered blemishes on real skin teach the model their kinds outside rendered fruit too. */
    private static void stain(Canvas canvas, int fruit, Box body, Blemish blemish, RandomGenerator random) {
        Stain stain = new Stain(blemish, random);
        int owner = canvas.addPart(blemish.kind().label(), fruit);
        double mmPerPixel = ASSUMED_DIAMETER_MM / Math.min(body.width(), body.height());
        double centreX = body.centreX() + body.width() * random.nextDouble(-0.3, 0.3);
        double centreY = body.centreY() + body.height() * random.nextDouble(-0.3, 0.3);
        double angle = random.nextDouble(Math.PI);
        double cos = Math.cos(angle) * mmPerPixel;
        double sin = Math.sin(angle) * mmPerPixel;
        double reach = stain.reachMm() / mmPerPixel;
        for (int y = (int) Math.max(0, centreY - reach); y < Math.min(canvas.height, centreY + reach); y++) {
            for (int x = (int) Math.max(0, centreX - reach); x < Math.min(canvas.width, centreX + reach); x++) {
                int index = y * canvas.width + x;
                if (canvas.owners[index] == fruit) {
                    double along = (x - centreX) * cos + (y - centreY) * sin;
                    double across = (y - centreY) * cos - (x - centreX) * sin;
                    double depth = stain.depthAt(along, across);
                    Rgb skin = Rgb.of(canvas.colours[index]);
                    // A stain's colours are those in full light, and here the skin's brightness tells the light.
                    double light = Math.max(0.1, Math.min(1.1, Math.max(skin.red(), skin.green()) / 190));
                    canvas.colours[index] = stain.paint(along, across, depth, skin.times(1 / light))
                            .times(light)
                            .packed();
                    canvas.owners[index] = depth < 1 ? owner : fruit;
                }
            }
        }
    }
}
