package pearsort.track;

import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Every look at one carrier on its way past a camera, in order.
 *
 * @param due how many there should have been
 * @param flaw what was wrong with the camera's picture meanwhile, if anything
 */
public record Passage<V>(
        int due, List<Look<V>> looks, @Nullable String flaw) {
    public enum Load {
        EMPTY,
        ONE_FRUIT,
        SEVERAL_FRUIT,
        BETWEEN_CARRIERS,
        UNCLEAR
    }

    /** One odd look in five or more is taken for the model's slip; any more are believed. */
    public Load load() {
        int slips = looks.size() / 5;
        if (count(look -> look.fruit() > 1) > slips) {
            return Load.SEVERAL_FRUIT;
        }
        if (count(Look::isOffCentre) > slips) {
            return Load.BETWEEN_CARRIERS;
        }
        if (!looks.isEmpty() && count(look -> look.fruit() > 0) <= slips) {
            return Load.EMPTY;
        }
        return views().isEmpty() ? Load.UNCLEAR : Load.ONE_FRUIT;
    }

    public List<V> views() {
        return looks.stream().map(Look::view).filter(Objects::nonNull).toList();
    }

    /** How far a lone fruit lay ahead of the carrier's centre, in carriers. */
    OptionalDouble offset() {
        return switch (load()) {
            case ONE_FRUIT, BETWEEN_CARRIERS ->
                looks.stream()
                        .filter(look -> look.fruit() == 1)
                        .mapToDouble(Look::offset)
                        .average();
            // On a full belt that is half a carrier off, each carrier shows two fruit with nothing between them.
            case SEVERAL_FRUIT ->
                looks.stream().allMatch(look -> Math.abs(look.offset()) > Look.MOST_OFFSET)
                        ? OptionalDouble.of(0.5)
                        : OptionalDouble.empty();
            case EMPTY, UNCLEAR -> OptionalDouble.empty();
        };
    }

    private long count(Predicate<Look<V>> test) {
        return looks.stream().filter(test).count();
    }
}
