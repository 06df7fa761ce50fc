package pearsort.hmi;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import pearsort.support.InputException;

/** A JSON object that somebody sent. Each wrong value gets a sentence that names its key. */
record Body(JsonNode json) {
    static Body of(JsonNode json, String... keys) {
        String known = String.join(", ", keys);
        if (!json.isObject()) {
            throw new InputException("A JSON object is needed here, with the keys " + known + ".");
        }
        json.propertyStream()
                .map(Map.Entry::getKey)
                .filter(key -> !List.of(keys).contains(key))
                .findFirst()
                .ifPresent(key -> {
                    throw new InputException("The key " + key + " is unknown; use " + known + ".");
                });
        return new Body(json);
    }

    private Optional<JsonNode> optional(String key, Predicate<JsonNode> isRight, String kind) {
        Optional<JsonNode> value = Optional.ofNullable(json.get(key)).filter(given -> !given.isNull());
        if (value.isPresent() && !isRight.test(value.get())) {
            throw new InputException(key + " must be " + kind + ".");
        }
        return value;
    }

    private static InputException missing(String key) {
        return new InputException(key + " is missing; add it.");
    }

    Optional<String> optionalText(String key) {
        return optional(key, JsonNode::isTextual, "text in quotes").map(JsonNode::asText);
    }

    String text(String key) {
        return optionalText(key).orElseThrow(() -> missing(key));
    }

    String textOrEmpty(String key) {
        return optionalText(key).orElse("");
    }

    long whole(String key) {
        return optional(key, value -> value.isIntegralNumber() && value.canConvertToLong(), "a whole number")
                .orElseThrow(() -> missing(key))
                .asLong();
    }

    JsonNode object(String key) {
        return optional(key, JsonNode::isObject, "an object").orElseThrow(() -> missing(key));
    }

    /** Empty if it is left out. */
    List<JsonNode> list(String key) {
        return optional(key, JsonNode::isArray, "a list").stream()
                .flatMap(JsonNode::valueStream)
                .toList();
    }

    double[] numbers(String key) {
        return optional(
                        key,
                        list -> list.isArray() && list.valueStream().allMatch(JsonNode::isNumber),
                        "a list of numbers")
                .orElseThrow(() -> missing(key))
                .valueStream()
                .mapToDouble(JsonNode::asDouble)
                .toArray();
    }
}
