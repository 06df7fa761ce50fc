package pearsort.picture;

import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;

/** Lines on a pair of axes that start at 0, as a picture. */
public record Chart(String title, String xName, Map<String, List<Dot>> lines) {
    public record Dot(double x, double y) {}

    private static final int WIDTH = 640;
    private static final int HEIGHT = 400;
    private static final Box PLOT = new Box(50, 30, WIDTH - 140, HEIGHT - 45);
    private static final int TICKS = 5;
    private static final int INK = 0xe0e0e0;
    private static final int GRID = 0x383838;
    private static final int[] COLOURS = {0x56b4e9, 0xe69f00, 0x2fc79b, 0xf0e442, 0xcc79a7, 0xff7043, 0xffffff};

    /** One below the other. */
    public static Picture stack(List<Chart> charts) {
        ByteBuffer rows = ByteBuffer.allocate(charts.size() * WIDTH * HEIGHT * 3);
        charts.forEach(chart -> rows.put(chart.draw().bgr()));
        return new Picture(WIDTH, charts.size() * HEIGHT, rows.array());
    }

    public Picture draw() {
        double right = roundEnd(Dot::x);
        double top = roundEnd(Dot::y);
        return Pen.draw(Picture.black(WIDTH, HEIGHT), pen -> {
            axes(pen, right, top);
            List<String> names = List.copyOf(lines.keySet());
            for (int line = 0; line < names.size(); line++) {
                int colour = COLOURS[line % COLOURS.length];
                pen.text(names.get(line), PLOT.x1() + 10, PLOT.y0() + 16 * (line + 1), colour);
                List<Dot> dots = lines.getOrDefault(names.get(line), List.of()).stream()
                        .map(dot -> new Dot(
                                PLOT.x0() + PLOT.width() * dot.x() / right, PLOT.y1() - PLOT.height() * dot.y() / top))
                        .toList();
                for (int i = 0; i < dots.size(); i++) {
                    Dot before = dots.get(Math.max(0, i - 1));
                    pen.line(
                            before.x(), before.y(), dots.get(i).x(), dots.get(i).y(), colour);
                }
                dots.stream()
                        .skip(Math.max(0, dots.size() - 1))
                        .forEach(end -> pen.disc(Box.around(end.x(), end.y(), 5, 5), colour));
            }
        });
    }

    private void axes(Pen pen, double right, double top) {
        pen.text(title, PLOT.x0(), PLOT.y0() - 6, INK);
        pen.text(xName, PLOT.centreX() - 20, HEIGHT - 5, INK);
        for (int tick = 0; tick <= TICKS; tick++) {
            double x = PLOT.x0() + PLOT.width() * tick / TICKS;
            double y = PLOT.y1() - PLOT.height() * tick / TICKS;
            pen.line(x, PLOT.y0(), x, PLOT.y1(), GRID);
            pen.line(PLOT.x0(), y, PLOT.x1(), y, GRID);
            pen.text(plain(right * tick / TICKS), x - 10, PLOT.y1() + 20, INK);
            pen.text(plain(top * tick / TICKS), 10, y + 7, INK);
        }
    }

    /** The least of 1, 2.5 or 5 times a power of ten that holds every value. */
    private double roundEnd(ToDoubleFunction<Dot> value) {
        double most =
                lines.values().stream().flatMap(List::stream).mapToDouble(value).reduce(1e-3, Math::max);
        double power = Math.pow(10, Math.floor(Math.log10(most)));
        return power
                * DoubleStream.of(1, 2.5, 5)
                        .filter(factor -> factor * power >= most)
                        .findFirst()
                        .orElse(10);
    }

    private static String plain(double number) {
        return new BigDecimal(number, new MathContext(3)).stripTrailingZeros().toPlainString();
    }
}
