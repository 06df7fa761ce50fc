package pearsort.detect;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import pearsort.picture.Box;

/** The ways in which YOLO models lay their boxes out. */
enum OutputLayout {
    /** [batch, 4 + classes, anchors]: ours, v8 and 11. */
    COLUMNS(4),
    /** [batch, anchors, 4 + classes]: the same, transposed. */
    ROWS(4),
    /** [batch, anchors, 5 + classes], with objectness fifth: v5 and v7. */
    ROWS_WITH_OBJECTNESS(5),
    /** [batch, boxes, 6] of corners, score and class: 26, or any with suppression inside. */
    CORNERS(0),
    /** [boxes, 7] of picture, corners, class and score: v7 with suppression inside. */
    NUMBERED_CORNERS(0);

    /** The strides of the heads that YOLO models have: usual, with P2, and with P6. */
    private static final int[][] HEADS = {{8, 16, 32}, {4, 8, 16, 32}, {8, 16, 32, 64}};

    /** FP16 and int8 round a score of 1 upward. */
    private static final double MOST_SCORE = 1.01;

    /** @param place the anchor's or the box's number in the output */
    record Hit(int classIndex, float score, Box box, int place) {}

    private final int firstScore;

    OutputLayout(int firstScore) {
        this.firstScore = firstScore;
    }

    /**
     * Tells the layout from a trial run. A model of one or two classes also has a 6 in its shape, so what decides is
     * which axis holds as many anchors as a picture of that size has.
     */
    static OutputLayout of(ModelOutput trial, int height, int width, ModelFile file) {
        String task = file.metadata("task").asText();
        if (!List.of("", "detect", "segment", "pose").contains(task)) {
            throw file.refusal("metadata \"task\"", "a model for \"" + task + "\" gives no upright boxes");
        }
        int named = file.names().size();
        return guess(trial, height, width, file)
                .filter(layout -> layout.firstScore == 0
                        ? layout.hasClassNumbers(trial)
                        : layout.classes(trial, file) > 0 && (named == 0 || named == layout.classes(trial, file)))
                .filter(layout -> layout.hits(trial, layout.classes(trial, file), MOST_SCORE)
                        .isEmpty())
                .orElseThrow(() -> file.refusal(
                        "output " + Arrays.toString(trial.shape()),
                        trial.shape().length == 5
                                ? "these are raw maps, as YOLOv7 gives without --grid"
                                : "these are not a detector's boxes and scores"));
    }

    private static Optional<OutputLayout> guess(ModelOutput trial, int height, int width, ModelFile file) {
        if (trial.shape().length != 3) {
            return Optional.of(NUMBERED_CORNERS).filter(layout -> trial.shape().length == 2 && trial.fromEnd(1) == 7);
        }
        Set<Integer> cells = Arrays.stream(HEADS)
                .map(strides -> Arrays.stream(strides)
                        .map(stride -> (height / stride) * (width / stride))
                        .sum())
                .collect(Collectors.toSet());
        IntPredicate isAnchors = count -> cells.contains(count) || (count % 3 == 0 && cells.contains(count / 3));
        boolean isSix = trial.fromEnd(1) == 6 + extraChannels(trial, file);
        if (isSix
                && (file.metadata("end2end").asBoolean()
                        || file.metadata("end2end").asText().equals("True"))) {
            return Optional.of(CORNERS);
        }
        if (file.isOneToOne() || isAnchors.test(trial.fromEnd(1))) {
            return Optional.of(COLUMNS);
        }
        if (isAnchors.test(trial.fromEnd(2))) {
            int named = file.names().size();
            boolean hasObjectness = named > 0 ? ROWS.classes(trial, file) > named : !cells.contains(trial.fromEnd(2));
            return Optional.of(hasObjectness ? ROWS_WITH_OBJECTNESS : ROWS);
        }
        return Optional.of(CORNERS).filter(layout -> isSix);
    }

    /** Mask coefficients and key points follow the scores, and must not be read as classes. */
    private static int extraChannels(ModelOutput trial, ModelFile file) {
        JsonNode points = file.metadata("kpt_shape");
        return trial.maskChannels() + points.path(0).asInt() * points.path(1).asInt();
    }

    private boolean hasClassNumbers(ModelOutput trial) {
        return IntStream.range(0, places(trial))
                .allMatch(place -> value(trial, place, 5) == Math.abs(Math.rint(value(trial, place, 5)))
                        && (this == CORNERS || value(trial, place, 0) == Math.rint(value(trial, place, 0))));
    }

    /** 0 if the output gives class numbers, and so does not show how many there are. */
    int classes(ModelOutput trial, ModelFile file) {
        return firstScore == 0 ? 0 : trial.fromEnd(this == COLUMNS ? 2 : 1) - firstScore - extraChannels(trial, file);
    }

    /** Suppression inside a model is often made for one picture at a time. */
    boolean hasAnchors() {
        return firstScore > 0;
    }

    /** A model that picks its best 300 boxes fails on a picture with fewer anchors than that. */
    int leastSide() {
        return this == CORNERS ? 128 : 1;
    }

    private int places(ModelOutput output) {
        return output.fromEnd(this == COLUMNS ? 1 : 2);
    }

    private float value(ModelOutput output, int place, int field) {
        return output.values()
                .get(this == COLUMNS ? field * output.fromEnd(1) + place : place * output.fromEnd(1) + field);
    }

    float score(ModelOutput output, int place, int classIndex) {
        float score = value(output, place, firstScore + classIndex);
        return this == ROWS_WITH_OBJECTNESS ? score * value(output, place, 4) : score;
    }

    /** The first picture's boxes of at least this score, in the first {@code classes} classes where each has a score. */
    List<Hit> hits(ModelOutput output, int classes, double leastScore) {
        float least = Math.max(Float.MIN_NORMAL, (float) leastScore);
        int places = places(output);
        List<Hit> hits = new ArrayList<>();
        if (firstScore == 0) {
            for (int place = 0; place < places; place++) {
                float score = value(output, place, this == CORNERS ? 4 : 6);
                if (score >= least && (this == CORNERS || value(output, place, 0) == 0)) {
                    hits.add(new Hit((int) value(output, place, 5), score, box(output, place), place));
                }
            }
            return hits;
        }
        float[] scores = new float[places];
        for (int classIndex = 0; classIndex < classes; classIndex++) {
            readScores(output, classIndex, scores);
            for (int place = next(scores, 0, least); place < places; place = next(scores, place + 1, least)) {
                hits.add(new Hit(classIndex, scores[place], box(output, place), place));
            }
        }
        return hits;
    }

    /** By itself, so that even Java's quick compiler makes a tight loop of it. */
    private static int next(float[] scores, int from, float least) {
        for (int place = from; place < scores.length; place++) {
            if (scores[place] >= least) {
                return place;
            }
        }
        return scores.length;
    }

    /** Our own layout has a class's scores side by side, and the line reads them for every frame. */
    private void readScores(ModelOutput output, int classIndex, float[] scores) {
        if (this == COLUMNS) {
            output.values().get((firstScore + classIndex) * scores.length, scores);
            return;
        }
        for (int place = 0; place < scores.length; place++) {
            scores[place] = score(output, place, classIndex);
        }
    }

    private Box box(ModelOutput output, int place) {
        int first = this == NUMBERED_CORNERS ? 1 : 0;
        double a = value(output, place, first);
        double b = value(output, place, first + 1);
        double c = value(output, place, first + 2);
        double d = value(output, place, first + 3);
        return firstScore == 0 ? new Box(a, b, c, d) : Box.around(a, b, c, d);
    }
}
