package pearsort.plc.st;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The words of Structured Text or SCL, without comments, pragmas and Siemens's marks on names. */
final class Tokens {
    private static final Pattern TOKEN =
            Pattern.compile("\\(\\*(?s:.*?)\\*\\)|//.*|\\{.*}|VERSION : \\S+|[#\"]|(\\w+|:=|<=|>=|<>|\\.\\.|\\S)");

    private final Deque<String> rest;

    Tokens(String text) {
        rest = TOKEN.matcher(text)
                .results()
                .map(found -> found.group(1))
                .filter(Objects::nonNull)
                .collect(Collectors.toCollection(ArrayDeque::new));
    }

    String peek() {
        return requireNonNullElse(rest.peek(), "");
    }

    String next() {
        return rest.remove();
    }

    boolean take(String word) {
        return peek().equals(word) && rest.poll() != null;
    }

    void expect(String... words) {
        for (String word : words) {
            if (!take(word)) {
                throw new IllegalArgumentException(
                        word + " is missing before " + rest.stream().limit(12).toList());
            }
        }
    }
}
