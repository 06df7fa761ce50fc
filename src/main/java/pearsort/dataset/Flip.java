package pearsort.dataset;

import pearsort.picture.Affine;
import pearsort.picture.Box;
import pearsort.picture.LabelledPicture;
import pearsort.picture.Picture;

/** The moves that keep a picture's size and every box exact. */
public enum Flip {
    NONE(1, 1),
    ACROSS(-1, 1),
    DOWN(1, -1),
    HALF_TURN(-1, -1);

    private final int byX;
    private final int byY;

    Flip(int byX, int byY) {
        this.byX = byX;
        this.byY = byY;
    }

    public LabelledPicture apply(LabelledPicture scene) {
        Picture picture = scene.picture();
        Box bounds = picture.bounds();
        Affine move =
                Affine.of(byX, byY, 0).moving(bounds.centreX(), bounds.centreY(), bounds.centreX(), bounds.centreY());
        return new LabelledPicture(
                move.apply(picture, picture.width(), picture.height(), 0),
                scene.labels().stream()
                        .map(label -> label.at(move.apply(label.box())))
                        .toList());
    }
}
