package pearsort.calibrate;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import pearsort.camera.Link;
import pearsort.picture.Picture;

/** The board's dots in one picture, each with its place in the grid. */
public final class BoardView {
    private static final int LEAST_DOTS = 30;
    private static final int LEAST_LINES = 4;

    record Place(int column, int row) {}

    /** A dot, and the steps to its neighbours there, which a lens and a slant change across the board. */
    private record Foothold(Place place, Dot dot, double[] along, double[] across) {}

    final Map<Place, Dot> dots;
    final Link.Size size;

    private BoardView(Map<Place, Dot> dots, Link.Size size) {
        this.dots = dots;
        this.size = size;
    }

    public static Optional<BoardView> find(Picture picture) {
        List<Dot> all = Dot.findAll(picture);
        Set<Dot> tried = new HashSet<>();
        Map<Place, Dot> best = Map.of();
        for (Dot seed : all) {
            Map<Place, Dot> grid = tried.contains(seed) ? Map.of() : grow(seed, all);
            if (grid.size() >= LEAST_DOTS) {
                tried.addAll(grid.values());
            }
            best = grid.size() > best.size() ? grid : best;
        }
        boolean isBoard = best.size() >= LEAST_DOTS
                && best.keySet().stream().map(Place::row).distinct().count() >= LEAST_LINES
                && best.keySet().stream().map(Place::column).distinct().count() >= LEAST_LINES;
        return isBoard ? Optional.of(new BoardView(best, Link.Size.of(picture))) : Optional.empty();
    }

    private static Map<Place, Dot> grow(Dot seed, List<Dot> all) {
        Map<Place, Dot> grid = new LinkedHashMap<>();
        // Dots must be as far apart for their size as the board's, or a perforated belt would pass for it.
        double spacing = Math.sqrt(4 * seed.area() / Math.PI) * Board.SPACING_MM / Board.DOT_MM;
        Optional<Dot> neighbour = all.stream()
                .filter(dot -> Math.abs(dot.distanceTo(seed.x(), seed.y()) / spacing - 1) < 0.2)
                .findFirst();
        if (neighbour.isEmpty()) {
            return grid;
        }
        double[] step = {neighbour.get().x() - seed.x(), neighbour.get().y() - seed.y()};
        Deque<Foothold> edge =
                new ArrayDeque<>(List.of(new Foothold(new Place(0, 0), seed, step, new double[] {-step[1], step[0]})));
        Set<Dot> used = new HashSet<>(Set.of(seed));
        grid.put(new Place(0, 0), seed);
        while (!edge.isEmpty()) {
            Foothold from = edge.remove();
            for (int[] way : new int[][] {{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
                Place place =
                        new Place(from.place().column() + way[0], from.place().row() + way[1]);
                if (!grid.containsKey(place)) {
                    stepTo(place, from, way, all)
                            .filter(next -> used.add(next.dot()))
                            .ifPresent(next -> {
                                grid.put(place, next.dot());
                                edge.add(next);
                            });
                }
            }
        }
        return grid;
    }

    private static Optional<Foothold> stepTo(Place place, Foothold from, int[] way, List<Dot> all) {
        int sign = way[0] + way[1];
        double[] step = way[0] != 0 ? from.along() : from.across();
        Dot here = from.dot();
        double reach = 0.2 * Math.hypot(step[0], step[1]);
        return all.stream()
                .filter(dot -> dot.distanceTo(here.x() + sign * step[0], here.y() + sign * step[1]) < reach)
                .filter(dot -> Math.abs(Math.log(dot.area() / here.area())) < 0.4)
                .findFirst()
                .map(dot -> {
                    double[] taken = {sign * (dot.x() - here.x()), sign * (dot.y() - here.y())};
                    return new Foothold(
                            place, dot, way[0] != 0 ? taken : from.along(), way[0] != 0 ? from.across() : taken);
                });
    }

    /** How far the board is from where it lay in another view, in pixels. */
    double distanceTo(BoardView other) {
        return Math.hypot(mean(Dot::x) - other.mean(Dot::x), mean(Dot::y) - other.mean(Dot::y));
    }

    private double mean(ToDoubleFunction<Dot> coordinate) {
        return dots.values().stream().mapToDouble(coordinate).average().orElseThrow();
    }
}
