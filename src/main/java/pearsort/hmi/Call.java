package pearsort.hmi;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import io.javalin.http.ContentTooLargeResponse;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import pearsort.journal.Json;
import pearsort.support.InputException;

/** One request, with its parameters and body checked as they are read. */
record Call(Context request, Gate gate) {
    static final int MOST_BODY_BYTES = 256 * 1024;

    private static final int MOST_ROWS = 500;
    private static final Pattern WHOLE = Pattern.compile("\\d{1,18}");

    private static long whole(String name, String text) {
        if (!WHOLE.matcher(text).matches()) {
            throw new InputException(name + " must be a whole number.");
        }
        return Long.parseLong(text);
    }

    static <E extends Enum<E>> E word(String name, String text, Class<E> type) {
        List<E> words = List.of(type.getEnumConstants());
        return words.stream()
                .filter(word -> word.name().equalsIgnoreCase(text))
                .findFirst()
                .orElseThrow(() -> new InputException(name + " must be one of "
                        + words.stream().map(Json::word).collect(Collectors.joining(", ")) + "."));
    }

    long id() {
        return whole("The id", request.pathParam("id"));
    }

    Optional<String> text(String parameter) {
        return Optional.ofNullable(request.queryParam(parameter)).filter(text -> !text.isEmpty());
    }

    Optional<Long> number(String parameter) {
        return text(parameter).map(text -> whole(parameter, text));
    }

    boolean flag(String parameter) {
        String word = text(parameter).orElse("false").toLowerCase(Locale.ROOT);
        if (!Set.of("true", "false").contains(word)) {
            throw new InputException(parameter + " must be true or false.");
        }
        return word.equals("true");
    }

    /** Lists come newest first, from below this id. */
    long before() {
        return number("before").orElse(Long.MAX_VALUE);
    }

    int limit() {
        long limit = number("limit").orElse(50L);
        if (limit < 1 || limit > MOST_ROWS) {
            throw new InputException("limit must be from 1 to " + MOST_ROWS + ".");
        }
        return (int) limit;
    }

    /** A JSON object with no keys but these. */
    Body body(String... keys) throws IOException {
        byte[] bytes = request.req().getContentLengthLong() > MOST_BODY_BYTES
                ? null
                : request.bodyInputStream().readNBytes(MOST_BODY_BYTES + 1);
        if (bytes == null || bytes.length > MOST_BODY_BYTES) {
            throw new ContentTooLargeResponse("The body is over the limit of " + MOST_BODY_BYTES / 1024 + " kB.");
        }
        try {
            return Body.of(
                    Json.MAPPER
                            .reader()
                            .with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                            .with(JsonParser.Feature.STRICT_DUPLICATE_DETECTION)
                            .readTree(bytes),
                    keys);
        } catch (JsonProcessingException e) {
            throw new InputException("The body is not valid JSON (" + e.getOriginalMessage() + ").", e);
        }
    }
}
