package pearsort.grade;

import org.jspecify.annotations.Nullable;

/**
 * What is to happen to one carrier.
 *
 * @param grade a grade's name, {@link Program#REJECT} or {@link Program#FALLBACK}
 * @param doNotPack true for the reject and the fallback outlet
 * @param turnDeg counter-clockwise, from 0 to 360; null if unknown
 * @param why for people, such as "Class II: skin defects 1.6 cm², limit 1.0"
 */
public record Verdict(
        String grade,
        int outlet,
        Reason reason,
        boolean doNotPack,
        @Nullable Double turnDeg,
        String why) {}
