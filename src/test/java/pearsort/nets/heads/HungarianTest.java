package pearsort.nets.heads;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class HungarianTest {
    private static double cheapest(double[][] costs, int row, int taken) {
        return row == costs.length
                ? 0
                : IntStream.range(0, costs[0].length)
                        .filter(column -> (taken >> column & 1) == 0)
                        .mapToDouble(column -> costs[row][column] + cheapest(costs, row + 1, taken | 1 << column))
                        .min()
                        .orElseThrow();
    }

    @Property(tries = 300, seed = "1")
    void noOtherAssignmentIsCheaper(
            @ForAll @IntRange(min = 0, max = 5) int rows,
            @ForAll @IntRange(min = 0, max = 2) int spare,
            @ForAll long seed) {
        Random random = new Random(seed);
        double[][] costs = Stream.generate(
                        () -> random.ints(rows + spare, -5, 6).asDoubleStream().toArray())
                .limit(rows)
                .toArray(double[][]::new);
        int[] columns = Hungarian.assign(costs);
        assertThat(columns).hasSize(rows).doesNotHaveDuplicates();
        assertThat(IntStream.range(0, rows)
                        .mapToDouble(row -> costs[row][columns[row]])
                        .sum())
                .isCloseTo(cheapest(costs, 0, 0), within(1e-9));
    }
}
