package pearsort.detect;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * How a model is best used, as found on pictures that it was not trained on. It travels in the model's metadata.
 *
 * @param thresholds the least score worth reporting, by class
 * @param fruitPixels the size to which smaller fruit in a photograph are enlarged; 0 for none
 */
public record Tuning(Map<String, Double> thresholds, int fruitPixels) {
    public static final Tuning NONE = new Tuning(Map.of(), 0);

    private static final double USUAL_THRESHOLD = 0.35;
    private static final String THRESHOLDS = "thresholds";
    private static final String FRUIT_PIXELS = "fruit_pixels";

    public double thresholdOf(String className) {
        return thresholds.getOrDefault(className, USUAL_THRESHOLD);
    }

    public double lowestThreshold() {
        return thresholds.values().stream().reduce(USUAL_THRESHOLD, Math::min);
    }

    public boolean accepts(Detection detection) {
        return detection.score() >= thresholdOf(detection.className());
    }

    public Map<String, String> metadata() {
        return new TreeMap<>(Map.of(
                THRESHOLDS,
                new ObjectMapper().valueToTree(new TreeMap<>(thresholds)).toString(),
                FRUIT_PIXELS,
                String.valueOf(fruitPixels)));
    }

    /** @param own the model's names, and {@code renamed} what its class map makes of each */
    static Tuning read(ModelFile file, List<String> own, List<String> renamed) {
        JsonNode given = file.metadata(THRESHOLDS);
        Map<String, Double> thresholds = new HashMap<>();
        for (int i = 0; i < own.size(); i++) {
            double threshold = given.path(own.get(i)).asDouble();
            if (threshold > 0 && threshold < 1) {
                thresholds.merge(renamed.get(i), threshold, Math::min);
            }
        }
        return new Tuning(thresholds, file.metadata(FRUIT_PIXELS).asInt());
    }
}
