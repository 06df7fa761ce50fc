package pearsort.nets.heads;

import pearsort.nets.LossOps;
import pearsort.picture.Box;

/** A head's boxes and logits as plain numbers, for an assigner to choose among. */
record Guesses(Scores scores, int places, float[] boxes, float[] logits) {
    static <T> Guesses of(LossOps<T> ops, Scores scores, T boxes, T logits) {
        return new Guesses(scores, (int) ops.shape(boxes)[3], ops.values(boxes), ops.values(logits));
    }

    Box box(int picture, int place) {
        int at = 4 * picture * places + place;
        return Box.around(boxes[at], boxes[at + places], boxes[at + 2 * places], boxes[at + 3 * places]);
    }

    double score(int picture, int place, int classIndex) {
        return 1 / (1 + Math.exp(-logits[(picture * scores.classes().names().size() + classIndex) * places + place]));
    }
}
