package pearsort.dataset;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import pearsort.picture.Box;
import pearsort.picture.Label;
import pearsort.support.InputException;
import pearsort.support.TextFiles;

/** A YOLO label file: a row for each object, {@code class cx cy w h} or a class and a polygon, all from 0 to 1. */
final class YoloLabels {
    private static final Box PICTURE = new Box(0, 0, 1, 1);

    /** Labelling tools round, so a value may be a hair outside the picture. */
    private static final double SLACK = 0.05;

    private static final Pattern SPACE = Pattern.compile("\\h+");

    /** Polygons make long rows. */
    private static final int MOST_MB = 16;

    private YoloLabels() {}

    static List<Label> read(Path file, NameList names, Findings findings) {
        List<String> lines = TextFiles.read(file, "label file", MOST_MB).lines().toList();
        return IntStream.range(0, lines.size())
                .filter(i -> !lines.get(i).isBlank())
                .boxed()
                .flatMap(i -> findings.attempt(() -> parse(lines.get(i), names, file + ", line " + (i + 1))).stream())
                .toList();
    }

    private static Label parse(String line, NameList list, String place) {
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
        List<String> names = list.names();
        if (row[0] != Math.rint(row[0]) || row[0] < 0 || row[0] >= names.size()) {
            throw new InputException(place + ": the class is none of 0 to " + (names.size() - 1) + " " + names
                    + "; mend the row, or " + list.mend() + ".");
        }
        if (!Arrays.stream(row).skip(1).allMatch(value -> value >= -SLACK && value <= 1 + SLACK)) {
            throw new InputException(
                    place + ": values must run from 0 to 1; divide pixels by the picture's width and height.");
        }
        // A box round a fruit that the edge cuts off may reach well outside, so long as its centre does not.
        Box box = (row.length == 5 ? Box.around(row[1], row[2], row[3], row[4]) : hull(row)).intersect(PICTURE);
        return new Label(names.get((int) row[0]), nonEmpty(box, place));
    }

    /** Trims a box from 0 to 1 whose centre is in the picture. */
    static Box inside(Box box, String place, String otherwise) {
        if (!PICTURE.grow(SLACK).contains(box.centreX(), box.centreY()) || box.longSide() > 1 + 2 * SLACK) {
            throw new InputException(place + ": " + otherwise + ".");
        }
        return nonEmpty(box.intersect(PICTURE), place);
    }

    private static Box nonEmpty(Box box, String place) {
        if (box.area() == 0) {
            throw new InputException(place + ": this box is empty; give it a width and a height, or remove it.");
        }
        return box;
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

    /** @param labels from 0 to 1 */
    static String format(List<Label> labels, List<String> names) {
        return labels.stream()
                .map(label -> String.format(
                        Locale.ROOT,
                        "%d %.6f %.6f %.6f %.6f\n",
                        names.indexOf(label.name()),
                        label.box().centreX(),
                        label.box().centreY(),
                        label.box().width(),
                        label.box().height()))
                .collect(Collectors.joining());
    }
}
