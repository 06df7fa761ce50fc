package pearsort.train;

import java.util.Arrays;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** One feature map in doubles and loops, in which tests write a paper's equations out with no engine. */
record Plain(int channels, int rows, int columns, double[] values) {
    interface Cell {
        double at(int channel, int y, int x);
    }

    static Plain of(int channels, int rows, int columns, Cell cell) {
        double[] values = new double[channels * rows * columns];
        Arrays.setAll(values, i -> cell.at(i / columns / rows, i / columns % rows, i % columns));
        return new Plain(channels, rows, columns, values);
    }

    static double sum(int count, IntToDoubleFunction term) {
        return IntStream.range(0, count).mapToDouble(term).sum();
    }

    static double most(int count, IntToDoubleFunction term) {
        return IntStream.range(0, count).mapToDouble(term).max().orElseThrow();
    }

    /** The values, each weighted by the softmax of its logit. */
    static double attended(int count, IntToDoubleFunction logit, IntToDoubleFunction value) {
        return sum(count, j -> Math.exp(logit.applyAsDouble(j)) * value.applyAsDouble(j))
                / sum(count, j -> Math.exp(logit.applyAsDouble(j)));
    }

    int cells() {
        return rows * columns;
    }

    /** 0 outside. */
    double at(int channel, int y, int x) {
        return y < 0 || x < 0 || y >= rows || x >= columns ? 0 : values[(channel * rows + y) * columns + x];
    }

    double at(int channel, int cell) {
        return values[channel * cells() + cell];
    }

    Plain each(Cell cell) {
        return of(channels, rows, columns, cell);
    }

    Plain map(DoubleUnaryOperator function) {
        return each((c, y, x) -> function.applyAsDouble(at(c, y, x)));
    }

    /** An axis of the other that has one element is repeated. */
    private Plain with(Plain other, DoubleBinaryOperator function) {
        return each((c, y, x) ->
                function.applyAsDouble(at(c, y, x), other.at(c % other.channels, y % other.rows, x % other.columns)));
    }

    Plain plus(Plain other) {
        return with(other, Double::sum);
    }

    Plain times(Plain other) {
        return with(other, (a, b) -> a * b);
    }

    Plain sigmoid() {
        return map(value -> 1 / (1 + Math.exp(-value)));
    }

    Plain relu() {
        return map(value -> Math.max(0, value));
    }

    /** The value times the normal distribution up to it, by the midpoint rule. */
    Plain gelu() {
        return map(value -> value
                * (0.5
                        + value
                                / 400
                                * sum(400, i -> Math.exp(-Math.pow((i + 0.5) * value / 400, 2) / 2))
                                / Math.sqrt(2 * Math.PI)));
    }

    Plain join(Plain other) {
        return of(
                channels + other.channels,
                rows,
                columns,
                (c, y, x) -> c < channels ? at(c, y, x) : other.at(c - channels, y, x));
    }

    Plain part(int from, int count) {
        return of(count, rows, columns, (c, y, x) -> at(from + c, y, x));
    }

    Plain meanOfChannels() {
        return of(1, rows, columns, (unused, y, x) -> sum(channels, c -> at(c, y, x)) / channels);
    }

    /** Each bin is the mean of the cells that it overlaps. */
    Plain pooled(int binsDown, int binsAcross) {
        return of(
                channels,
                binsDown,
                binsAcross,
                (c, y, x) -> IntStream.range(y * rows / binsDown, -Math.floorDiv(-(y + 1) * rows, binsDown))
                        .boxed()
                        .flatMapToDouble(row -> IntStream.range(
                                        x * columns / binsAcross, -Math.floorDiv(-(x + 1) * columns, binsAcross))
                                .mapToDouble(column -> at(c, row, column)))
                        .average()
                        .orElseThrow());
    }

    /** Bilinear, where cell (0, 0) has its centre at (0, 0). */
    double between(int channel, double y, double x) {
        int top = (int) Math.floor(y);
        int left = (int) Math.floor(x);
        return sum(
                4,
                i -> at(channel, top + i / 2, left + i % 2)
                        * (1 - Math.abs(top + (i >> 1) - y))
                        * (1 - Math.abs(left + i % 2 - x)));
    }
}
