package pearsort.picture;

/** An upright rectangle in pixels, where pixel (i, j) covers i to i + 1 and j to j + 1. */
public record Box(double x0, double y0, double x1, double y1) {
    public static Box around(double centreX, double centreY, double width, double height) {
        return new Box(centreX - width / 2, centreY - height / 2, centreX + width / 2, centreY + height / 2);
    }

    public double width() {
        return x1 - x0;
    }

    public double height() {
        return y1 - y0;
    }

    public double centreX() {
        return (x0 + x1) / 2;
    }

    public double centreY() {
        return (y0 + y1) / 2;
    }

    public double longSide() {
        return Math.max(width(), height());
    }

    public double area() {
        return Math.max(0, width()) * Math.max(0, height());
    }

    /** The common part; its area is 0 if there is none. */
    public Box intersect(Box other) {
        return new Box(Math.max(x0, other.x0), Math.max(y0, other.y0), Math.min(x1, other.x1), Math.min(y1, other.y1));
    }

    public double iou(Box other) {
        double common = intersect(other).area();
        return common == 0 ? 0 : common / (area() + other.area() - common);
    }

    /** The share of this box that lies inside the other. */
    public double shareInside(Box other) {
        double common = intersect(other).area();
        return common == 0 ? 0 : common / area();
    }

    public boolean contains(double x, double y) {
        return x >= x0 && x < x1 && y >= y0 && y < y1;
    }

    public Box grow(double margin) {
        return new Box(x0 - margin, y0 - margin, x1 + margin, y1 + margin);
    }

    public Box shift(double dx, double dy) {
        return new Box(x0 + dx, y0 + dy, x1 + dx, y1 + dy);
    }

    public Box scale(double byX, double byY) {
        return new Box(x0 * byX, y0 * byY, x1 * byX, y1 * byY);
    }

    /** This box as it lies in the left-to-right mirror image of a picture. */
    public Box mirror(double pictureWidth) {
        return new Box(pictureWidth - x1, y0, pictureWidth - x0, y1);
    }
}
