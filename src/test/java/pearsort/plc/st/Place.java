package pearsort.plc.st;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A variable: a number, or an array, structure or block of them. Unsigned numbers wrap as they are stored. What a real
 * PLC leaves undefined throws: a signed overflow, a conversion that does not fit, an index out of range.
 */
final class Place {
    static final Map<String, Long> MOST =
            Map.of("BOOL", 1L, "UINT", 0xffffL, "UDINT", 0xffffffffL, "DINT", 0x7fffffffL);

    final String type;
    final Map<String, Place> members = new LinkedHashMap<>();
    final List<Place> elements = new ArrayList<>();
    int lower;
    long value;

    Place(String type) {
        this.type = type;
    }

    static long fit(String type, long number) {
        long most = requireNonNull(MOST.get(type), type);
        if (number > most || number < (type.equals("DINT") ? -most - 1 : 0)) {
            throw new ArithmeticException(number + " is no " + type);
        }
        return number;
    }

    void store(long number) {
        value = type.startsWith("U") ? number & requireNonNull(MOST.get(type)) : fit(type, number);
    }

    void copy(Place source) {
        if (!type.equals(source.type)) {
            throw new IllegalArgumentException(source.type + " is no " + type);
        }
        value = source.value;
        members.forEach((name, member) -> member.copy(source.member(name)));
        IntStream.range(0, elements.size()).forEach(i -> elements.get(i).copy(source.elements.get(i)));
    }

    Place member(String name) {
        return requireNonNull(members.get(name), name);
    }

    Place element(long index) {
        return elements.get((int) index - lower);
    }
}
