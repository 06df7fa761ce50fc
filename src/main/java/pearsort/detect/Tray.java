package pearsort.detect;

/**
 * The shape of a model's input: so many pictures, each padded to this size. A GPU plans all its convolutions anew
 * whenever that shape changes, so a line keeps to one tray and leaves part of it empty.
 */
record Tray(int pictures, int height, int width) {
    Tray holding(int otherHeight, int otherWidth) {
        return new Tray(pictures, Math.max(height, otherHeight), Math.max(width, otherWidth));
    }

    int area() {
        return height * width;
    }
}
