package pearsort.nets.heads;

import java.util.Arrays;

/** The cheapest way to give each row a column of its own, by shortest augmenting paths. */
final class Hungarian {
    private static final int NONE = -1;

    private Hungarian() {}

    /** Each row's column. There must be no more rows than columns, and every cost must be finite. */
    static int[] assign(double[][] costs) {
        int columns = costs.length == 0 ? 0 : costs[0].length;
        double[] rowPrice = new double[costs.length];
        double[] columnPrice = new double[columns];
        int[] columnOf = new int[costs.length];
        int[] rowOf = new int[columns];
        Arrays.fill(rowOf, NONE);
        for (int start = 0; start < costs.length; start++) {
            double[] distance = new double[columns];
            Arrays.fill(distance, Double.POSITIVE_INFINITY);
            int[] reachedFrom = new int[columns];
            boolean[] settled = new boolean[columns];
            int nearest = NONE;
            double length = 0;
            for (int row = start; row != NONE; row = rowOf[nearest]) {
                nearest = NONE;
                for (int column = 0; column < columns; column++) {
                    double through = length + costs[row][column] - rowPrice[row] - columnPrice[column];
                    if (!settled[column] && through < distance[column]) {
                        distance[column] = through;
                        reachedFrom[column] = row;
                    }
                    if (!settled[column] && (nearest == NONE || distance[column] < distance[nearest])) {
                        nearest = column;
                    }
                }
                settled[nearest] = true;
                length = distance[nearest];
            }
            rowPrice[start] += length;
            for (int column = 0; column < columns; column++) {
                if (settled[column] && column != nearest) {
                    rowPrice[rowOf[column]] += length - distance[column];
                    columnPrice[column] -= length - distance[column];
                }
            }
            for (int column = nearest; column != NONE; ) {
                int row = reachedFrom[column];
                int given = row == start ? NONE : columnOf[row];
                rowOf[column] = row;
                columnOf[row] = column;
                column = given;
            }
        }
        return columnOf;
    }
}
