package pearsort.detect;

import java.util.Map;
import java.util.Optional;
import pearsort.picture.Box;
import pearsort.picture.DefectKind;

/**
 * One thing found in a picture.
 *
 * @param kinds for a defect, the model's belief in each kind, summing to 1; empty if the model has no kinds
 */
public record Detection(String className, double score, Box box, Map<DefectKind, Double> kinds) {
    public Role role() {
        return Role.of(className);
    }

    public Optional<DefectKind> kind() {
        return kinds.entrySet().stream().max(Map.Entry.comparingByValue()).map(Map.Entry::getKey);
    }

    public Detection at(Box moved) {
        return new Detection(className, score, moved, kinds);
    }
}
