package pearsort.journal;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;

/** Chooses each lot's samples and the model's least sure fruit. */
final class Shelves {
    static final int SAMPLES_A_CAUSE = 4;
    private static final int MOST_UNSURE = 300;
    private static final double LEAST_DOUBT = 0.5;

    /** So many places, which the highest ranks hold. */
    private record Compartment(Shelf shelf, long lot, String topic, int places) {}

    private record Claim(Compartment compartment, double rank) {}

    /** The lowest rank in each that is full, so that most fruit are turned away with no look at the disk. */
    private final Map<Compartment, Double> ranksToBeat = new ConcurrentHashMap<>();

    /** Any thread may ask. */
    boolean mayTake(FruitRecord fruit, double doubt) {
        return !claims(fruit, doubt).isEmpty();
    }

    private List<Claim> claims(FruitRecord fruit, double doubt) {
        List<Claim> claims = new ArrayList<>();
        String cause = fruit.verdict().cause();
        if (!cause.isEmpty()) {
            // Keeping the highest of random ranks gives each fruit of the lot the same chance, across restarts too.
            claims.add(new Claim(
                    new Compartment(Shelf.SAMPLE, fruit.lot(), fruit.verdict().grade() + "\n" + cause, SAMPLES_A_CAUSE),
                    new SplittableRandom(fruit.id()).nextDouble()));
        }
        if (doubt >= LEAST_DOUBT) {
            // Each 100,000 fruit are worth a tenth of doubt, so that last month's do not hold the shelf for ever.
            claims.add(new Claim(new Compartment(Shelf.UNSURE, 0, "", MOST_UNSURE), doubt + fruit.id() / 1e6));
        }
        claims.removeIf(claim -> claim.rank() <= ranksToBeat.getOrDefault(claim.compartment(), 0.0));
        return claims;
    }

    /** Moves a stored fruit to the first shelf on which it ranks high enough, if there is one. */
    void offer(Sql sql, FruitRecord fruit, double doubt) {
        ranksToBeat.keySet().removeIf(full -> full.shelf() == Shelf.SAMPLE && full.lot() < fruit.lot() - 1);
        for (Claim claim : claims(fruit, doubt)) {
            if (shelve(sql, fruit.id(), claim.compartment(), claim.rank())) {
                return;
            }
        }
    }

    /** Puts it there, takes off whichever fruit then ranks too low, and says whether it stayed. */
    private boolean shelve(Sql sql, long fruit, Compartment into, double rank) {
        sql.update(
                "UPDATE shelved SET shelf = ?, lot = ?, topic = ?, rank = ? WHERE fruit = ?",
                into.shelf(),
                into.lot(),
                into.topic(),
                rank,
                fruit);
        List<Long> displaced =
                sql.list("""
                UPDATE shelved SET shelf = 'ordinary', lot = 0, topic = '', rank = fruit WHERE fruit IN (
                  SELECT fruit FROM shelved WHERE shelf = ? AND lot = ? AND topic = ? ORDER BY rank DESC LIMIT -1 OFFSET ?)
                RETURNING fruit
                """, row -> row.whole("fruit"), into.shelf(), into.lot(), into.topic(), into.places());
        sql.first(
                        "SELECT rank FROM shelved WHERE shelf = ? AND lot = ? AND topic = ? ORDER BY rank DESC LIMIT 1 OFFSET ?",
                        row -> row.real("rank"),
                        into.shelf(),
                        into.lot(),
                        into.topic(),
                        into.places() - 1)
                .ifPresentOrElse(lowest -> ranksToBeat.put(into, lowest), () -> ranksToBeat.remove(into));
        return !displaced.contains(fruit);
    }
}
