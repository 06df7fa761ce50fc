package pearsort.calibrate;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** The calibration board: a grid of dots, since any part of one can be used, and a lane's picture is narrow. */
public final class Board {
    public static final double SPACING_MM = 15;
    static final int COLUMNS = 17;
    static final int ROWS = 11;
    static final double DOT_MM = 7;

    private static final double POINTS_A_MM = 72 / 25.4;
    /** Where the handles of a Bézier quarter circle lie. */
    private static final double HANDLE = 0.5523;

    private Board() {}

    /** One A4 page, which also fits on Letter. */
    public static byte[] pdf() {
        String drawing = drawing();
        List<String> objects = List.of(
                "<< /Type /Catalog /Pages 2 0 R /ViewerPreferences << /PrintScaling /None >> >>",
                "<< /Type /Pages /Kids [3 0 R] /Count 1 >>",
                "<< /Type /Page /Parent 2 0 R /MediaBox [0 0 841.89 595.28] /Contents 4 0 R"
                        + " /Resources << /Font << /F 5 0 R >> >> >>",
                "<< /Length " + drawing.length() + " >>\nstream\n" + drawing + "\nendstream",
                "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>");
        StringBuilder file = new StringBuilder("%PDF-1.6\n");
        StringBuilder index = new StringBuilder("xref\n0 " + (objects.size() + 1) + "\n0000000000 65535 f \n");
        for (int i = 0; i < objects.size(); i++) {
            index.append(String.format(Locale.ROOT, "%010d 00000 n \n", file.length()));
            file.append(i + 1).append(" 0 obj\n").append(objects.get(i)).append("\nendobj\n");
        }
        String trailer = "trailer\n<< /Size " + (objects.size() + 1) + " /Root 1 0 R >>\nstartxref\n" + file.length()
                + "\n%%EOF\n";
        return file.append(index).append(trailer).toString().getBytes(StandardCharsets.US_ASCII);
    }

    private static String drawing() {
        StringBuilder page = new StringBuilder(numbers(POINTS_A_MM, 0, 0, POINTS_A_MM, 0, 0) + "cm\n");
        double left = (297 - (COLUMNS - 1) * SPACING_MM) / 2;
        for (int row = 0; row < ROWS; row++) {
            for (int column = 0; column < COLUMNS; column++) {
                page.append(dot(left + column * SPACING_MM, 36 + row * SPACING_MM));
            }
        }
        return page
                + String.format(
                        Locale.ROOT,
                        "BT /F 3.2 Tf %s Td (pearsort: print at actual size and glue to something flat. A row is %.0f mm from its"
                                + " first dot's left edge to its last dot's left edge.) Tj ET",
                        numbers(left, 16),
                        (COLUMNS - 1) * SPACING_MM);
    }

    private static String dot(double x, double y) {
        StringBuilder path = new StringBuilder(numbers(x + DOT_MM / 2, y) + "m ");
        for (int quarter = 0; quarter < 4; quarter++) {
            double c = DOT_MM / 2 * Math.cos(quarter * Math.PI / 2);
            double s = DOT_MM / 2 * Math.sin(quarter * Math.PI / 2);
            path.append(numbers(
                            x + c - HANDLE * s,
                            y + s + HANDLE * c,
                            x - s + HANDLE * c,
                            y + c + HANDLE * s,
                            x - s,
                            y + c))
                    .append("c ");
        }
        return path + "f\n";
    }

    private static String numbers(double... values) {
        return Arrays.stream(values)
                .mapToObj(value -> String.format(Locale.ROOT, "%.5f ", value))
                .collect(Collectors.joining());
    }
}
