package pearsort.dataset;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import pearsort.picture.Box;
import pearsort.picture.Label;
import pearsort.picture.LabelledPicture;
import pearsort.support.InputException;
import pearsort.support.TextFiles;

/** A YOLO label file: a row for each object, {@code class cx cy w h} or a class and a polygon, all from 0 to 1. */
final class YoloLabels {
    private static final Box PICTURE = new Box(0, 0, 1, 1);
    /** Labelling tools round, so a value may be a hair outside the picture. */
    private static final double SLACK = 0.05;

    private static final Pattern SPACE = Pattern.compile("\\s+");

    private YoloLabels() {}

    /** A picture without a label file has no objects. */
    static List<Label> read(Path file, List<String> names) {
        if (!Files.exists(file)) {
            return List.of();
        }
        List<String> lines = TextFiles.read(file, "label file").lines().toList();
        return IntStream.range(0, lines.size())
                .filter(i -> !lines.get(i).isBlank())
                .mapToObj(i -> parse(lines.get(i), names, file + ", line " + (i + 1)))
                .toList();
    }

    private static Label parse(String line, List<String> names, String place) {
        double[] row;
        try {
            row = SPACE.splitAsStream(line.strip())
                    .mapToDouble(Double::parseDouble)
                    .toArray();
        } catch (NumberFormatException e) {
            throw new InputException(
                    place + ": this row is not all numbers; write them with decimal points and spaces between.", e);
        }
        if (row.length < 5 || row.length % 2 == 0) {
            throw new InputException(place + ": this row has " + row.length + " values; write class cx cy w h.");
        }
        if (row[0] != Math.rint(row[0]) || row[0] < 0 || row[0] >= names.size()) {
            throw new InputException(place + ": the class is none of 0 to " + (names.size() - 1) + " " + names
                    + "; mend the row, or add the class to names in data.yaml.");
        }
        if (!Arrays.stream(row).skip(1).allMatch(value -> value >= -SLACK && value <= 1 + SLACK)) {
            throw new InputException(
                    place + ": values must run from 0 to 1; divide pixels by the picture's width and height.");
        }
        Box box = (row.length == 5 ? Box.around(row[1], row[2], row[3], row[4]) : hull(row)).intersect(PICTURE);
        if (box.area() == 0) {
            throw new InputException(place + ": this box is empty; give it a width and a height, or remove the row.");
        }
        return new Label(names.get((int) row[0]), box);
    }

    private static Box hull(double[] row) {
        Box box = new Box(row[1], row[2], row[1], row[2]);
        for (int i = 3; i < row.length; i += 2) {
            box = new Box(
                    Math.min(box.x0(), row[i]),
                    Math.min(box.y0(), row[i + 1]),
                    Math.max(box.x1(), row[i]),
                    Math.max(box.y1(), row[i + 1]));
        }
        return box;
    }

    static String format(LabelledPicture scene, List<String> names) {
        StringBuilder rows = new StringBuilder();
        for (Label label : scene.labels()) {
            Box box = label.box()
                    .scale(1.0 / scene.picture().width(), 1.0 / scene.picture().height());
            rows.append(String.format(
                    Locale.ROOT,
                    "%d %.5f %.5f %.5f %.5f\n",
                    names.indexOf(label.name()),
                    box.centreX(),
                    box.centreY(),
                    box.width(),
                    box.height()));
        }
        return rows.toString();
    }
}
