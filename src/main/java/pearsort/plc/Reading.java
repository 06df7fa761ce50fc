package pearsort.plc;

import static java.util.Objects.requireNonNull;

import java.util.Map;

/** Tag values as they were at some time between asking and the answer. */
public record Reading(Map<Tag, Long> values, long askedNanos, long answeredNanos) {
    public long of(Tag tag) {
        return requireNonNull(values.get(tag), tag.name());
    }
}
