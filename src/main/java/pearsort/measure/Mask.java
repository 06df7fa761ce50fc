package pearsort.measure;

import java.util.BitSet;
import java.util.List;
import pearsort.picture.Box;

/** Some of the pixels of a box. */
final class Mask {
    private final int left;
    private final int top;
    private final int width;
    private final int height;
    private BitSet pixels = new BitSet();

    /** It has a free pixel all round the box, by which everything outside a shape is joined. */
    Mask(Box box) {
        left = (int) Math.floor(box.x0()) - 1;
        top = (int) Math.floor(box.y0()) - 1;
        width = (int) box.x1() - left + 2;
        height = (int) box.y1() - top + 2;
    }

    int width() {
        return width;
    }

    int cells() {
        return width * height;
    }

    int cellOf(double x, double y) {
        return ((int) y - top) * width + (int) x - left;
    }

    void set(int cell) {
        pixels.set(cell);
    }

    boolean has(int cell) {
        return pixels.get(cell);
    }

    List<double[]> centres() {
        return pixels.stream()
                .mapToObj(i -> new double[] {left + i % width + 0.5, top + Math.floorDiv(i, width) + 0.5})
                .toList();
    }

    /** Keeps the largest group of pixels that lie within this reach of each other. */
    void keepLargest(int reach) {
        BitSet largest = new BitSet();
        int[] queue = new int[pixels.cardinality()];
        while (!pixels.isEmpty()) {
            BitSet group = takeFirstGroup(pixels, reach, queue);
            largest = group.cardinality() > largest.cardinality() ? group : largest;
        }
        pixels = largest;
    }

    /** Fills holes, and bays up to twice as wide as the reach. That many pixels round the shape must lie in the box. */
    void close(int reach) {
        for (int i = 0; i < reach; i++) {
            spread();
        }
        fillHoles();
        pixels.flip(0, cells());
        for (int i = 0; i < reach; i++) {
            spread();
        }
        pixels.flip(0, cells());
    }

    private void spread() {
        BitSet before = (BitSet) pixels.clone();
        for (int cell = before.nextSetBit(0); cell >= 0; cell = before.nextSetBit(cell + 1)) {
            pixels.set(Math.max(0, cell - 1), Math.min(cells(), cell + 2));
            pixels.set(cell >= width ? cell - width : cell);
            pixels.set(cell + width < cells() ? cell + width : cell);
        }
    }

    private void fillHoles() {
        BitSet holes = (BitSet) pixels.clone();
        holes.flip(0, cells());
        takeFirstGroup(holes, 1, new int[cells()]);
        pixels.or(holes);
    }

    private BitSet takeFirstGroup(BitSet from, int reach, int[] queue) {
        BitSet group = new BitSet();
        queue[0] = from.nextSetBit(0);
        from.clear(queue[0]);
        for (int next = 0, end = 1; next < end; next++) {
            group.set(queue[next]);
            int x = queue[next] % width;
            int y = queue[next] / width;
            for (int row = Math.max(0, y - reach); row <= y + reach; row++) {
                for (int column = Math.max(0, x - reach); column <= Math.min(width - 1, x + reach); column++) {
                    if (from.get(row * width + column)) {
                        from.clear(row * width + column);
                        queue[end++] = row * width + column;
                    }
                }
            }
        }
        return group;
    }
}
