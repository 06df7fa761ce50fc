package pearsort.track;

import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;

/** Every look at one carrier on its way past the camera, in order. {@code due} is how many there should have been. */
public record Passage<V>(int due, List<Look<V>> looks) {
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
        if (count(Look::offCentre) > slips) {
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

    private long count(Predicate<Look<V>> test) {
        return looks.stream().filter(test).count();
    }
}
