package pearsort.grade;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import pearsort.measure.Measures;

/** One outlet of a grade, for the fruit whose traits lie in every one of the bands. With no bands, it takes them all. */
public record Route(Map<Trait, Band> bands, int outlet) {
    /** From {@code from} on, and below {@code below}; either may be infinite. */
    public record Band(double from, double below) {
        static final Band ALL = new Band(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);

        boolean has(double value) {
            return value >= from && value < below;
        }

        String text() {
            return (Double.isFinite(from) ? " from " + from : "") + (Double.isFinite(below) ? " below " + below : "");
        }
    }

    public static Route to(int outlet) {
        return new Route(Map.of(), outlet);
    }

    boolean takes(Measures fruit) {
        return bands.entrySet().stream()
                .allMatch(band -> band.getValue().has(band.getKey().of(fruit)));
    }

    /** What is wrong with a grade's routes, unless exactly one of them takes any fruit. */
    public static Optional<String> flawIn(List<Route> routes) {
        return flawIn(routes, List.of(Trait.values()), "");
    }

    /** Cuts one trait after another at every edge of the routes still in play, and looks at each piece. */
    private static Optional<String> flawIn(List<Route> routes, List<Trait> traits, String piece) {
        String fruit = piece.isEmpty() ? "every fruit" : "fruit with" + piece.substring(" and".length());
        if (routes.isEmpty()) {
            return Optional.of("no rule takes " + fruit);
        }
        if (traits.isEmpty()) {
            return routes.size() == 1 ? Optional.empty() : Optional.of("more than one rule takes " + fruit);
        }
        Trait trait = traits.get(0);
        Function<Route, Band> bandOf = route -> route.bands().getOrDefault(trait, Band.ALL);
        double[] edges = Stream.concat(routes.stream().map(bandOf), Stream.of(Band.ALL))
                .flatMapToDouble(band -> DoubleStream.of(band.from(), band.below()))
                .distinct()
                .sorted()
                .toArray();
        for (int i = 1; i < edges.length; i++) {
            Band band = new Band(edges[i - 1], edges[i]);
            Optional<String> flaw = flawIn(
                    routes.stream()
                            .filter(route -> bandOf.apply(route).has(band.from()))
                            .toList(),
                    traits.subList(1, traits.size()),
                    band.equals(Band.ALL) ? piece : piece + " and " + trait.key() + band.text());
            if (flaw.isPresent()) {
                return flaw;
            }
        }
        return Optional.empty();
    }
}
