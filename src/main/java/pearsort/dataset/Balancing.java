package pearsort.dataset;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Chooses which pictures to add flipped copies of, so that rare classes come nearer to the commonest. */
public final class Balancing {
    public record Copy(Dataset.Sample sample, Flip flip) {}

    private Balancing() {}

    /** The rarest class goes first, and within it the pictures that are most purely of that class. */
    public static List<Copy> plan(Dataset dataset, double ratio) {
        Map<String, Long> counts = new LinkedHashMap<>(dataset.counts());
        counts.values().removeIf(count -> count == 0);
        Set<Copy> copies = new LinkedHashSet<>();
        for (String rare : counts.keySet().stream()
                .sorted(Comparator.comparing(counts::get))
                .toList()) {
            List<Dataset.Sample> purest = dataset.samples().stream()
                    .filter(sample -> count(sample, rare) > 0)
                    .sorted(Comparator.comparingDouble(sample -> sample.labels().size() / (double) count(sample, rare)))
                    .toList();
            for (Flip flip : List.of(Flip.ACROSS, Flip.DOWN, Flip.HALF_TURN)) {
                for (Dataset.Sample sample : purest) {
                    Map<String, Long> after = new HashMap<>(counts);
                    sample.labels().forEach(label -> after.merge(label.name(), 1L, Long::sum));
                    if (lead(counts, rare) > ratio
                            && lead(after, rare) < lead(counts, rare)
                            && copies.add(new Copy(sample, flip))) {
                        counts.putAll(after);
                    }
                }
            }
        }
        return List.copyOf(copies);
    }

    private static double lead(Map<String, Long> counts, String rare) {
        return Collections.max(counts.values()) / (double) requireNonNull(counts.get(rare));
    }

    private static long count(Dataset.Sample sample, String name) {
        return sample.labels().stream()
                .filter(label -> label.name().equals(name))
                .count();
    }
}
