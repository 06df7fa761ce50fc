package pearsort.plc.st;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Runs as much of Structured Text and of Siemens's SCL as our sources use. {@link Matiec} checks it against a compiler. */
public final class Interpreter implements StPlc {
    /** A structure, function or block. */
    record Type(
            Map<String, Supplier<Place>> members, Set<String> references, Code.Statement body, boolean isStructure) {}

    final Place globals = new Place("");
    final Place program;

    private final Map<String, Type> types = new HashMap<>();
    private final Map<String, Place> found = new HashMap<>();
    private final Tokens tokens;

    public Interpreter(String source) {
        tokens = new Tokens(source);
        while (!tokens.peek().isEmpty()) {
            declare(tokens.next(), tokens.next());
        }
        program = create("PearsortExample");
    }

    private void declare(String kind, String name) {
        Map<String, Supplier<Place>> members = new LinkedHashMap<>();
        Set<String> references = new HashSet<>();
        if (tokens.take(":") && kind.equals("FUNCTION")) {
            members.put(name, variable());
        }
        while (tokens.peek().matches("STRUCT|VAR(_\\w+)?")) {
            group(members, references);
        }
        if (kind.equals("DATA_BLOCK")) {
            tokens.take("NON_RETAIN");
            globals.members.put(name, create(tokens.next()));
        }
        tokens.take("BEGIN");
        if (kind.equals("CONFIGURATION")) {
            members.forEach((global, maker) -> globals.members.put(global, maker.get()));
            while (!tokens.peek().equals("END_" + kind)) {
                tokens.next();
            }
        }
        types.put(name, new Type(members, references, new Code(tokens, this).statements(), kind.equals("TYPE")));
        tokens.expect("END_" + kind);
    }

    private void group(Map<String, Supplier<Place>> members, Set<String> references) {
        String keyword = tokens.next();
        tokens.take("RETAIN");
        while (!tokens.take(keyword.equals("STRUCT") ? "END_STRUCT" : "END_VAR")) {
            String name = tokens.next();
            tokens.expect(":");
            Supplier<Place> maker = variable();
            tokens.expect(";");
            if (keyword.equals("VAR_IN_OUT")) {
                references.add(name);
            } else if (!keyword.equals("VAR_EXTERNAL")) {
                members.put(name, maker);
            }
        }
        tokens.take(";");
    }

    private Supplier<Place> variable() {
        if (tokens.take("ARRAY")) {
            tokens.expect("[");
            int lower = Integer.parseInt(tokens.next());
            tokens.expect("..");
            int upper = Integer.parseInt(tokens.next());
            tokens.expect("]", "OF");
            Supplier<Place> element = variable();
            return () -> {
                Place array = new Place("ARRAY");
                array.lower = lower;
                IntStream.rangeClosed(lower, upper).forEach(i -> array.elements.add(element.get()));
                return array;
            };
        }
        String type = tokens.next();
        // As in a compiler of one pass.
        assertThat(Place.MOST.containsKey(type) || types.containsKey(type))
                .as(type + " comes before its use")
                .isTrue();
        long initial = tokens.take(":=") ? Long.parseLong(tokens.next()) : 0;
        return () -> {
            Place place = create(type);
            place.value = initial;
            return place;
        };
    }

    Type type(String name) {
        return requireNonNull(types.get(name), name);
    }

    Place create(String type) {
        Place place = new Place(type);
        if (!Place.MOST.containsKey(type)) {
            type(type).members().forEach((name, maker) -> place.members.put(name, maker.get()));
        }
        return place;
    }

    Place place(String path) {
        return found.computeIfAbsent(path, text -> new Code(new Tokens(text), this).place(program));
    }

    @Override
    public long get(String path) {
        return place(path).value;
    }

    @Override
    public void set(String path, long value) {
        place(path).store(value);
    }

    @Override
    public void scan() {
        type(program.type).body().run(program);
    }
}
