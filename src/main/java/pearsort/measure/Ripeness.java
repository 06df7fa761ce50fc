package pearsort.measure;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A fruit's stage of ripeness, by the vote of its views. */
public final class Ripeness {
    private Ripeness() {}

    /** Each stage's share of all the scores, so that a sure view outweighs a doubtful one. Empty if there are none. */
    public static Map<String, Double> vote(Stream<Map<String, Double>> ballots) {
        Map<String, Double> shares = new TreeMap<>();
        ballots.forEach(ballot -> ballot.forEach((stage, score) -> shares.merge(stage, score, Double::sum)));
        double total = shares.values().stream().mapToDouble(Double::doubleValue).sum();
        shares.replaceAll((stage, score) -> score / total);
        return shares;
    }

    /** The stage with the largest share; empty if there is none, or a tie. */
    public static Optional<String> winner(Map<String, Double> shares) {
        double most = shares.values().stream().reduce(0.0, Math::max);
        List<String> leaders = shares.entrySet().stream()
                .filter(share -> share.getValue() == most)
                .map(Map.Entry::getKey)
                .toList();
        return leaders.size() == 1 ? Optional.of(leaders.get(0)) : Optional.empty();
    }
}
