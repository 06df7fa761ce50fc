package pearsort.train;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pearsort.nets.Checkpoint;
import pearsort.nets.Family;
import pearsort.nets.Network;
import pearsort.picture.ClassList;
import pearsort.support.InputException;

/**
 * The network that a run trains, and the weights that it starts from. Either follows from the other if it is not named.
 *
 * @param from as {@link Recipe} has it
 */
public record Outset(Network network, String from, Optional<Checkpoint> weights) {
    /** @throws InputException if the weights are another network's, of which nothing would carry over */
    public static Outset of(@Nullable String name, List<String> without, @Nullable String from) {
        boolean isShippedKind =
                name == null || Network.named(name, ClassList.PEARS).family() == Family.ECLPOD;
        String start = Objects.requireNonNullElse(from, isShippedKind ? Recipe.SHIPPED : Recipe.SCRATCH);
        Optional<Checkpoint> weights = Recipe.startOf(start);
        String whole = name != null
                ? name
                : weights.orElseGet(Checkpoint::shipped).header().network();
        Network network = Network.named(Network.nameWithout(whole, without), ClassList.PEARS);
        if (weights.isPresent() && !weights.get().network().isLike(network)) {
            throw new InputException(
                    start + ": these weights are of " + weights.get().header().network() + ", and do not fit "
                            + network.name() + "; leave out --network, or give --from scratch.");
        }
        boolean isFile = !List.of(Recipe.SHIPPED, Recipe.SCRATCH).contains(start);
        return new Outset(network, isFile ? Path.of(start).toAbsolutePath().toString() : start, weights);
    }

    /** The kinds of defect that the weights tell apart, and that scenes without depth could go on teaching. */
    public List<String> knownKinds() {
        return weights.filter(known -> !network.takesDepth())
                .map(known -> known.network().classes().kinds())
                .orElse(List.of());
    }
}
