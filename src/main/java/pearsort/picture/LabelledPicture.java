package pearsort.picture;

import java.util.List;

/** A picture with every object in it. */
public record LabelledPicture(Picture picture, List<Label> labels) {
    public LabelledPicture fitWithin(int longSide) {
        Picture small = picture.fitWithin(longSide);
        double byX = small.width() / (double) picture.width();
        double byY = small.height() / (double) picture.height();
        return new LabelledPicture(
                small,
                labels.stream()
                        .map(label -> label.at(label.box().scale(byX, byY)))
                        .toList());
    }

    /** The long side of the largest object, or 0 if there is none. */
    public double largestObject() {
        return labels.stream()
                .mapToDouble(label -> label.box().longSide())
                .max()
                .orElse(0);
    }
}
